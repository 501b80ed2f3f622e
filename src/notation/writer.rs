//! Writes records and studies.

use super::{Error, Fault, MAX_STUDY_BYTES, Study, comment, name, setup_tags, tag};
use crate::rules::{Cell, Game, Notes, RuleSet, TreeNode};

/// The record of `game`: the tags of its set-up if it is composed, its rule set's name, the first tile's cell
/// and each cell pointed at. It is one line.
pub fn write(game: &Game) -> String {
    let first = game.moves().first().map(|mv| mv.from());
    let path = first.into_iter().chain(game.moves().iter().map(|mv| mv.to()));
    let head = setup_tags(game.setup()).into_iter().map(|tag| tag::write(&tag));
    let words = head.chain([format!("{}:", name(game.rules()))]).chain(path.map(|cell| cell.to_string()));
    words.collect::<Vec<_>>().join(" ")
}

/// The text from which [`read_studies`](super::read_studies) reads `studies` back. It refuses what could not
/// be read back: a tag with no name, a shape outside the board, or more than [`MAX_STUDY_BYTES`].
///
/// ```
/// use sinapsis::notation;
///
/// let studies = notation::read_studies("1. b2-b3 2. b3-d3! (2. b3-a3 {Too slow.})", None)?;
/// assert_eq!(notation::write_studies(&studies)?, "classic: b2 b3 d3! (a3 {Too slow.})");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write_studies(studies: &[Study]) -> Result<String, Error> {
    write_within(studies, MAX_STUDY_BYTES)
}

/// What stands between two studies of one text.
pub(crate) const BETWEEN_STUDIES: &str = "\n\n";

pub(crate) fn write_within(studies: &[Study], max_bytes: usize) -> Result<String, Error> {
    let mut text = String::new();
    for study in studies {
        if !text.is_empty() {
            text += BETWEEN_STUDIES;
        }
        for tag in &study.matching_tags() {
            if tag.name.is_empty() {
                return Err(Error::quoting(Fault::UnnamedTag, &tag.value));
            }
            text += &(tag::write(tag) + "\n");
        }
        let mut writer = Writer { text: &mut text, rules: study.tree.rules() };
        *writer.text += &format!("{}:", name(writer.rules));
        writer.comment(&study.tree.notes().comment, study.tree.notes())?;
        writer.moves(study.tree.children(), true)?;
    }
    if text.len() > max_bytes { Err(Fault::StudyTooLong.into()) } else { Ok(text) }
}

/// The words that stand before the first move of a variation, and those after it.
fn split_comment(Notes { comment, comment_before: before, .. }: &Notes) -> (&str, &str) {
    let rest = comment.strip_prefix(before).filter(|_| !before.is_empty());
    let after = rest.and_then(|rest| {
        rest.strip_prefix(' ').filter(|words| !words.is_empty()).or(rest.is_empty().then_some(""))
    });
    after.map_or(("", comment), |after| (before, after))
}

struct Writer<'a> {
    text: &'a mut String,
    rules: RuleSet,
}

impl Writer<'_> {
    /// The first of `siblings`, the others as its variations, and then what follows the first.
    /// The recursion is no deeper than the board has cells.
    fn moves(&mut self, siblings: &[TreeNode], is_first_tile: bool) -> Result<(), Error> {
        let Some((main, others)) = siblings.split_first() else { return Ok(()) };
        self.text.push(' ');
        self.node(main, &main.notes().comment, is_first_tile)?;
        for other in others {
            *self.text += " (";
            let (before, after) = split_comment(other.notes());
            if !before.is_empty() {
                *self.text += &(comment::write(before, &[]) + " ");
            }
            self.node(other, after, is_first_tile)?;
            self.moves(other.children(), false)?;
            self.text.push(')');
        }
        self.moves(main.children(), false)
    }

    fn node(&mut self, node: &TreeNode, words: &str, is_first_tile: bool) -> Result<(), Error> {
        if is_first_tile {
            self.cell(node.mv().from());
            self.text.push(' ');
        }
        self.cell(node.mv().to());
        *self.text += node.notes().glyph.map_or("", |glyph| glyph.symbol());
        self.comment(words, node.notes())
    }

    fn cell(&mut self, cell: Cell) {
        self.text.push(char::from(b'a' + cell.column()));
        self.text.push(char::from(b'1' + cell.row()));
    }

    fn comment(&mut self, words: &str, notes: &Notes) -> Result<(), Error> {
        if words.is_empty() && notes.shapes.is_empty() {
            return Ok(());
        }
        let mut cells = notes.shapes.iter().flat_map(|shape| [shape.from, shape.to]);
        if let Some(cell) = cells.find(|&cell| !self.rules.has(cell)) {
            return Err(Error::quoting(Fault::NoSuchCell, &cell.to_string()));
        }
        self.text.push(' ');
        *self.text += &comment::write(words, &notes.shapes);
        Ok(())
    }
}
