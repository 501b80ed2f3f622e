//! Reads and writes whole records.

use super::{Error, SpannedError, layout, name, parser, replay, token};
use crate::rules::{Game, RuleSet};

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
    let layout = layout::find(&tokens).map_err(|fault| fault.locate(text))?;
    let mut game = Game::new(layout.rules.or(rules).unwrap_or(RuleSet::CLASSIC));
    match replay::play_all(&mut game, &parser::parse(layout.moves)) {
        Ok(()) => Ok(game),
        Err(fault) => {
            let SpannedError { error, span } = fault.locate(text);
            let error = error.with_move_number(&game);
            Err(SpannedError { error: Error { before: Some(Box::new(game)), ..error }, span })
        }
    }
}

/// The record of `game`: its rule set's name, the first tile's cell and each cell pointed at.
pub fn write(game: &Game) -> String {
    let first = game.moves().first().map(|mv| mv.from());
    let path = first.into_iter().chain(game.moves().iter().map(|mv| mv.to()));
    path.fold(name(game.rules()) + ":", |record, cell| format!("{record} {cell}"))
}
