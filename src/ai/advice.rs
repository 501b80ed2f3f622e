//! The result of a search for the best move.

use crate::rules::Move;
use crate::solver::Outcome;

/// The best move for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    /// Whether they win.
    pub result: Outcome,
    /// The exact length of the game, if found in time. On a custom or composed board with more than
    /// 24 free cells, only if it is short or was asked for.
    pub plies: Option<u32>,
    /// With `plies`, the quickest win or the longest defence that is hardest to answer. Without,
    /// a move of level 6, or the best found in time. `None` only when the game is over.
    pub step: Option<Move>,
}
