//! The grammar of the records and studies that the crate writes. It guesses nothing.
//!
//! ```text
//! studies = study ("\n\n" study)*
//! study   = (tag (" " | "\n"))* name ":" (" " comment)? line
//! line    = (" " move (" (" (comment " ")? move line ")")*)*
//! move    = (cell " ")? cell glyph? (" " comment)?
//! ```

use super::span::Span;
use super::writer::BETWEEN_STUDIES;
use super::{Study, comment, name, setup, tag};
use crate::rules::{Cell, GameTree, Glyph, Notes, Position, RuleSet, TreeNode};

/// `None` unless all of `text` fits the grammar, and every move is legal.
pub(super) fn read(text: &str) -> Option<Vec<Study>> {
    let mut rest = Rest(text);
    let mut studies = vec![rest.study()?];
    while rest.take(BETWEEN_STUDIES) {
        studies.push(rest.study()?);
    }
    rest.0.is_empty().then_some(studies)
}

/// The one study that the crate wrote as `text`, of any length.
#[cfg(target_arch = "wasm32")]
pub(crate) fn read_written(text: &str) -> Option<Study> {
    read(text).filter(|studies| studies.len() == 1)?.pop()
}

/// The text that has yet to be read.
struct Rest<'a>(&'a str);

impl Rest<'_> {
    fn take(&mut self, prefix: &str) -> bool {
        self.0.strip_prefix(prefix).inspect(|rest| self.0 = rest).is_some()
    }

    fn study(&mut self) -> Option<Study> {
        let mut tags = Vec::new();
        while self.0.starts_with('[') {
            let (tag, length) = tag::read(self.0);
            tags.push(tag?);
            self.0 = self.0[length..].strip_prefix([' ', '\n'])?;
        }
        let (written, rest) = self.0.split_once(':')?;
        let rules = name::rule_set(written).ok().filter(|&rules| name::name(rules) == written)?;
        let setup = setup::read(rules, &tags).ok()?;
        let mut tree = GameTree::from(setup);
        self.0 = rest;
        self.comment(" ", rules, &mut tree.notes)?;
        self.line(*setup.position(), true, &mut tree.children)?;
        Some(Study { tags, tree })
    }

    /// Each call is a tile further on, so the recursion is no deeper than the board has cells.
    fn line(&mut self, before: Position, is_first_tile: bool, siblings: &mut Vec<TreeNode>) -> Option<()> {
        if !self.take(" ") {
            return Some(());
        }
        let after = self.node(before, is_first_tile, Notes::default(), siblings)?;
        while self.take(" (") {
            let mut notes = Notes::default();
            self.comment("", before.rules(), &mut notes)?;
            self.take(" ");
            notes.comment_before.clone_from(&notes.comment);
            let after = self.node(before, is_first_tile, notes, siblings)?;
            self.line(after, false, &mut siblings.last_mut()?.children)?;
            self.take(")").then_some(())?;
        }
        self.line(after, false, &mut siblings[0].children)
    }

    /// Adds one move to `siblings`, and gives the position after it. Only the first tile's own cell is written.
    fn node(
        &mut self,
        before: Position,
        is_first_tile: bool,
        mut notes: Notes,
        siblings: &mut Vec<TreeNode>,
    ) -> Option<Position> {
        let from = if is_first_tile { self.cell().filter(|_| self.take(" ")) } else { before.forced_cell() }?;
        let mv = before.validate_move(from, self.cell()?).ok()?;
        let marks = self.0.bytes().take(2).take_while(|byte| b"!?".contains(byte)).count();
        (notes.glyph, self.0) = (Glyph::from_symbol(&self.0.as_bytes()[..marks]), &self.0[marks..]);
        self.comment(" ", before.rules(), &mut notes)?;
        TreeNode::push(siblings, mv, notes);
        Some(before.after(mv))
    }

    fn cell(&mut self) -> Option<Cell> {
        let [column @ b'a'..=b'f', row @ b'1'..=b'6', ..] = *self.0.as_bytes() else { return None };
        self.0 = &self.0[2..];
        Cell::new(column - b'a', row - b'1')
    }

    /// Reads `gap` and a comment, if one follows it.
    fn comment(&mut self, gap: &str, rules: RuleSet, notes: &mut Notes) -> Option<()> {
        let Some(text) = self.0.strip_prefix(gap).filter(|text| text.starts_with('{')) else {
            return Some(());
        };
        let length = comment::length_through(text.as_bytes(), b'}')?;
        self.0 = &text[length..];
        comment::read(text, Span::new(0, length), rules, notes).ok()
    }
}
