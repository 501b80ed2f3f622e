//! The puzzle collection: how it is mined, graded and stored, the daily choice, and judging an attempt.
//! `docs/puzzles.md` gives the method.
//!
//! ```
//! use sinapsis::puzzle::{self, Date};
//! use sinapsis::rules::RuleSet;
//!
//! let today = puzzle::daily(Date::parse("2027-02-19").unwrap(), RuleSet::FAISCA).unwrap();
//! assert_eq!(puzzle::find(&today.id), Some(today));
//! ```

mod collection;
mod daily;
mod draw;
mod grade;
mod judge;
mod mine;

pub use collection::{Puzzle, all, find};
pub use daily::{Date, daily};
pub use judge::{AttemptResult, Judgement, judge};
#[doc(hidden)]
pub use mine::Miner;
