//! The board, the tiles and what a player may do with them.
//!
//! ```
//! use sinapsis::rules::{Game, Player, RuleSet};
//!
//! let mut game = Game::new(RuleSet::CLASSIC);
//! assert_eq!(game.position().legal_moves().count(), 96);
//!
//! game.play("b2".parse()?, "b3".parse()?)?;
//! assert_eq!(game.position().forced_cell(), Some("b3".parse()?));
//! assert_eq!(game.position().to_move(), Player::Second);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cell;
mod game;
mod moves;
mod notes;
mod perft;
mod position;
mod rule_set;
mod setup;
mod tiles;
mod tree;
mod tree_edit;

pub use cell::{Cell, Cells, Direction};
pub use game::{Game, Relation};
pub use moves::{Illegal, Move};
pub use notes::{Colour, Glyph, Notes, Shape};
pub use perft::perft;
pub use position::{End, EndReason, Player, Position};
pub use rule_set::{InvalidRules, RuleSet, Supply};
pub use setup::{InvalidSetup, Setup};
pub use tiles::{Lines, Tiles};
pub use tree::{GameTree, TreeNode, TreePath};
