//! The boundary with JavaScript.
//!
//! A throw runs no destructors, so a borrow held across one would lock its object for good. Hence every
//! export takes `&self` over an inner `RefCell`, takes its arguments as `JsValue`, checks them all before
//! it borrows, and returns failures as `Result`.

mod annotation;
mod answer;
mod argument;
mod composer;
mod engine;
mod engine_search;
mod error;
mod explanation;
mod game;
mod host;
mod job;
mod move_list;
mod perft;
mod proof;
mod puzzle;
mod rating;
mod reader;
mod rule_set;
mod study;
mod study_argument;
mod study_value;
mod table_pool;
mod takeaway;
mod tree;
mod tree_edit;
mod tree_value;
mod value;

pub use composer::ProblemSearch;
pub use engine::Engine;
pub use game::{Game, compare_games};
pub use job::Job;
pub use perft::perft;
pub use puzzle::{daily_puzzle, find_puzzle, puzzle_themes, puzzles, starter_ids};
pub use rating::{rate_puzzle, rate_results};
pub use rule_set::{rule_limits, rule_set_name};
pub use study::{read_studies, write_studies};
pub use tree::{tree_find, tree_of, tree_play, tree_seek, tree_select, trees_of};
pub use tree_edit::{edit_delete, edit_notes, edit_promote, edit_remarks, edit_setup, edit_tags, edit_text};
