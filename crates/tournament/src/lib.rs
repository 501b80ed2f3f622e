//! Pairings and standings for any game of two players that has no draws, and in which starting matters.
//!
//! Players, rounds and boards are numbered from 0. A call that fails changes nothing.
//!
//! ```
//! use sinapsis_tournament::{Outcome, System, Tournament};
//!
//! let mut tournament = Tournament::new(System::Swiss, 7);
//! for name in ["Ana", "Rui", "Eva", "Leo"] {
//!     tournament.add(name, "")?;
//! }
//! tournament.pair_round()?;
//! tournament.set_result(0, 0, Some(Outcome::First))?;
//! tournament.set_result(0, 1, Some(Outcome::SecondByForfeit))?;
//!
//! let saved: Tournament = tournament.to_string().parse()?;
//! assert_eq!(saved.standings().iter().map(|row| row.points).collect::<Vec<_>>(), [1, 1, 0, 0]);
//! # Ok::<(), sinapsis_tournament::Error>(())
//! ```

mod error;
mod file;
mod history;
mod knockout;
mod matching;
mod pairing;
mod removal;
mod results;
mod round_robin;
mod rounds;
mod standings;
mod starts;
mod swiss;
mod tournament;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use error::Error;
pub use pairing::{Game, Outcome, Pairing, Side};
pub use standings::Standing;
pub use tournament::{MAX_NAME_LENGTH, MAX_PLAYERS, MAX_ROUNDS, Player, System, Tournament};
