//! Records, studies and the names of rule sets, in and out.
//!
//! One form is written, and a small strict grammar reads it back. Whatever else people type, paste and save is read
//! leniently.
//!
//! ```
//! use sinapsis::notation;
//!
//! let game = notation::read("Club night\n1. B2–B3\n2. b3 2 derecha", None)?;
//! assert_eq!(notation::write(&game), "classic: b2 b3 d3");
//!
//! let error = notation::read("b2 b3 c4", None).unwrap_err();
//! assert_eq!((error.code(), error.tile, error.span), ("not-in-line", Some(2), Some(6..8)));
//! # Ok::<(), notation::Error>(())
//! ```

mod char_class;
mod comment;
mod error;
mod escape;
mod import;
mod lexer;
mod name;
mod reader;
mod setup;
mod span;
mod strict;
mod study;
mod tag;
mod text_traits;
mod token;
mod word;
mod writer;

pub use error::{Error, Fault, MAX_STUDY_BYTES, MAX_TEXT_BYTES, MAX_VARIATION_DEPTH, ParseError};
pub use import::{Readings, lone_cell_readings, play, play_cells};
pub use name::{name, rule_set};
pub use reader::{read, read_setup, read_studies, read_study};
pub use setup::setup_tags;
pub use study::Study;
pub use tag::Tag;
pub use writer::{write, write_studies};
#[cfg(target_arch = "wasm32")]
pub(crate) use {
    strict::read_written,
    writer::{BETWEEN_STUDIES, write_within},
};
