//! A player's rating by Glicko-2, from their results in order. `docs/ratings.md` gives the method.
//!
//! ```
//! use sinapsis::rating::Rating;
//!
//! let rating = Rating::NEWCOMER.after(600.0, true);
//! assert!(rating.value() > Rating::NEWCOMER.value() && rating.is_provisional());
//! ```

mod player;
mod puzzle;

pub use player::Rating;
pub use puzzle::rate_puzzle;
