//! The boundary with JavaScript.
//!
//! A throw runs no destructors, so a borrow held across one would lock its object for good. Hence every
//! export takes `&self` over an inner `RefCell`, takes its arguments as `JsValue`, checks them all before
//! it borrows, and returns failures as `Result`.

mod argument;
mod engine;
mod error;
mod finding;
mod game;
mod host;
mod job;
mod perft;
mod puzzle;
mod value;

pub use engine::Engine;
pub use game::Game;
pub use job::Job;
pub use perft::perft;
pub use puzzle::{daily_puzzle, find_puzzle, puzzles};
