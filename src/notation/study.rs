//! A study: a record with tags, notes and variations.

use super::import::is_rules_label;
use super::{Tag, setup};
use crate::rules::{GameTree, Setup};

/// A game or a problem, with what its author says about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Study {
    /// As they were written. Where those of the set-up disagree with `tree`, the tree's set-up is written.
    pub tags: Vec<Tag>,
    /// The set-up, the moves and their notes.
    pub tree: GameTree,
}

impl Study {
    /// As [`GameTree::set_setup`], with the tags to match.
    pub fn set_setup(&mut self, setup: Setup) {
        self.tree.set_setup(setup);
        self.tags = self.matching_tags();
    }

    /// Whether a game's record says all that it does: it has one line, no notes, and no tags but those of its
    /// set-up and its rule set.
    pub fn is_record(&self) -> bool {
        let (mut notes, mut next) = (self.tree.notes(), self.tree.children());
        while let ([only], true) = (next, notes.is_empty()) {
            (notes, next) = (only.notes(), only.children());
        }
        let is_needed = |tag: &Tag| tag.is_setup() || is_rules_label(&tag.name);
        next.is_empty() && notes.is_empty() && self.tags.iter().all(is_needed)
    }

    /// The tags, with those of the set-up written anew if they disagree with the tree.
    pub(super) fn matching_tags(&self) -> Vec<Tag> {
        let (setup, mut tags) = (self.tree.setup(), self.tags.clone());
        if setup::read(setup.rules(), &tags).as_ref() != Ok(setup) {
            tags.retain(|tag| !tag.is_setup());
            tags.append(&mut setup::setup_tags(setup));
        }
        tags
    }
}
