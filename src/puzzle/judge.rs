//! Judges an attempt at a puzzle.

use crate::ai::{self, Advice};
use crate::rules::{Game, Move, Relation};
use crate::solver::{Outcome, PartialResult, Search, Task};

/// What is proven about the solver's moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum AttemptResult {
    /// Every one of them keeps the win.
    Good,
    /// The tile with this number, from 1, lets the rival win. It is the first that does, unless time
    /// ran out before the earlier ones were settled.
    Mistake(usize),
    /// Time ran out before either was proven.
    #[default]
    Unknown,
}

/// An attempt judged, and the rival's answer to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Judgement {
    /// Whether the solver has kept the win.
    pub result: AttemptResult,
    /// The move that [`ai::advise`] gives the rival. `None` only when the game is over.
    pub reply: Option<Move>,
    /// The tiles still to be placed after `reply` with best play, on the terms of [`Advice::plies`].
    pub plies: Option<u32>,
}

/// Judges the moves that `attempt` adds to `start`, where the solver is to move and is taken to win.
/// `None` unless `attempt` continues `start` and ends with a move of the solver's.
pub fn judge(start: &Game, attempt: &Game, search: Search) -> Option<Task<Judgement>> {
    let (given, position) = (start.moves().len(), *attempt.position());
    if attempt.compare(start) != Relation::Continues || position.to_move() == start.position().to_move() {
        return None;
    }
    let (attempt, moves) = (attempt.clone(), ai::ordered_moves(&position, None));
    let initial = Judgement { result: AttemptResult::Unknown, reply: moves.first().copied(), plies: None };
    Some(Task::new(search, initial, move |oracle, partial: PartialResult<Judgement>| async move {
        let mut tile = attempt.moves().len();
        let is_first_move = tile == given + 1;
        let on_advice = move |advice: Advice| Judgement {
            result: match advice.result {
                Outcome::Win => AttemptResult::Mistake(tile),
                // Time may yet run out on the length.
                Outcome::Loss if is_first_move => AttemptResult::Good,
                _ => AttemptResult::Unknown,
            },
            reply: advice.step,
            plies: advice.plies.map(|plies| plies.saturating_sub(1)),
        };
        let goal = ai::Goal::of(search);
        ai::best_move(&oracle, &position, moves, goal, &|advice| *partial.edit() = on_advice(advice)).await;
        // Backwards, since late positions are the cheap ones.
        while tile > given + 2 {
            tile -= 2;
            if oracle.wins(&attempt.position_after(tile)).await {
                partial.edit().result = AttemptResult::Mistake(tile);
            }
        }
        let mut judgement = partial.edit();
        if judgement.result == AttemptResult::Unknown {
            judgement.result = AttemptResult::Good;
        }
    }))
}
