//! Reads and writes whole records.

use super::layout::{self, Layout};
use super::token::Token;
use super::{Error, SpannedError, lexer, name, parser, replay, title};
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
    let tokens = lexer::split(text)?;
    let layout = layout::find(text, &tokens).map_err(|fault| fault.locate(text))?;
    if let Some(named) = layout.rules {
        return play_record(text, named, &layout);
    }
    let in_title = title::named_rules(&layout.titles, rules).map_err(|fault| fault.locate(text))?;
    let game = play_record(text, in_title.or(rules).unwrap_or(RuleSet::CLASSIC), &layout);
    match (in_title, rules) {
        // "Classic" is also an ordinary word, as in "Classic traps".
        (Some(RuleSet::CLASSIC), Some(chosen)) if game.is_err() => {
            play_record(text, chosen, &layout).or(game)
        }
        _ => game,
    }
}

/// Headings can mislead. So if the whole of a table is a game, that game is taken where the columns of moves
/// make none, or leave out more than could fit a game by chance.
fn play_record(text: &str, rules: RuleSet, layout: &Layout) -> Result<Game, SpannedError> {
    let whole = play_moves(text, rules, layout.body);
    let Some(table) = &layout.table else { return whole };
    let in_columns = play_moves(text, rules, &table.moves);
    let is_misled = in_columns.is_err() || table.may_omit_moves;
    if whole.is_ok() && is_misled { whole } else { in_columns }
}

fn play_moves(text: &str, rules: RuleSet, moves: &[Token]) -> Result<Game, SpannedError> {
    let mut game = Game::new(rules);
    let Err(fault) = replay::play_all(&mut game, &parser::parse(moves)) else { return Ok(game) };
    let SpannedError { error, span } = fault.locate(text);
    let error = error.with_move_number(&game);
    Err(SpannedError { error: Error { before: Some(Box::new(game)), ..error }, span })
}

/// The record of `game`: its rule set's name, the first tile's cell and each cell pointed at.
pub fn write(game: &Game) -> String {
    let first = game.moves().first().map(|mv| mv.from());
    let path = first.into_iter().chain(game.moves().iter().map(|mv| mv.to()));
    path.fold(name(game.rules()) + ":", |record, cell| format!("{record} {cell}"))
}
