//! The exact search, its transposition table and the opening book. `docs/solver.md` gives the method.
//!
//! ```
//! use sinapsis::rules::{Position, RuleSet};
//! use sinapsis::solver::{Outcome, Search, TranspositionTable, solve};
//!
//! let search = Search { plies: true, ..Search::UNLIMITED };
//! let mut table = TranspositionTable::new();
//! let verdict = solve(&Position::new(RuleSet::CLASSIC), search).complete(&mut table);
//! assert_eq!((verdict.result, verdict.plies), (Outcome::Win, Some(13)));
//! ```

mod book;
mod bounds;
mod endgame;
mod length;
mod negamax;
mod node;
mod oracle;
mod order;
mod proof;
mod task;
mod transposition;
mod verdict;

pub(crate) use book::is_in_book;
pub(crate) use bounds::{free_cells, longest_game};
pub(crate) use node::CanonicalKey;
pub(crate) use oracle::Oracle;
pub(crate) use order::move_score;
pub(crate) use proof::smallest_proof;
pub use proof::{Branch, MAX_ENDINGS, Proof, prove};
pub(crate) use task::PartialResult;
pub use task::{Search, Task};
pub use transposition::TranspositionTable;
pub use verdict::{Outcome, Verdict, analyse, solve};

/// What the commands that make the book and fit the move order need. It may change in any release.
#[doc(hidden)]
pub mod internals {
    pub use super::book::{DEPTH, leaves, openings, usual_length};
    pub use super::node::CanonicalKey;
    pub use super::order::{ROWS, WIDTH, features, move_score};
    pub use super::verdict::prove_length;
}
