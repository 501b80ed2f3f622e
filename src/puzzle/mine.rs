//! Finds puzzles in random games.

use std::collections::BTreeSet;

use super::collection::Shelf;
use super::draw::{draw, grade_at};
use super::grade::{ending, rate};
use crate::rules::{EndReason, RuleSet};
use crate::solver::{Shape, Table};

/// Places take turns at the two kinds of ending. After so many attempts in vain either will do.
const CHOOSY: u16 = Shelf::ATTEMPTS / 2;

/// Yields a rule set's puzzles, packed, in the order of their ids, until it cannot fill a place.
/// Each place has its own seeds, grade and ending, so a longer run only adds to a shorter one.
pub struct Miner {
    shelf: &'static Shelf,
    table: Table,
    found: BTreeSet<Shape>,
}

impl Miner {
    /// `None` for a rule set that has no collection.
    pub fn new(rules: RuleSet) -> Option<Self> {
        Some(Self { shelf: Shelf::of(rules)?, table: Table::new(), found: BTreeSet::new() })
    }

    /// The collection that is compiled in.
    pub const fn published(&self) -> &'static [u8] {
        self.shelf.bytes
    }

    fn attempt(&mut self, index: usize, attempt: u16) -> Option<[u8; 2]> {
        let position = *draw(self.shelf.rules, index, attempt)?.position();
        let rating = rate(&position, &mut self.table).filter(|rating| rating.grade == grade_at(index))?;
        let bytes = Shelf::pack(attempt, rating.plies)?;
        let reason = [EndReason::NoFreeCell, EndReason::NoSuitableTile][index % 2];
        let ends_so = attempt >= CHOOSY || ending(position, &mut self.table) == Some(reason);
        (ends_so && self.found.insert(Shape::of(&position))).then_some(bytes)
    }
}

impl Iterator for Miner {
    type Item = [u8; 2];

    fn next(&mut self) -> Option<[u8; 2]> {
        let index = self.found.len();
        (0..Shelf::ATTEMPTS).find_map(|attempt| self.attempt(index, attempt))
    }
}
