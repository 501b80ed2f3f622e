//! Reads studies: records with tags, notes and variations.

use super::{Error, Fault, MAX_STUDY_BYTES, Tag, import, setup, strict};
use crate::rules::{GameTree, RuleSet, Setup};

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
        let is_needed = |tag: &Tag| tag.is_setup() || import::is_rules_label(&tag.name);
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

/// Every study in `text`, of which there is at least one. A rule set that a study names overrides `rules`.
///
/// ```
/// use sinapsis::{notation, rules::Glyph};
///
/// let studies = notation::read_studies("[First \"Inês\"] b2 b3 d3! {The threat.} (a3 a1)\nfaisca: f3 c3", None)?;
/// let replies = studies[0].tree.children()[0].children();
/// assert_eq!((studies.len(), replies.len(), replies[0].notes().glyph), (2, 2, Some(Glyph::Good)));
/// # Ok::<(), notation::Error>(())
/// ```
pub fn read_studies(text: &str, rules: Option<RuleSet>) -> Result<Vec<Study>, Error> {
    read(text, rules, false)
}

/// The only study in `text`. Several are `ambiguous`.
pub fn read_study(text: &str, rules: Option<RuleSet>) -> Result<Study, Error> {
    read(text, rules, true)?.pop().ok_or_else(|| Fault::NoGame.into())
}

/// The set-up that `tags` give on the board of `rules`. An error quotes the value at fault.
pub fn read_setup(rules: RuleSet, tags: &[Tag]) -> Result<Setup, Error> {
    setup::read(rules, tags).map_err(|(fault, index)| Error::quoting(fault, &tags[index].value))
}

fn read(text: &str, rules: Option<RuleSet>, is_single: bool) -> Result<Vec<Study>, Error> {
    if text.len() > MAX_STUDY_BYTES {
        return Err(Fault::StudyTooLong.into());
    }
    let Some((tags, game)) = strict::read(text) else { return import::read(text, rules, is_single) };
    let mut tree = GameTree::from(*game.setup());
    tree.add(&game);
    Ok(vec![Study { tags, tree }])
}
