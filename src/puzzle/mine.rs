//! Finds puzzles in random games.

use std::collections::BTreeSet;

use fastrand::Rng;

use super::collection::Shelf;
use super::daily::CYCLE;
use super::grade::{ending, rate};
use crate::rules::{EndReason, Game, RuleSet};
use crate::solver::{Shape, Table, room};

const SEED: u64 = 1976;
/// The grades of the daily puzzles, from Monday to Sunday.
const WEEK: [u8; 7] = [1, 1, 2, 2, 2, 3, 3];
/// The grades of the later puzzles, in turn. They lean to those that the dailies leave out.
const LATER: [u8; 9] = [4, 5, 1, 4, 5, 3, 4, 5, 2];
/// Puzzles have at most this much room, so that hints and the defence in them are exact and instant.
const MOST_ROOM: u32 = 19;
/// After so many games in vain, the positions of that grade and ending are taken to be used up.
const TRIES: u32 = 1_000_000;

/// Yields a rule set's puzzles, packed, in the order of their ids. Each place in the collection has
/// its own seed, grade and ending, so a longer run only adds to a shorter one.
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

    fn candidate(&self, lot: &mut Rng) -> Option<Game> {
        let mut game = Game::new(self.shelf.rules);
        let left = lot.u32(4..=MOST_ROOM.min(room(game.position()) - 2));
        while room(game.position()) > left {
            let moves: Vec<_> = game.position().legal_moves().collect();
            let step = moves.get(lot.u32(..moves.len().max(1) as u32) as usize)?;
            game.play(step.from(), step.to()).ok()?;
        }
        Some(game)
    }

    fn accept(&mut self, game: &Game, grade: u8, reason: EndReason) -> Option<Vec<u8>> {
        let rating = rate(game.position(), &mut self.table).filter(|rating| rating.grade == grade)?;
        let bytes = self.shelf.pack(game, rating.plies, grade)?;
        let ends_so = ending(*game.position(), &mut self.table) == Some(reason);
        (ends_so && self.found.insert(Shape::of(game.position()))).then_some(bytes)
    }
}

impl Iterator for Miner {
    type Item = Vec<u8>;

    fn next(&mut self) -> Option<Vec<u8>> {
        let index = self.found.len();
        let grade =
            index.checked_sub(CYCLE).map_or(WEEK[index % WEEK.len()], |later| LATER[later % LATER.len()]);
        let mut lot = Rng::with_seed(SEED << 32 | index as u64);
        let reason = if lot.bool() { EndReason::NoFreeCell } else { EndReason::NoSuitableTile };
        (0..TRIES).find_map(|_| self.candidate(&mut lot).and_then(|game| self.accept(&game, grade, reason)))
    }
}
