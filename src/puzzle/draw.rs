//! The plan of the collection, and the random games that its puzzles come from.
//!
//! A stored puzzle is only the number of a draw, so **nothing here may ever change**: it would
//! alter published puzzles. That is also why the generator is our own.

use super::daily::CYCLE;
use crate::rules::{Game, RuleSet};
use crate::solver::room;

/// The grades of the daily puzzles, from Monday to Sunday.
const WEEK: [u8; 7] = [1, 1, 2, 2, 2, 3, 3];
/// The grades of the later puzzles, in turn. They lean to those that the dailies leave out.
const LATER: [u8; 9] = [4, 5, 1, 4, 5, 3, 4, 5, 2];
/// By grade, the least room in which a win of that grade is likely.
const LEAST_ROOM: [u32; 5] = [4, 5, 7, 9, 11];
/// With at most this much room, hints and the defence are exact and instant.
const MOST_ROOM: u32 = 19;

/// The grade of the puzzle at `index`, from 0.
pub(super) fn grade_at(index: usize) -> u8 {
    index.checked_sub(CYCLE).map_or(WEEK[index % WEEK.len()], |later| LATER[later % LATER.len()])
}

/// The game that the puzzle at `index` gets at its `attempt`, unless that game ends too soon.
pub(super) fn draw(rules: RuleSet, index: usize, attempt: u16) -> Option<Game> {
    // SplitMix64.
    let mut state = (index as u64) << 16 | u64::from(attempt);
    let mut below = |bound: u32| {
        state = state.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (state ^ state >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        (((mixed >> 32) * u64::from(bound)) >> 32) as u32
    };
    let mut game = Game::new(rules);
    let (least, most) =
        (LEAST_ROOM[usize::from(grade_at(index)) - 1], MOST_ROOM.min(room(game.position()) - 2));
    let left = least + below(most - least + 1);
    while room(game.position()) > left {
        let moves: Vec<_> = game.position().legal_moves().collect();
        let step = moves.get(below(moves.len() as u32) as usize)?;
        game.play(step.from(), step.to()).ok()?;
    }
    Some(game)
}
