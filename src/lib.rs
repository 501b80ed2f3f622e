//! Rules, records and a perfect player for Sinapsis, Pierre Berloquin's game of arrow tiles, and for its
//! 6×5 form Faísca.
//!
//! Two players take turns to place a tile that points one, two or three cells away. The opponent must
//! place the next tile on that cell, and a player who cannot loses.
//!
//! # Play a game
//!
//! Cells, moves, rule sets and games all parse from text and display as text.
//!
//! ```
//! use sinapsis::rules::{Game, Illegal, Player, RuleSet};
//!
//! let mut game = Game::new(RuleSet::CLASSIC);
//! let mv = game.play("b2".parse()?, "b3".parse()?)?;
//! assert_eq!(format!("{mv} points {}", mv.direction()), "b2-b3 points up");
//! assert_eq!(game.position().to_move(), Player::Second);
//! assert_eq!(game.position().legal_moves().count(), 5);
//!
//! // A refused move says why, and changes nothing.
//! assert_eq!(game.play("b3".parse()?, "b2".parse()?), Err(Illegal::Occupied));
//! assert_eq!(game.to_string(), "classic: b2 b3");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Read a record
//!
//! A record is the first tile's cell, then each cell pointed at. [`notation`] reads many spellings of it.
//!
//! ```
//! use sinapsis::rules::Game;
//!
//! let game: Game = "Faísca\n1. F3–C3\n2. c3 2 baixo".parse()?;
//! assert_eq!(game.to_string(), "faisca: f3 c3 c1");
//!
//! let error = "b2 b3 c4".parse::<Game>().unwrap_err();
//! assert_eq!((error.code(), error.tile), ("not-in-line", Some(2)));
//! # Ok::<(), sinapsis::notation::Error>(())
//! ```
//!
//! # Read a study
//!
//! A study adds tags, comments, variations and perhaps a composed position. Its moves form a
//! [`GameTree`](rules::GameTree).
//!
//! ```
//! use sinapsis::notation;
//!
//! let study = notation::read_study("[Filled \"a1\"] b2 b3 d3! {The threat.} (a3 a4)", None)?;
//! assert_eq!(study.tree.children()[0].children()[0].notes().comment, "The threat.");
//! assert_eq!(study.tree.main_game().to_string(), "[Filled \"a1\"] classic: b2 b3 d3");
//! # Ok::<(), notation::Error>(())
//! ```
//!
//! # Solve a position
//!
//! Every search is a [`Task`](solver::Task), which does nothing until it is run with a
//! [`TranspositionTable`](solver::TranspositionTable). Keep one table for all searches.
//!
//! ```
//! use sinapsis::rules::{Position, RuleSet};
//! use sinapsis::solver::{Outcome, Search, TranspositionTable, solve};
//!
//! let mut table = TranspositionTable::new();
//! let search = Search { plies: true, ..Search::UNLIMITED };
//! let verdict = solve(&Position::new(RuleSet::CLASSIC), search).complete(&mut table);
//! assert_eq!((verdict.result, verdict.plies), (Outcome::Win, Some(13)));
//! ```
//!
//! # Play against the computer
//!
//! The clock and the seed are always passed in, so everything in the crate is deterministic. A task can
//! run in slices, and has an answer after each.
//!
//! ```
//! use std::time::Instant;
//! use sinapsis::ai::choose_move;
//! use sinapsis::rules::{Game, Player, RuleSet};
//! use sinapsis::solver::TranspositionTable;
//!
//! let (mut game, mut table) = (Game::new(RuleSet::CLASSIC), TranspositionTable::new());
//! let start = Instant::now();
//! let clock = || start.elapsed().as_secs_f64() * 1000.0;
//! while game.position().end().is_none() {
//!     let level = if game.position().to_move() == Player::First { "6" } else { "3" };
//!     let mut task = choose_move(game.position(), level.parse()?, 7, None)?;
//!     while !task.step(&mut table, &clock, 10.0) {
//!         // Draw a frame here, or drop the task to cancel it.
//!     }
//!     let mv = task.answer();
//!     game.play(mv.from(), mv.to())?;
//! }
//! assert_eq!(game.position().end().map(|end| end.winner), Some(Player::First));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Modules
//!
//! Each uses only those before it: [`rules`], [`notation`], [`solver`], [`ai`], [`puzzle`].

pub mod ai;
pub mod notation;
pub mod puzzle;
#[doc(hidden)]
pub mod rating;
pub mod rules;
pub mod solver;
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod wasm;
