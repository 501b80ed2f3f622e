//! How long a game can still last.

use crate::rules::{Player, Position, Supply};

/// The most tiles that the board has room for: the empty cells, less the one that the last tile points at.
pub fn free_cells(position: &Position) -> u32 {
    position.empty_cells().bits().count_ones().saturating_sub(1)
}

/// No game from `position` places more tiles: it ends for want of a cell or of a tile.
pub fn longest_game(position: &Position) -> u32 {
    let held = |player: Player| {
        let [one, two, three] = position.tiles(player).counts();
        u32::from(one + two + three)
    };
    let (mine, theirs) = (held(position.to_move()), held(position.to_move().other()));
    let is_shared = position.rules().supply() == Supply::Shared;
    free_cells(position).min(if is_shared { mine } else { (2 * mine).min(2 * theirs + 1) })
}
