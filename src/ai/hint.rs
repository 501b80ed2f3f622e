//! A hint: who wins, and the best move.

use super::Advice;
use super::perfect::{self, Goal};
use crate::rules::Position;
use crate::solver::{Outcome, Search, Task};

/// Advises the player to move. `search.plies` insists on the exact length, whatever it costs.
pub fn advise(position: &Position, search: Search) -> Task<Advice> {
    let position = *position;
    let moves = perfect::ordered_moves(&position, None);
    let initial = Advice { result: Outcome::Unknown, plies: None, step: moves.first().copied() };
    Task::new(search, initial, move |oracle, partial| async move {
        let goal = Goal::of(search);
        perfect::best_move(&oracle, &position, moves, goal, &|advice| *partial.edit() = advice).await;
    })
}
