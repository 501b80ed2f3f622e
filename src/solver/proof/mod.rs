//! The smallest proof of who wins. `docs/proofs.md` gives the method.

mod prover;
mod size;
mod size_table;
mod tree;

pub(crate) use prover::smallest_proof;
pub use tree::{Branch, MAX_ENDINGS, Proof};

use super::{Outcome, PartialResult, Search, Task};
use crate::rules::Position;

/// Finds who wins `position`, and a proof with the fewest endings. Among those it gives one whose longest
/// line is shortest, and every part of it is the proof that this gives for that part's position.
///
/// ```
/// use sinapsis::notation;
/// use sinapsis::solver::{Outcome, Search, TranspositionTable, prove};
///
/// let game = notation::read("3x3-shared-4-4-0: a2 a1 c1 c2", None)?;
/// let proof = prove(game.position(), Search::UNLIMITED).complete(&mut TranspositionTable::new());
/// assert_eq!(proof.result, Outcome::Win);
/// assert_eq!(proof.branches.unwrap()[0].mv.to(), "b2".parse()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn prove(position: &Position, search: Search) -> Task<Proof> {
    let position = *position;
    Task::new(search, Proof::default(), move |oracle, partial: PartialResult<Proof>| async move {
        let wins = position.end().is_none() && oracle.wins(&position).await;
        partial.edit().result = Outcome::proven(wins);
        let proof = smallest_proof(&oracle, &position, wins, MAX_ENDINGS).await;
        *partial.edit() = proof;
    })
}
