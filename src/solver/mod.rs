//! The exact search, its table and the opening book. `docs/solver.md` gives the method.
//!
//! ```
//! use sinapsis::rules::{Position, RuleSet};
//! use sinapsis::solver::{Outcome, Search, Table, solve};
//!
//! let search = Search { plies: true, ..Search::UNLIMITED };
//! let verdict = solve(&Position::new(RuleSet::CLASSIC), search).complete(&mut Table::new());
//! assert_eq!((verdict.result, verdict.plies), (Outcome::Win, Some(13)));
//! ```

mod book;
mod endgame;
mod node;
mod oracle;
mod order;
mod proof;
mod table;
mod task;
mod verdict;

pub(crate) use book::is_stored;
pub(crate) use node::Shape;
pub(crate) use oracle::{Oracle, room};
pub(crate) use order::promise;
pub use table::Table;
pub(crate) use task::Draft;
pub use task::{Search, Task};
pub use verdict::{Outcome, Verdict, analyse, solve};

/// What the commands that make the book and fit the move order need. It may change in any release.
#[doc(hidden)]
pub mod internals {
    pub use super::book::{DEPTH, leaves, openings};
    pub use super::node::Shape;
    pub use super::order::{ROWS, WIDTH, features, promise};
}
