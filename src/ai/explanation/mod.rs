//! Why a position is won or lost, as reasons that a child can repeat. `docs/proofs.md` lists them.

mod endings;
mod reason;
mod telling;

pub use reason::{Defence, Explanation, Reason};

use super::line::follow_hints;
use super::perfect::{Goal, best_move, ordered_moves};
use crate::rules::Position;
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
        tell(&oracle, &start, Goal::of(search), &|why| *partial.edit() = why).await;
    })
}

/// Calls `on_update` with each better explanation, the last included.
pub(super) async fn tell(oracle: &Oracle, start: &Position, goal: Goal, on_update: &dyn Fn(Explanation)) {
    let on_advice = |advice| on_update(telling::from_advice(start, advice));
    let advice = best_move(oracle, start, ordered_moves(start, None), goal, &on_advice).await;
    let proof = smallest_proof(oracle, start, advice.result == Outcome::Win, MAX_ENDINGS_TO_WALK).await;
    let mut why = telling::from_advice(start, advice);
    match &proof.branches {
        Some(branches) => why = telling::from_proof(start, advice, branches),
        None => telling::add_too_large(&mut why),
    }
    on_update(why.clone());
    if telling::wants_runs_out(&why) {
        let end = follow_hints(oracle, start, goal).await.into_iter().fold(*start, |at, mv| at.after(mv));
        telling::add_runs_out(&mut why, start, &end);
        on_update(why);
    }
}
