//! The six opponents, and the reasoning behind hints, reviews and a club's own puzzles.
//!
//! ```
//! use sinapsis::ai::{Level, choose_move};
//! use sinapsis::rules::{Position, RuleSet};
//! use sinapsis::solver::{Outcome, Search, Table, solve};
//!
//! let (start, mut table) = (Position::new(RuleSet::CLASSIC), Table::new());
//! let step = choose_move(&start, Level::PERFECT, 7, None)?.complete(&mut table);
//! assert_eq!(solve(&start.after(step), Search::UNLIMITED).complete(&mut table).result, Outcome::Loss);
//! # Ok::<(), sinapsis::rules::Illegal>(())
//! ```

mod advice;
mod appraisal;
mod level;
mod perfect;
mod review;

pub use advice::{Advice, advise};
pub use appraisal::{Appraisal, appraise};
pub use level::{Level, choose_move};
pub(crate) use perfect::{Aim, best, candidates};
pub use review::{Review, Slip, review};
