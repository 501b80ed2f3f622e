//! The boundary with JavaScript.
//!
//! A throw runs no destructors, so a borrow held across one would lock its object for good. Hence every
//! export takes `&self` over an inner `RefCell`, takes its arguments as `JsValue`, checks them all before
//! it borrows, and returns failures as `Result`.

mod argument;
mod error;
mod game;
mod host;
mod perft;
mod value;

pub use game::Game;
pub use perft::perft;
