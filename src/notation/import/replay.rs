//! Plays written moves on a board.

use super::parser::{self, ParsedMove};
use crate::notation::error::FaultAt;
use crate::notation::span::Span;
use crate::notation::token::{Coordinates, TokenKind};
use crate::notation::{Error, Fault, lexer};
use crate::rules::{Game, Illegal, Move};

/// Plays one move as a record spells it: `d3`, `b3-d3` or `b3 2 right`. A refused move changes nothing.
pub fn play(game: &mut Game, text: &str) -> Result<Move, Error> {
    let parsed = parser::parse(&lexer::split(text)?);
    let result = match *parsed.as_slice() {
        [ParsedMove::Cell(to, span)] => match forced_cell(game) {
            Some(from) if from != to => place(game, from, to, span),
            _ => Err(unfinished(game, span)),
        },
        [ParsedMove::Cell(from, first), ParsedMove::Cell(to, last)] => {
            place(game, from, to, first.through(last))
        }
        [ParsedMove::Pair(from, to, span) | ParsedMove::Directed(from, to, span)] => {
            place(game, from, to, span)
        }
        [.., ParsedMove::Invalid(fault)] => Err(fault),
        _ => return Err(Error::quoting(Fault::NotOneMove, text)),
    };
    result.map_err(|fault| Error { line: None, span: None, ..fault.locate(text).with_move_number(game) })
}

/// Plays the move between two named cells. Only the first move needs `from`.
pub fn play_cells(game: &mut Game, from: Option<&str>, to: &str) -> Result<Move, Error> {
    let coordinates = |text: &str| match lexer::single(text)? {
        Some(TokenKind::Cell(cell)) => Ok(cell),
        _ => Err(Error::quoting(Fault::NotOneMove, text)),
    };
    let (origin, target) = (from.map(coordinates).transpose()?.or(forced_cell(game)), coordinates(to)?);
    let result = origin.ok_or(Fault::NoOrigin).and_then(|origin| try_move(game, origin, target));
    result.map_err(|fault| {
        let text = from.map_or_else(|| to.to_owned(), |from| format!("{from}-{to}"));
        Error::quoting(fault, &text).with_move_number(game)
    })
}

/// Plays `parsed` up to the first fault, and adds to `ends` where each move that it plays ends in the text.
pub(super) fn play_all(game: &mut Game, parsed: &[ParsedMove], ends: &mut Vec<usize>) -> Result<(), FaultAt> {
    // A cell that has started a move and awaits its target.
    let mut started: Option<(Coordinates, Span)> = None;
    for &item in parsed {
        let (from, to, span, blamed) = match (item, started.take(), forced_cell(game)) {
            (ParsedMove::Invalid(fault), ..) => return Err(fault),
            (ParsedMove::Cell(to, span), Some((from, first)), _) => {
                (from, to, span, game.rules().cell(from.0, from.1).map_or(first, |_| span))
            }
            (ParsedMove::Cell(to, span), None, Some(from)) if from != to => (from, to, span, span),
            (ParsedMove::Cell(cell, span), None, _) => {
                started = Some((cell, span));
                continue;
            }
            (ParsedMove::Pair(from, to, span) | ParsedMove::Directed(from, to, span), waiting, _) => {
                if let Some((_, span)) = waiting.filter(|&(cell, _)| cell != from) {
                    return Err(unfinished(game, span));
                }
                (from, to, span, span)
            }
        };
        place(game, from, to, blamed)?;
        ends.push(span.end);
    }
    started.map_or(Ok(()), |(_, span)| Err(unfinished(game, span)))
}

fn forced_cell(game: &Game) -> Option<Coordinates> {
    game.position().forced_cell().map(|cell| (cell.column().into(), cell.row().into()))
}

/// A move was started and given no target. After the end, none would have helped.
fn unfinished(game: &Game, span: Span) -> FaultAt {
    FaultAt(game.position().end().map_or(Fault::NoTarget, |_| Fault::Illegal(Illegal::GameOver)), span)
}

fn place(game: &mut Game, from: Coordinates, to: Coordinates, span: Span) -> Result<Move, FaultAt> {
    try_move(game, from, to).map_err(|fault| FaultAt(fault, span))
}

fn try_move(game: &mut Game, from: Coordinates, to: Coordinates) -> Result<Move, Fault> {
    let cell = |(column, row): Coordinates| game.rules().cell(column, row);
    match cell(from).zip(cell(to)) {
        Some((from, to)) => game.play(from, to),
        None if game.position().end().is_some() => Err(Illegal::GameOver),
        None => Err(Illegal::OffBoard),
    }
    .map_err(Fault::Illegal)
}
