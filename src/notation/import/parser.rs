//! Groups tokens into moves and lone cells, with no regard yet to the board.

use crate::notation::Fault;
use crate::notation::error::FaultAt;
use crate::notation::span::Span;
use crate::notation::token::{Coordinates, Token, TokenKind};
use crate::rules::Direction;

/// A move as it is written, or one cell of a path.
#[derive(Clone, Copy)]
pub(super) enum ParsedMove {
    /// A cell of a path: a target, or the start of a move.
    Cell(Coordinates, Span),
    /// Both cells of a move.
    Pair(Coordinates, Coordinates, Span),
    /// A cell, and the target that a count of lines and a direction give.
    Directed(Coordinates, Coordinates, Span),
    /// Where reading stopped. The moves before it are tried first, so that the earliest fault is reported.
    Invalid(FaultAt),
}

pub(super) fn parse(tokens: &[Token]) -> Vec<ParsedMove> {
    let mut parsed = Vec::new();
    let (tokens, mut rest) = (without_result(tokens), 0);
    while rest < tokens.len() {
        let starts_row = rest == 0 || tokens[rest - 1].span.line != tokens[rest].span.line;
        match parse_next(&tokens[rest..], starts_row, &mut parsed) {
            Ok(taken) => rest += taken,
            Err(fault) => {
                parsed.push(ParsedMove::Invalid(fault));
                break;
            }
        }
    }
    as_rows(&parsed).unwrap_or(parsed)
}

fn kind(tokens: &[Token], index: usize) -> Option<TokenKind> {
    tokens.get(index).map(|token| token.kind)
}

/// How many tokens a result at the start of `tokens` takes up.
pub(super) fn result_length(tokens: &[Token]) -> Option<usize> {
    match (kind(tokens, 0)?, kind(tokens, 1), kind(tokens, 2)) {
        (TokenKind::Mark(b'*'), ..) => Some(1),
        (TokenKind::Number(first @ 0..=1), Some(TokenKind::Dash), Some(TokenKind::Number(second))) => {
            (second == 1 - first).then_some(3)
        }
        _ => None,
    }
}

pub(super) fn without_full_stops(tokens: &[Token]) -> &[Token] {
    &tokens[..tokens.iter().rposition(|token| token.kind != TokenKind::Mark(b'.')).map_or(0, |last| last + 1)]
}

fn without_result(tokens: &[Token]) -> &[Token] {
    let end = without_full_stops(tokens).len();
    let is_final = |&start: &usize| result_length(&tokens[start..end]) == Some(end - start);
    (end.saturating_sub(3)..end).find(is_final).map_or(tokens, |start| &tokens[..start])
}

/// Reads what `tokens` start with, and returns how many it used.
fn parse_next(tokens: &[Token], starts_row: bool, parsed: &mut Vec<ParsedMove>) -> Result<usize, FaultAt> {
    let first = &tokens[0];
    if let Some(length) = result_length(tokens) {
        return Err(FaultAt(Fault::StrayWord, first.span.through(tokens[length - 1].span)));
    }
    let is_bullet = |index| {
        matches!(kind(tokens, index), Some(TokenKind::Dash | TokenKind::Arrow(Direction::Right)))
            && matches!(kind(tokens, index + 1), Some(TokenKind::Cell(_)))
    };
    // A dash may follow a move's number, as in the Spanish "1.- b2".
    let with_bullet = |length| Ok(length + usize::from(is_bullet(length)));
    match (first.kind, kind(tokens, 1)) {
        (TokenKind::Cell(cell), _) if has_count(tokens) => {
            parsed.push(directed_move(cell, tokens)?);
            Ok(3)
        }
        (TokenKind::Cell(cell), _) => parse_chain(cell, tokens, parsed),
        (TokenKind::Number(_), Some(TokenKind::Mark(b'.' | b')'))) => with_bullet(2),
        (TokenKind::Number(_), Some(TokenKind::Mark(b':'))) if starts_row => Ok(2),
        (TokenKind::Number(_), _) if starts_row => with_bullet(1),
        (TokenKind::Mark(b'.'), _) => Ok(1),
        _ if starts_row && is_bullet(0) => Ok(1),
        _ => Err(FaultAt(Fault::StrayWord, first.span)),
    }
}

/// Whether the cell that `tokens` start with is followed by a count of lines, and not a move's number.
fn has_count(tokens: &[Token]) -> bool {
    let [cell, Token { kind: TokenKind::Number(count), span, .. }, ..] = tokens else { return false };
    let same_row = cell.span.line == span.line;
    match kind(tokens, 2) {
        Some(TokenKind::DirectionWord(_)) => true,
        Some(TokenKind::Arrow(_)) => same_row,
        Some(TokenKind::Mark(b'.' | b')')) => false,
        _ => same_row && (1..=3).contains(count) && result_length(&tokens[1..]).is_none(),
    }
}

fn directed_move(from: Coordinates, tokens: &[Token]) -> Result<ParsedMove, FaultAt> {
    let through = |last: usize| tokens[0].span.through(tokens[last].span);
    match (kind(tokens, 1), kind(tokens, 2)) {
        (
            Some(TokenKind::Number(count)),
            Some(TokenKind::Arrow(direction) | TokenKind::DirectionWord(Some(direction))),
        ) => {
            let ((right, up), count) = (direction.delta(), i32::from(count));
            Ok(ParsedMove::Directed(from, (from.0 + right * count, from.1 + up * count), through(2)))
        }
        (_, Some(TokenKind::DirectionWord(None))) => Err(FaultAt(Fault::UnclearDirection, through(2))),
        (_, Some(TokenKind::Word)) => Err(FaultAt(Fault::StrayWord, tokens[2].span)),
        _ => Err(FaultAt(Fault::NoDirection, through(1))),
    }
}

/// Reads a cell and those joined to it: two are a move, and any other number a path.
fn parse_chain(first: Coordinates, tokens: &[Token], parsed: &mut Vec<ParsedMove>) -> Result<usize, FaultAt> {
    let (mut last, mut cell) = (0, first);
    parsed.push(ParsedMove::Cell(first, tokens[0].span));
    let result = loop {
        let Some(link @ Token { kind: TokenKind::Dash | TokenKind::Arrow(_), .. }) = tokens.get(last + 1)
        else {
            break Ok(last + 1);
        };
        let previous = tokens[last].span;
        if link.span.line != previous.line {
            break Ok(last + 1);
        }
        match tokens.get(last + 2) {
            Some(&Token { kind: TokenKind::Cell(next), span, .. })
                if is_valid_link(link.kind, cell, next) =>
            {
                parsed.push(ParsedMove::Cell(next, span));
                (last, cell) = (last + 2, next);
            }
            Some(&Token { kind: TokenKind::Cell(_), span, .. }) => {
                break Err(FaultAt(Fault::UnclearDirection, previous.through(span)));
            }
            Some(&Token { kind: TokenKind::Word, span, .. }) => break Err(FaultAt(Fault::StrayWord, span)),
            _ => break Err(FaultAt(Fault::NoTarget, previous.through(link.span))),
        }
    };
    if last == 2 && result.is_ok() {
        parsed.truncate(parsed.len() - 2);
        parsed.push(ParsedMove::Pair(first, cell, tokens[0].span.through(tokens[2].span)));
    }
    result
}

/// A dash or an arrow to the right means "and then". Any other arrow has to point the way.
fn is_valid_link(link: TokenKind, from: Coordinates, to: Coordinates) -> bool {
    match link {
        TokenKind::Arrow(direction) if direction != Direction::Right => {
            direction.delta() == ((to.0 - from.0).signum(), (to.1 - from.1).signum())
        }
        _ => true,
    }
}

/// Each row as one move, if all hold two cells and some row starts where the one before it ended.
fn as_rows(parsed: &[ParsedMove]) -> Option<Vec<ParsedMove>> {
    use ParsedMove::{Cell, Directed, Invalid, Pair};
    let line = |item: &ParsedMove| match item {
        Cell(_, span) | Pair(.., span) | Directed(.., span) => Some(span.line),
        Invalid(_) => None,
    };
    let (mut rows, mut ended, mut linked) = (Vec::new(), None, false);
    for row in parsed.chunk_by(|one, next| line(one) == line(next)) {
        let (from, to, span) = match *row {
            [Cell(from, first), Cell(to, last)] => (from, to, first.through(last)),
            [Pair(from, to, span)] => (from, to, span),
            [invalid @ Invalid(_)] => {
                rows.push(invalid);
                continue;
            }
            _ => return None,
        };
        linked |= ended.replace(to) == Some(from);
        rows.push(Pair(from, to, span));
    }
    linked.then_some(rows)
}
