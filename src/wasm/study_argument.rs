//! Checks a study that JavaScript passes in.

use super::argument::Argument;
use super::error::Failure;
use crate::notation::{self, Error, Fault, MAX_STUDY_BYTES, Study, Tag};
use crate::rules::{Cell, Colour, Game, GameTree, Glyph, Notes, RuleSet, Shape, TreeNode};

/// Reads studies until they could not be written within [`MAX_STUDY_BYTES`]. A few objects that refer to one
/// another can stand for billions of moves.
pub(super) struct StudyReader {
    bytes_left: usize,
}

impl StudyReader {
    /// No item of any array is written in fewer bytes.
    const MIN_ITEM_BYTES: usize = 2;

    pub const fn new() -> Self {
        Self { bytes_left: MAX_STUDY_BYTES }
    }

    /// Tags, notes and moves that are left out are empty.
    pub fn study(&mut self, study: &Argument) -> Result<Study, Failure> {
        if !study.is_object() {
            return Err(study.bad_option("a study"));
        }
        let (rules, tags) = (study.field("rules")?.rules()?, self.tags(&study.field("tags")?)?);
        let setup = notation::read_setup(rules, &tags)?;
        let mut tree = GameTree::from(setup);
        self.notes(study, rules, &mut tree.notes)?;
        self.moves(study, &setup.into(), &mut tree.children)?;
        Ok(Study { tags, tree })
    }

    pub fn tags(&mut self, tags: &Argument) -> Result<Vec<Tag>, Failure> {
        let entries = self.optional_items(&tags.entries()?)?;
        let tag = |entry: &Argument| {
            Ok(Tag { name: self.text(&entry.item(0)?)?, value: self.text(&entry.item(1)?)? })
        };
        entries.iter().map(tag).collect()
    }

    /// Replaces each part of `notes` that `object` gives.
    pub fn notes(&mut self, object: &Argument, rules: RuleSet, notes: &mut Notes) -> Result<(), Failure> {
        if let Some(comment) = object.field("comment")?.optional(|comment| self.text(comment))? {
            // Words that all stood before their move stay there as they are edited.
            if !notes.comment.is_empty() && notes.comment == notes.comment_before {
                notes.comment_before.clone_from(&comment);
            }
            notes.comment = comment;
        }
        if let Some(before) = object.field("commentBefore")?.optional(Argument::long_text)? {
            notes.comment_before = if notes.comment.starts_with(&before) { before } else { String::new() };
        }
        for (list, is_circle, [from, to]) in
            [("arrows", false, ["from", "to"]), ("circles", true, ["cell"; 2])]
        {
            let Some(items) = object.field(list)?.optional(|list| self.items(list))? else { continue };
            notes.shapes.retain(|shape| shape.is_circle() != is_circle);
            for item in items {
                let (from, to) = (cell(&item.field(from)?, rules)?, cell(&item.field(to)?, rules)?);
                let shape = Shape { from, to, colour: colour(&item.field("colour")?)? };
                if shape.is_circle() != is_circle {
                    return Err(item.bad_option("between two different cells"));
                }
                notes.shapes.push(shape);
            }
        }
        if let Some(glyph) = object.field("glyph")?.optional(glyph)? {
            notes.glyph = glyph;
        }
        Ok(())
    }

    /// Every move has to be legal, so the recursion is no deeper than the board has cells, even in a cycle.
    fn moves(&mut self, parent: &Argument, game: &Game, siblings: &mut Vec<TreeNode>) -> Result<(), Failure> {
        for (index, item) in self.optional_items(&parent.field("next")?)?.iter().enumerate() {
            let (mut game, mut notes) = (game.clone(), Notes::default());
            let mv = item.field("move")?.play(&mut game)?;
            self.notes(item, game.rules(), &mut notes)?;
            TreeNode::push(siblings, mv, notes);
            self.moves(item, &game, &mut siblings[index].children)?;
        }
        Ok(())
    }

    pub fn items(&mut self, array: &Argument) -> Result<Vec<Argument>, Failure> {
        let length = array.length()?;
        self.spend((length as usize).saturating_mul(Self::MIN_ITEM_BYTES))?;
        array.items(length)
    }

    fn optional_items(&mut self, array: &Argument) -> Result<Vec<Argument>, Failure> {
        Ok(array.optional(|array| self.items(array))?.unwrap_or_default())
    }

    fn text(&mut self, text: &Argument) -> Result<String, Failure> {
        let text = text.long_text()?;
        self.spend(text.len())?;
        Ok(text)
    }

    fn spend(&mut self, bytes: usize) -> Result<(), Failure> {
        self.bytes_left =
            self.bytes_left.checked_sub(bytes).ok_or_else(|| Error::from(Fault::StudyTooLong))?;
        Ok(())
    }
}

fn cell(name: &Argument, rules: RuleSet) -> Result<Cell, Failure> {
    let text = name.text()?;
    let cell = text.parse().map_err(|_| name.bad_option("a cell from a1 to f6"))?;
    if rules.has(cell) {
        Ok(cell)
    } else {
        Err(Error { text: Some(text), ..Fault::NoSuchCell.into() }.into())
    }
}

fn colour(name: &Argument) -> Result<Colour, Failure> {
    let text = name.text()?;
    let colour = Colour::ALL.into_iter().find(|colour| colour.name() == text);
    colour.ok_or_else(|| name.bad_option("green, red, yellow or blue"))
}

fn glyph(symbol: &Argument) -> Result<Option<Glyph>, Failure> {
    let text = symbol.text()?;
    match Glyph::from_symbol(text.as_bytes()) {
        None if !text.is_empty() => Err(symbol.bad_option("one of ! ? !! ?? !? ?! or empty")),
        glyph => Ok(glyph),
    }
}
