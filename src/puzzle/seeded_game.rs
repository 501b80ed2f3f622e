//! The seeded random games that puzzles come from.
//!
//! A stored puzzle is only the seed of its game, so **nothing here may ever change**: it would
//! alter published puzzles. That is also why the generator is our own.

use super::schedule::grade_at;
use crate::rules::{Game, RuleSet};
use crate::solver::free_cells;

/// By grade, the fewest free cells with which a win of that grade is likely.
const MIN_FREE_CELLS: [u32; 5] = [4, 5, 7, 9, 11];
/// With at most this many free cells, hints and the defence are exact and instant.
const MAX_FREE_CELLS: u32 = 19;

/// The game that the puzzle at `index` gets at its `attempt`, unless that game ends too soon.
pub(super) fn seeded_game(rules: RuleSet, index: usize, attempt: u16) -> Option<Game> {
    // SplitMix64.
    let mut state = (index as u64) << 16 | u64::from(attempt);
    let mut random_below = |bound: u32| {
        state = state.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (state ^ state >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        (((mixed >> 32) * u64::from(bound)) >> 32) as u32
    };
    let mut game = Game::new(rules);
    let (min, max) = (
        MIN_FREE_CELLS[usize::from(grade_at(index)) - 1],
        MAX_FREE_CELLS.min(free_cells(game.position()) - 2),
    );
    let left = min + random_below(max - min + 1);
    while free_cells(game.position()) > left {
        let moves: Vec<_> = game.position().legal_moves().collect();
        let mv = moves.get(random_below(moves.len() as u32) as usize)?;
        game.play(mv.from(), mv.to()).ok()?;
    }
    Some(game)
}
