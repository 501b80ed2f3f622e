//! Records and the names of rule sets, in and out.
//!
//! One form is written. Whatever people type, paste and save is read.
//!
//! ```
//! use sinapsis::notation;
//!
//! let game = notation::read("Club night\n1. B2–B3\n2. b3 2 derecha", None)?;
//! assert_eq!(notation::write(&game), "classic: b2 b3 d3");
//!
//! let error = notation::read("b2 b3 c4", None).unwrap_err();
//! assert_eq!((error.code(), error.tile), ("not-in-line", Some(2)));
//! # Ok::<(), notation::Error>(())
//! ```

mod error;
mod glyph;
mod layout;
mod name;
mod phrase;
mod replay;
mod token;

pub use error::{Error, Fault, SpannedError};
pub use name::{name, rule_set};
pub use replay::{play, play_cells};

use crate::rules::{Game, RuleSet};

/// The most bytes of UTF-8 that are read.
pub const LIMIT: usize = 64 * 1024;

/// The game that `text` spells. A rule set named in it overrides `rules`; with neither, it is classic.
pub fn read(text: &str, rules: Option<RuleSet>) -> Result<Game, Error> {
    read_spanned(text, rules).map_err(|spanned| spanned.error)
}

/// As [`read`], with an error that also gives the bytes at fault.
///
/// ```
/// let error = sinapsis::notation::read_spanned("b2 b3 b2 c2 b2", None).unwrap_err();
/// assert_eq!(error.span, Some(6..8));
/// ```
pub fn read_spanned(text: &str, rules: Option<RuleSet>) -> Result<Game, SpannedError> {
    let tokens = token::split(text)?;
    let layout = layout::find(&tokens).map_err(|slip| slip.locate(text))?;
    let mut game = Game::new(layout.rules.or(rules).unwrap_or(RuleSet::CLASSIC));
    match replay::all(&mut game, &phrase::group(layout.moves)) {
        Ok(()) => Ok(game),
        Err(slip) => {
            let SpannedError { error, span } = slip.locate(text);
            let error = error.during(&game);
            Err(SpannedError { error: Error { before: Some(Box::new(game)), ..error }, span })
        }
    }
}

/// The record of `game`: its rule set's name, the first tile's cell and each cell pointed at.
pub fn write(game: &Game) -> String {
    let first = game.moves().first().map(|step| step.from());
    let path = first.into_iter().chain(game.moves().iter().map(|step| step.to()));
    path.fold(name(game.rules()) + ":", |record, cell| format!("{record} {cell}"))
}
