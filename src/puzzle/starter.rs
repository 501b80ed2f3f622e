//! Wins in one tile, for a beginner. They are no part of the collection, and nothing is stored for them.
//!
//! Results are kept under their ids, so **nothing here may ever change** but [`STARTERS`], upwards.

use super::seeded_game::seeded_game;
use crate::rules::{Game, Position, RuleSet};
use crate::solver::free_cells;

/// How many each of the two games has.
pub const STARTERS: usize = 50;
/// They take the seeds of places far past the collection's end. Each of these has grade 1, whose games stop late.
const FIRST_PLACE: usize = 900_373;
const PLACE_STEP: usize = 9;
/// With fewer, the same few positions would come up again and again.
const MIN_FREE_CELLS: u32 = 6;
/// Every wrong move is beaten within this many tiles, so a beginner is shown why.
const REFUTATION_PLIES: u32 = 3;

/// The game of the starter at `index`, from 0: of three or more moves one ends the game, and the others lose.
pub(super) fn starter_game(rules: RuleSet, index: usize) -> Option<Game> {
    let attempts = (0..=u16::MAX).take_while(|_| index < STARTERS);
    attempts.filter_map(|attempt| seeded_game(rules, FIRST_PLACE + PLACE_STEP * index, attempt)).find(
        |game| {
            let next: Vec<Position> =
                game.position().legal_moves().map(|mv| game.position().after(mv)).collect();
            next.len() >= 3
                && free_cells(game.position()) >= MIN_FREE_CELLS
                && next.iter().filter(|position| position.end().is_some()).count() == 1
                && next
                    .iter()
                    .all(|position| position.end().is_some() || wins_within(position, REFUTATION_PLIES))
        },
    )
}

/// `plies` is odd. So shallow a search needs no table.
fn wins_within(position: &Position, plies: u32) -> bool {
    position.legal_moves().any(|mv| {
        let next = position.after(mv);
        next.legal_moves().all(|reply| plies > 1 && wins_within(&next.after(reply), plies - 2))
    })
}
