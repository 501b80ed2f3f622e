//! Plays written moves on a board.

use super::error::Slip;
use super::phrase::{self, Phrase};
use super::token::{self, Kind, Span, Spot};
use super::{Error, Fault};
use crate::rules::{Game, Illegal, Move};

/// Plays one move as a record spells it: `d3`, `b3-d3` or `b3 2 right`. A refused move changes nothing.
pub fn play(game: &mut Game, text: &str) -> Result<Move, Error> {
    let phrases = phrase::group(&token::split(text)?);
    let outcome = match *phrases.as_slice() {
        [Phrase::Cell(to, span)] => match at(game) {
            Some(from) if from != to => place(game, from, to, span),
            _ => Err(unfinished(game, span)),
        },
        [Phrase::Cell(from, first), Phrase::Cell(to, last)] => place(game, from, to, first.through(last)),
        [Phrase::Pair(from, to, span) | Phrase::Aimed(from, to, span)] => place(game, from, to, span),
        [.., Phrase::Broken(slip)] => Err(slip),
        _ => return Err(Error::about(Fault::NotOneMove, text)),
    };
    outcome.map_err(|slip| Error { line: None, ..slip.locate(text).error.during(game) })
}

/// Plays the move between two named cells. Only the first move needs `from`.
pub fn play_cells(game: &mut Game, from: Option<&str>, to: &str) -> Result<Move, Error> {
    let spot = |text: &str| match token::split(text)?.as_slice() {
        [token::Token { kind: Kind::Cell(spot), .. }] => Ok(*spot),
        _ => Err(Error::about(Fault::NotOneMove, text)),
    };
    let (origin, target) = (from.map(spot).transpose()?.or(at(game)), spot(to)?);
    let outcome = origin.ok_or(Fault::NoOrigin).and_then(|origin| try_move(game, origin, target));
    outcome.map_err(|fault| {
        let text = from.map_or_else(|| to.to_owned(), |from| format!("{from}-{to}"));
        Error::about(fault, &text).during(game)
    })
}

/// Plays `phrases` up to the first fault.
pub(super) fn all(game: &mut Game, phrases: &[Phrase]) -> Result<(), Slip> {
    // A cell that has started a move and awaits its target.
    let mut started: Option<(Spot, Span)> = None;
    for &phrase in phrases {
        match (phrase, started.take()) {
            (Phrase::Broken(slip), _) => return Err(slip),
            (Phrase::Cell(to, span), Some((from, first))) => {
                let is_on_board = game.rules().cell(from.0, from.1).is_some();
                place(game, from, to, if is_on_board { span } else { first })?;
            }
            (Phrase::Cell(spot, span), None) => match at(game) {
                Some(from) if from != spot => _ = place(game, from, spot, span)?,
                _ => started = Some((spot, span)),
            },
            (Phrase::Pair(from, to, span) | Phrase::Aimed(from, to, span), waiting) => {
                if let Some((_, span)) = waiting.filter(|&(spot, _)| spot != from) {
                    return Err(unfinished(game, span));
                }
                place(game, from, to, span)?;
            }
        }
    }
    started.map_or(Ok(()), |(_, span)| Err(unfinished(game, span)))
}

fn at(game: &Game) -> Option<Spot> {
    game.position().at().map(|cell| (cell.column().into(), cell.row().into()))
}

/// A move was started and given no target. After the end, none would have helped.
fn unfinished(game: &Game, span: Span) -> Slip {
    Slip(game.position().end().map_or(Fault::NoTarget, |_| Fault::Illegal(Illegal::GameOver)), span)
}

fn place(game: &mut Game, from: Spot, to: Spot, span: Span) -> Result<Move, Slip> {
    try_move(game, from, to).map_err(|fault| Slip(fault, span))
}

fn try_move(game: &mut Game, from: Spot, to: Spot) -> Result<Move, Fault> {
    let cell = |(column, row): Spot| game.rules().cell(column, row);
    match cell(from).zip(cell(to)) {
        Some((from, to)) => game.play(from, to),
        None if game.position().end().is_some() => Err(Illegal::GameOver),
        None => Err(Illegal::OffBoard),
    }
    .map_err(Fault::Illegal)
}
