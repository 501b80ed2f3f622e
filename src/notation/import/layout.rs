//! Finds a record's rule set, and where its titles end and its moves begin.

use super::parser::{self, without_full_stops};
use super::spreadsheet::{self, Table};
use super::title;
use crate::notation::Fault;
use crate::notation::error::FaultAt;
use crate::notation::name::{self, Name};
use crate::notation::token::{Token, TokenKind, count_cells, span_of};
use crate::rules::RuleSet;

pub(super) struct Layout<'a> {
    /// The rule set whose name starts a line.
    pub rules: Option<RuleSet>,
    /// The lines above the moves, and the fields of a table that hold none.
    pub titles: Vec<&'a [Token]>,
    /// All that follows the titles.
    pub body: &'a [Token],
    /// What the columns of moves hold, if the body is a table with a header.
    pub table: Option<Table>,
}

/// A line that is not blank, or what follows the rule set's name on its line.
type Line<'a> = &'a [Token];

/// `tokens` are those of `text` from byte `from` on.
pub(super) fn find<'a>(text: &str, from: usize, tokens: &'a [Token]) -> Result<Layout<'a>, FaultAt> {
    let mut lines: Vec<Line> = tokens.chunk_by(|one, next| one.span.line == next.span.line).collect();
    let named = find_name(&lines)?;
    let (above, body) = lines.split_at_mut(named.map_or(0, |(index, _)| index));
    if named.is_some() {
        body[0] = tail(body[0]);
    }
    let start = first_line_of_moves(body);
    for line in above {
        check_above_name(line, start.is_some())?;
    }
    let rules = named.map(|(_, rules)| rules);
    let Some(start) = start else {
        // With no move below it, what follows the name is not a title but a game gone wrong.
        let moves = if named.is_some() { body[0] } else { &[] };
        let is_stray = |line: &&Line| {
            let tokens = without_full_stops(line);
            !tokens.is_empty() && parser::result_length(tokens) != Some(tokens.len())
        };
        return match body.iter().filter(|_| named.is_none()).find(is_stray) {
            Some(line) => Err(FaultAt(Fault::NoGame, span_of(line))),
            None => Ok(Layout { rules, titles: Vec::new(), body: moves, table: None }),
        };
    };

    let mut titles = body[..start].to_vec();
    let offset = tokens.partition_point(|token| token.span.start < span_of(body[start]).start);
    let (moves, follows_name) = (&tokens[offset..], named.is_some() && start == 0);
    if !follows_name && let table @ Some(_) = spreadsheet::read(text, from, moves, &mut titles) {
        return Ok(Layout { rules, titles, body: moves, table });
    }
    let rest = &body[start + usize::from(follows_name)..];
    match rest.iter().find(|line| has_label(line) && count_cells(tail(line)) > 0) {
        Some(line) => Err(FaultAt(Fault::UnknownRules, span_of(head(line)))),
        None => Ok(Layout { rules, titles, body: moves, table: None }),
    }
}

/// The rule set whose name starts a line, with that line's index.
fn find_name(lines: &[Line]) -> Result<Option<(usize, RuleSet)>, FaultAt> {
    let mut named = None;
    for (index, line) in lines.iter().enumerate() {
        match (name::recognise(head(line)), named) {
            (Name::Other, _) => {}
            (_, Some(_)) => return Err(FaultAt(Fault::TwoGames, span_of(head(line)))),
            (Name::Invalid, None) => return Err(FaultAt(Fault::UnknownRules, span_of(head(line)))),
            (Name::Known(rules), None) => named = Some((index, rules)),
        }
    }
    Ok(named)
}

/// Refuses a line above the rule set's name that holds moves, and not just a title's cell.
fn check_above_name(line: Line, has_moves_below: bool) -> Result<(), FaultAt> {
    // "Room: B2" is a title, but "chess: e2 e4" is a game.
    if has_label(line) && only_moves(tail(line)) && count_cells(tail(line)) > 1 {
        return Err(FaultAt(Fault::UnknownRules, span_of(head(line))));
    }
    let first_word = line.iter().position(|token| token.kind == TokenKind::Word);
    let counted = &line[..first_word.filter(|_| has_moves_below).unwrap_or(line.len())];
    if only_moves(line) || count_cells(counted) > 1 {
        return Err(FaultAt(Fault::TwoGames, span_of(line)));
    }
    Ok(())
}

/// The index of the first line that holds a move, or may. Each line is judged by the moves below it.
fn first_line_of_moves(lines: &[Line]) -> Option<usize> {
    let (mut first_line, mut first_cell) = (None, None);
    for (index, line) in lines.iter().enumerate().rev() {
        let (mut leading_cell, mut holds_move, mut board_cells) = (None, only_moves(line), 0);
        for token in *line {
            let TokenKind::Cell(cell) = token.kind else { continue };
            leading_cell = leading_cell.or(Some(cell));
            // Two cells of a board are a move even among words, and marked or run together.
            board_cells += usize::from(token.mentions_cell(|_| true));
            holds_move |= !token.is_embedded || board_cells == 2;
        }
        if holds_move || title::may_hold_move(line, first_cell) {
            (first_line, first_cell) = (Some(index), leading_cell.or(first_cell));
        }
    }
    first_line
}

fn colon(line: Line) -> Option<usize> {
    line.iter().position(|token| token.kind == TokenKind::Mark(b':'))
}

/// Where a name would stand: before the colon, or else alone.
pub(super) fn head(line: Line) -> Line {
    colon(line).map_or_else(|| without_full_stops(line), |colon| &line[..colon])
}

/// What follows the colon.
fn tail(line: Line) -> Line {
    colon(line).map_or(&[], |colon| &line[colon + 1..])
}

/// Whether `line` starts with one word, hyphens and all, and a colon.
fn has_label(line: Line) -> bool {
    let hyphenated = head(line).windows(2).all(|pair| pair.iter().any(|token| token.kind == TokenKind::Dash));
    colon(line).is_some() && hyphenated && head(line).iter().any(|token| token.kind == TokenKind::Word)
}

fn only_moves(tokens: &[Token]) -> bool {
    count_cells(tokens) > 0 && tokens.iter().all(|token| token.kind != TokenKind::Word)
}
