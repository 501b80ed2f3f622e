//! The exact length of a game, from yes-or-no answers under horizons.

use super::Oracle;
use super::bounds::{free_cells, longest_game};
use crate::rules::Position;

/// Horizons within this many tiles of a full board are the costly ones, and most lengths lie at their
/// far end. So they are tried from the longest down, after the others from the shortest up.
const COSTLY_HORIZONS: u32 = 12;

impl Oracle {
    /// The tiles still to be placed if the winner hurries and the loser stalls, when that is at most
    /// `max`. `wins` says who is taken to win, and must be right if `max` is `u32::MAX`.
    pub async fn length(&self, position: &Position, wins: bool, max: u32) -> Option<u32> {
        if let Some(plies) = self.book_length(position) {
            return (plies <= max && wins == (plies % 2 == 1)).then_some(plies);
        }
        let (longest, is_limited) = (longest_game(position), max < u32::MAX);
        let mut shortest = u32::from(wins);
        while is_limited || shortest + COSTLY_HORIZONS < free_cells(position) {
            if shortest > max.min(longest) {
                return None;
            }
            if self.holds(position, shortest).await == wins {
                return Some(shortest);
            }
            shortest += 2;
        }
        let mut plies = longest.checked_sub((longest ^ shortest) & 1)?;
        while plies > shortest && self.holds(position, plies - 2).await == wins {
            plies -= 2;
        }
        Some(plies)
    }
}
