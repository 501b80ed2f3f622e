//! Writes studies.

use super::{Error, Fault, MAX_STUDY_BYTES, Study, comment, name, tag};
use crate::rules::{Notes, RuleSet, TreeNode};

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
    let mut text = String::new();
    for study in studies {
        if !text.is_empty() {
            text += "\n\n";
        }
        for tag in &study.matching_tags() {
            if tag.name.is_empty() {
                return Err(Error::quoting(Fault::UnnamedTag, &tag.value));
            }
            tag::write(tag, &mut text);
            text.push('\n');
        }
        let mut writer = Writer { text: &mut text, rules: study.tree.rules() };
        *writer.text += &format!("{}:", name(writer.rules));
        writer.notes(study.tree.notes())?;
        writer.moves(study.tree.children(), true)?;
    }
    if text.len() > MAX_STUDY_BYTES { Err(Fault::StudyTooLong.into()) } else { Ok(text) }
}

/// What is written before the first move of a variation, and what after it.
fn split_comment(notes: &Notes) -> (Notes, Notes) {
    let rest = notes.comment.strip_prefix(&notes.comment_before).filter(|_| !notes.comment_before.is_empty());
    match rest.and_then(|rest| {
        if rest.is_empty() { Some(rest) } else { rest.strip_prefix(' ').filter(|words| !words.is_empty()) }
    }) {
        Some(after) => (
            Notes { comment: notes.comment_before.clone(), ..Notes::default() },
            Notes { comment: after.to_owned(), ..notes.clone() },
        ),
        None => (Notes::default(), notes.clone()),
    }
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
        self.node(main, main.notes(), is_first_tile)?;
        for other in others {
            *self.text += " (";
            let (before, after) = split_comment(other.notes());
            if !before.comment.is_empty() {
                let start = self.text.len();
                comment::write(&before, self.text);
                self.text.remove(start);
                self.text.push(' ');
            }
            self.node(other, &after, is_first_tile)?;
            self.moves(other.children(), false)?;
            self.text.push(')');
        }
        self.moves(main.children(), false)
    }

    fn node(&mut self, node: &TreeNode, notes: &Notes, is_first_tile: bool) -> Result<(), Error> {
        if is_first_tile {
            *self.text += &format!("{} ", node.mv().from());
        }
        *self.text += &node.mv().to().to_string();
        *self.text += notes.glyph.map_or("", |glyph| glyph.symbol());
        self.notes(notes)
    }

    fn notes(&mut self, notes: &Notes) -> Result<(), Error> {
        let mut cells = notes.shapes.iter().flat_map(|shape| [shape.from, shape.to]);
        if let Some(cell) = cells.find(|&cell| !self.rules.has(cell)) {
            return Err(Error::quoting(Fault::NoSuchCell, &cell.to_string()));
        }
        comment::write(notes, self.text);
        Ok(())
    }
}
