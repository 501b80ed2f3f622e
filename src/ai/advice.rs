//! A hint: who wins, and the best move.

use super::perfect::{self, Aim};
use crate::rules::{Move, Position};
use crate::solver::{Outcome, Search, Task};

/// The best move for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    /// Whether they win.
    pub result: Outcome,
    /// The exact length of the game, where that is cheap or was asked for.
    pub plies: Option<u32>,
    /// With `plies`, the quickest win or the longest defence that is hardest to answer. Without,
    /// a move of level 6, or the best found in time. `None` only when the game is over.
    pub step: Option<Move>,
}

/// Advises the player to move. `search.plies` insists on the exact length, however dear.
pub fn advise(position: &Position, search: Search) -> Task<Advice> {
    let position = *position;
    let moves = perfect::candidates(&position, None);
    let first = Advice { result: Outcome::Unknown, plies: None, step: moves.first().copied() };
    Task::new(search, first, move |oracle, draft| async move {
        let aim = Aim::of(search);
        perfect::best(&oracle, &position, moves, aim, &|advice| *draft.edit() = advice).await;
    })
}
