//! The puzzle collection: how it is mined, graded and stored, its themes, the daily choice, and judging an
//! attempt. `docs/puzzles.md` gives the method.
//!
//! ```
//! use sinapsis::puzzle::{self, Date};
//! use sinapsis::rules::RuleSet;
//!
//! let date: Date = "2027-02-19".parse()?;
//! let today = puzzle::daily(date, RuleSet::FAISCA).unwrap();
//! assert_eq!(puzzle::find(&today.id), Some(today));
//! # Ok::<(), sinapsis::notation::ParseError>(())
//! ```

mod chapter;
mod collection;
mod composer;
mod daily;
mod date;
mod grade;
mod judge;
mod miner;
mod schedule;
mod seeded_game;
mod starter;
mod theme;

pub use chapter::chapter_for;
pub use collection::{Puzzle, all, find, starter_ids, themes_of};
pub use composer::{Composer, InvalidRequest, MAX_PROBLEM_PLIES, MAX_SETUPS, ProblemRequest};
pub use daily::daily;
pub use date::Date;
pub use judge::{AttemptResult, Judgement, judge};
#[doc(hidden)]
pub use miner::Miner;
pub use theme::{Theme, themes};
