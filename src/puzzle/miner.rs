//! Finds puzzles in random games.

use std::collections::BTreeSet;

use super::collection::Collection;
use super::grade::{ending, rate};
use super::schedule::grade_at;
use super::seeded_game::seeded_game;
use crate::rules::{EndReason, RuleSet};
use crate::solver::{CanonicalKey, TranspositionTable};

/// Puzzles alternate between the two endings. After this many failed attempts, either is accepted.
const MAX_ATTEMPTS_FOR_ENDING: u16 = Collection::ATTEMPTS / 2;

/// Yields a rule set's puzzles, packed, in the order of their ids, until it finds none for an index.
/// Each index has its own seeds, grade and ending, so a longer run only adds to a shorter one.
pub struct Miner {
    collection: &'static Collection,
    table: TranspositionTable,
    found: BTreeSet<CanonicalKey>,
}

impl Miner {
    /// `None` for a rule set that has no collection.
    pub fn new(rules: RuleSet) -> Option<Self> {
        Some(Self {
            collection: Collection::of(rules)?,
            table: TranspositionTable::new(),
            found: BTreeSet::new(),
        })
    }

    /// The collection that is compiled in.
    pub const fn published(&self) -> &'static [u8] {
        self.collection.bytes
    }

    fn attempt(&mut self, index: usize, attempt: u16) -> Option<[u8; 2]> {
        let position = *seeded_game(self.collection.rules, index, attempt)?.position();
        let rating = rate(&position, &mut self.table).filter(|rating| rating.grade == grade_at(index))?;
        let bytes = Collection::pack(attempt, rating.plies)?;
        let reason = [EndReason::NoFreeCell, EndReason::NoSuitableTile][index % 2];
        let has_wanted_ending =
            attempt >= MAX_ATTEMPTS_FOR_ENDING || ending(position, &mut self.table) == Some(reason);
        (has_wanted_ending && self.found.insert(CanonicalKey::of(&position))).then_some(bytes)
    }
}

impl Iterator for Miner {
    type Item = [u8; 2];

    fn next(&mut self) -> Option<[u8; 2]> {
        let index = self.found.len();
        (0..Collection::ATTEMPTS).find_map(|attempt| self.attempt(index, attempt))
    }
}
