//! Groups tokens into moves and lone cells, with no regard yet to the board.

use super::Fault;
use super::error::Slip;
use super::token::{Kind, Span, Spot, Token};
use crate::rules::Direction;

#[derive(Clone, Copy)]
pub(super) enum Phrase {
    /// A cell of a path: a target, or the start of a move.
    Cell(Spot, Span),
    /// Both cells of a move.
    Pair(Spot, Spot, Span),
    /// A cell, and the target that a count of lines and a direction give.
    Aimed(Spot, Spot, Span),
    /// Where reading stopped. The moves before it are tried first, so that the earliest fault is told.
    Broken(Slip),
}

pub(super) fn group(tokens: &[Token]) -> Vec<Phrase> {
    let mut phrases = Vec::new();
    let (tokens, mut rest) = (without_result(tokens), 0);
    while rest < tokens.len() {
        let starts_row = rest == 0 || tokens[rest - 1].span.line != tokens[rest].span.line;
        match take(&tokens[rest..], starts_row, &mut phrases) {
            Ok(taken) => rest += taken,
            Err(slip) => {
                phrases.push(Phrase::Broken(slip));
                break;
            }
        }
    }
    as_rows(&phrases).unwrap_or(phrases)
}

fn kind(tokens: &[Token], index: usize) -> Option<Kind> {
    tokens.get(index).map(|token| token.kind)
}

/// How many tokens a result at the start of `tokens` takes up.
fn result(tokens: &[Token]) -> Option<usize> {
    match (kind(tokens, 0)?, kind(tokens, 1), kind(tokens, 2)) {
        (Kind::Mark(b'*'), ..) => Some(1),
        (Kind::Number(first @ 0..=1), Some(Kind::Dash), Some(Kind::Number(second))) => {
            (second == 1 - first).then_some(3)
        }
        _ => None,
    }
}

fn without_result(tokens: &[Token]) -> &[Token] {
    let end = tokens.iter().rposition(|token| token.kind != Kind::Mark(b'.')).map_or(0, |last| last + 1);
    let is_final = |&start: &usize| result(&tokens[start..end]) == Some(end - start);
    (end.saturating_sub(3)..end).find(is_final).map_or(tokens, |start| &tokens[..start])
}

/// Reads what `tokens` start with, and tells how many it used.
fn take(tokens: &[Token], starts_row: bool, phrases: &mut Vec<Phrase>) -> Result<usize, Slip> {
    let first = &tokens[0];
    if let Some(length) = result(tokens) {
        return Err(Slip(Fault::StrayWord, first.span.through(tokens[length - 1].span)));
    }
    let is_lead = |index| {
        matches!(kind(tokens, index), Some(Kind::Dash | Kind::Arrow(Direction::Right)))
            && matches!(kind(tokens, index + 1), Some(Kind::Cell(_)))
    };
    // A dash may follow a move's number, as in the Spanish "1.- b2".
    let with_lead = |length| Ok(length + usize::from(is_lead(length)));
    match (first.kind, kind(tokens, 1)) {
        (Kind::Cell(spot), _) if has_count(tokens) => {
            phrases.push(aimed(spot, tokens)?);
            Ok(3)
        }
        (Kind::Cell(spot), _) => chain(spot, tokens, phrases),
        (Kind::Number(_), Some(Kind::Mark(b'.' | b')'))) => with_lead(2),
        (Kind::Number(_), Some(Kind::Mark(b':'))) if starts_row => Ok(2),
        (Kind::Number(_), _) if starts_row => with_lead(1),
        (Kind::Mark(b'.'), _) => Ok(1),
        _ if starts_row && is_lead(0) => Ok(1),
        _ => Err(Slip(Fault::StrayWord, first.span)),
    }
}

/// Whether the cell that `tokens` start with is followed by a count of lines, and not a move's number.
fn has_count(tokens: &[Token]) -> bool {
    let [cell, Token { kind: Kind::Number(count), span, .. }, ..] = tokens else { return false };
    let same_row = cell.span.line == span.line;
    match kind(tokens, 2) {
        Some(Kind::Heading(_)) => true,
        Some(Kind::Arrow(_)) => same_row,
        Some(Kind::Mark(b'.' | b')')) => false,
        _ => same_row && (1..=3).contains(count) && result(&tokens[1..]).is_none(),
    }
}

fn aimed(from: Spot, tokens: &[Token]) -> Result<Phrase, Slip> {
    let through = |last: usize| tokens[0].span.through(tokens[last].span);
    match (kind(tokens, 1), kind(tokens, 2)) {
        (Some(Kind::Number(count)), Some(Kind::Arrow(direction) | Kind::Heading(Some(direction)))) => {
            let ((right, up), count) = (direction.step(), i32::from(count));
            Ok(Phrase::Aimed(from, (from.0 + right * count, from.1 + up * count), through(2)))
        }
        (_, Some(Kind::Heading(None))) => Err(Slip(Fault::UnclearDirection, through(2))),
        (_, Some(Kind::Word)) => Err(Slip(Fault::StrayWord, tokens[2].span)),
        _ => Err(Slip(Fault::NoDirection, through(1))),
    }
}

/// Reads a cell and those joined to it: two are a move, and any other number a path.
fn chain(first: Spot, tokens: &[Token], phrases: &mut Vec<Phrase>) -> Result<usize, Slip> {
    let (mut last, mut spot) = (0, first);
    phrases.push(Phrase::Cell(first, tokens[0].span));
    let outcome = loop {
        let Some(link @ Token { kind: Kind::Dash | Kind::Arrow(_), .. }) = tokens.get(last + 1) else {
            break Ok(last + 1);
        };
        let cell = tokens[last].span;
        if link.span.line != cell.line {
            break Ok(last + 1);
        }
        match tokens.get(last + 2) {
            Some(&Token { kind: Kind::Cell(next), span, .. }) if leads(link.kind, spot, next) => {
                phrases.push(Phrase::Cell(next, span));
                (last, spot) = (last + 2, next);
            }
            Some(&Token { kind: Kind::Cell(_), span, .. }) => {
                break Err(Slip(Fault::UnclearDirection, cell.through(span)));
            }
            Some(&Token { kind: Kind::Word, span, .. }) => break Err(Slip(Fault::StrayWord, span)),
            _ => break Err(Slip(Fault::NoTarget, cell.through(link.span))),
        }
    };
    if last == 2 && outcome.is_ok() {
        phrases.truncate(phrases.len() - 2);
        phrases.push(Phrase::Pair(first, spot, tokens[0].span.through(tokens[2].span)));
    }
    outcome
}

/// A dash or an arrow to the right means "and then". Any other arrow has to point the way.
fn leads(link: Kind, from: Spot, to: Spot) -> bool {
    match link {
        Kind::Arrow(direction) if direction != Direction::Right => {
            direction.step() == ((to.0 - from.0).signum(), (to.1 - from.1).signum())
        }
        _ => true,
    }
}

/// Each row as one move, if all hold two cells and some row starts where the one before it ended.
fn as_rows(phrases: &[Phrase]) -> Option<Vec<Phrase>> {
    let line = |phrase: &Phrase| match phrase {
        Phrase::Cell(_, span) | Phrase::Pair(.., span) | Phrase::Aimed(.., span) => Some(span.line),
        Phrase::Broken(_) => None,
    };
    let (mut rows, mut ended, mut linked) = (Vec::new(), None, false);
    for row in phrases.chunk_by(|one, next| line(one) == line(next)) {
        let (from, to, span) = match *row {
            [Phrase::Cell(from, first), Phrase::Cell(to, last)] => (from, to, first.through(last)),
            [Phrase::Pair(from, to, span)] => (from, to, span),
            [broken @ Phrase::Broken(_)] => {
                rows.push(broken);
                continue;
            }
            _ => return None,
        };
        linked |= ended.replace(to) == Some(from);
        rows.push(Phrase::Pair(from, to, span));
    }
    linked.then_some(rows)
}
