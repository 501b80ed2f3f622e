//! Why a position is won or lost, as reasons that a child can repeat. `docs/proofs.md` lists them.

mod endings;
mod reason;
mod telling;

pub use reason::{Defence, Explanation, Reason};

use super::perfect::{Goal, best_move, ordered_moves};
use crate::rules::{Move, Position};
use crate::solver::{Oracle, Outcome, PartialResult, Search, Task, smallest_proof};

/// A proof with more endings is too large to walk through. That of every puzzle in the collection has fewer.
pub const MAX_ENDINGS_TO_WALK: u32 = 300;

/// Explains who wins `position`, whoever is to move. It follows the proof of
/// [`prove`](crate::solver::prove), so the explanations along that proof agree with each other.
///
/// ```
/// use sinapsis::ai::{Reason, explain};
/// use sinapsis::notation;
/// use sinapsis::solver::{Search, TranspositionTable};
///
/// let game = notation::read("d4 d3 d2 a2 a4 a3 c3 c4 c1 b1 d1", None)?;
/// let why = explain(game.position(), Search::UNLIMITED).complete(&mut TranspositionTable::new());
/// assert_eq!(why.reasons[1], Reason::Stuck { cell: "a1".parse()?, lines: vec![] });
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn explain(position: &Position, search: Search) -> Task<Explanation> {
    let start = *position;
    Task::new(search, Explanation::default(), move |oracle, partial: PartialResult<Explanation>| async move {
        let goal = Goal::of(search);
        let on_advice = |advice| *partial.edit() = telling::from_advice(&start, advice);
        let advice = best_move(&oracle, &start, ordered_moves(&start, None), goal, &on_advice).await;
        let proof = smallest_proof(&oracle, &start, advice.result == Outcome::Win, MAX_ENDINGS_TO_WALK).await;
        match &proof.branches {
            Some(branches) => *partial.edit() = telling::from_proof(&start, advice, branches),
            None => telling::add_too_large(&mut partial.edit()),
        }
        if telling::wants_runs_out(&partial.edit()) {
            let end = best_line(&oracle, &start, goal).await.into_iter().fold(start, |at, mv| at.after(mv));
            telling::add_runs_out(&mut partial.edit(), &start, &end);
        }
    })
}

/// The moves to the end of the game when both sides follow the hints.
async fn best_line(oracle: &Oracle, position: &Position, goal: Goal) -> Vec<Move> {
    let (mut position, mut line) = (*position, Vec::new());
    while let Some(mv) =
        best_move(oracle, &position, ordered_moves(&position, None), goal, &|_| {}).await.step
    {
        position = position.after(mv);
        line.push(mv);
    }
    line
}
