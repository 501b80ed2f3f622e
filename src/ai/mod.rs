//! The opponents, and the searches behind hints, reviews and a club's own puzzles.
//!
//! ```
//! use sinapsis::ai::{Level, choose_move};
//! use sinapsis::rules::{Position, RuleSet};
//! use sinapsis::solver::{Outcome, Search, TranspositionTable, solve};
//!
//! let (start, mut table) = (Position::new(RuleSet::CLASSIC), TranspositionTable::new());
//! let mv = choose_move(&start, Level::PERFECT, 7, None)?.complete(&mut table);
//! assert_eq!(solve(&start.after(mv), Search::UNLIMITED).complete(&mut table).result, Outcome::Loss);
//! # Ok::<(), sinapsis::rules::Illegal>(())
//! ```

mod advice;
mod annotation;
mod appraisal;
mod defeat;
mod explanation;
mod hint;
mod instinct;
mod level;
mod line;
mod lookahead;
mod moment;
mod opponent;
mod perfect;
mod review;
mod style;
mod takeaway;

pub use advice::Advice;
pub use annotation::{Annotation, Remark, Role, annotate, write_remarks};
pub use appraisal::{Appraisal, appraise};
pub use explanation::{Defence, Explanation, MAX_ENDINGS_TO_WALK, Reason, explain};
pub use hint::advise;
pub use level::Level;
pub use line::best_line;
pub use moment::{Moment, Point};
pub use opponent::{choose_move, choose_styled_move};
pub(crate) use perfect::{Goal, best_move, ordered_moves};
pub use review::{Mistake, Review, review};
#[doc(hidden)]
pub use style::Style;
pub use takeaway::{MAX_REACH, Takeaway, takeaway};
