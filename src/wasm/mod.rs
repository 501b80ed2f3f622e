//! The boundary with JavaScript.
//!
//! A throw runs no destructors, so a borrow held across one would lock its object for good. Hence every
//! export takes `&self` over an inner `RefCell`, takes its arguments as `JsValue`, checks them all before
//! it borrows, and returns failures as `Result`.

// A board calls only part of what the modules share.
#![cfg_attr(not(feature = "full-wasm-api"), allow(dead_code))]

mod answer;
mod argument;
#[cfg(feature = "full-wasm-api")]
mod composer;
mod engine;
#[cfg(feature = "full-wasm-api")]
mod engine_search;
mod error;
mod explanation;
mod game;
mod host;
mod job;
#[cfg(feature = "full-wasm-api")]
mod perft;
#[cfg(feature = "full-wasm-api")]
mod proof;
mod puzzle;
mod reader;
mod rule_set;
#[cfg(feature = "full-wasm-api")]
mod study;
#[cfg(feature = "full-wasm-api")]
mod study_argument;
mod study_value;
mod table_pool;
mod tree;
#[cfg(feature = "full-wasm-api")]
mod tree_edit;
mod tree_value;
mod value;

#[cfg(feature = "full-wasm-api")]
pub use composer::ProblemSearch;
pub use engine::Engine;
pub use game::{Game, compare_games};
pub use job::Job;
#[cfg(feature = "full-wasm-api")]
pub use perft::perft;
#[cfg(feature = "full-wasm-api")]
pub use puzzle::puzzle_themes;
pub use puzzle::{daily_puzzle, find_puzzle, puzzles};
pub use rule_set::{rule_limits, rule_set_name};
#[cfg(feature = "full-wasm-api")]
pub use study::{read_studies, write_studies};
#[cfg(feature = "full-wasm-api")]
pub use tree::tree_add_line;
pub use tree::{tree_find, tree_of, tree_play, tree_seek, tree_select, trees_of};
#[cfg(feature = "full-wasm-api")]
pub use tree_edit::{edit_delete, edit_notes, edit_promote, edit_setup, edit_tags, edit_text};
