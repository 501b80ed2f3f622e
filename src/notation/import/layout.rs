//! Finds a record's rule set, and where its titles end and its moves begin.

use super::spreadsheet::{self, Table};
use super::title;
use crate::notation::error::FaultAt;
use crate::notation::name::{self, Name};
use crate::notation::token::{Token, TokenKind, count_cells, span_of};
use crate::notation::{Fault, parser};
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
#[derive(Clone, Copy)]
struct Line<'a> {
    tokens: &'a [Token],
    /// Where it starts among the tokens of the whole text.
    offset: usize,
}

/// `tokens` are those of `text` from byte `from` on.
pub(super) fn find<'a>(text: &str, from: usize, tokens: &'a [Token]) -> Result<Layout<'a>, FaultAt> {
    let mut lines = lines(tokens);
    let named = find_name(&lines)?;
    let (above, body) = lines.split_at_mut(named.map_or(0, |(index, _)| index));
    if named.is_some() {
        body[0] = Line { tokens: body[0].tail(), offset: body[0].end() - body[0].tail().len() };
    }
    let start = first_line_of_moves(body);
    for line in above {
        check_above_name(*line, start.is_some())?;
    }
    let rules = named.map(|(_, rules)| rules);
    let Some(start) = start else {
        // With no move below it, what follows the name is not a title but a game gone wrong.
        let moves = if named.is_some() { body[0].tokens } else { &[] };
        let is_stray = |line: &&Line| {
            let tokens = without_full_stops(line.tokens);
            !tokens.is_empty() && parser::result_length(tokens) != Some(tokens.len())
        };
        return match body.iter().filter(|_| named.is_none()).find(is_stray) {
            Some(line) => Err(FaultAt(Fault::NoGame, span_of(line.tokens))),
            None => Ok(Layout { rules, titles: Vec::new(), body: moves, table: None }),
        };
    };

    let mut titles = body[..start].iter().map(|line| line.tokens).collect();
    let (moves, follows_name) = (&tokens[body[start].offset..], named.is_some() && start == 0);
    if !follows_name && let table @ Some(_) = spreadsheet::read(text, from, moves, &mut titles) {
        return Ok(Layout { rules, titles, body: moves, table });
    }
    let rest = &body[start + usize::from(follows_name)..];
    match rest.iter().find(|line| line.has_label() && count_cells(line.tail()) > 0) {
        Some(line) => Err(FaultAt(Fault::UnknownRules, span_of(line.head()))),
        None => Ok(Layout { rules, titles, body: moves, table: None }),
    }
}

/// The rule set whose name starts a line, with that line's index.
fn find_name(lines: &[Line]) -> Result<Option<(usize, RuleSet)>, FaultAt> {
    let mut named = None;
    for (index, line) in lines.iter().enumerate() {
        match (name::recognise(line.head()), named) {
            (Name::Other, _) => {}
            (_, Some(_)) => return Err(FaultAt(Fault::TwoGames, span_of(line.head()))),
            (Name::Invalid, None) => return Err(FaultAt(Fault::UnknownRules, span_of(line.head()))),
            (Name::Known(rules), None) => named = Some((index, rules)),
        }
    }
    Ok(named)
}

/// Refuses a line above the rule set's name that holds moves, and not just a title's cell.
fn check_above_name(line: Line, has_moves_below: bool) -> Result<(), FaultAt> {
    // "Room: B2" is a title, but "chess: e2 e4" is a game.
    if line.has_label() && only_moves(line.tail()) && count_cells(line.tail()) > 1 {
        return Err(FaultAt(Fault::UnknownRules, span_of(line.head())));
    }
    let first_word = line.tokens.iter().position(|token| token.kind == TokenKind::Word);
    let counted = &line.tokens[..first_word.filter(|_| has_moves_below).unwrap_or(line.tokens.len())];
    if only_moves(line.tokens) || count_cells(counted) > 1 {
        return Err(FaultAt(Fault::TwoGames, span_of(line.tokens)));
    }
    Ok(())
}

/// The index of the first line that holds a move, or may. Each line is judged by the moves below it.
fn first_line_of_moves(lines: &[Line]) -> Option<usize> {
    let (mut first_line, mut first_cell) = (None, None);
    for (index, line) in lines.iter().enumerate().rev() {
        let (mut leading_cell, mut holds_move, mut board_cells) = (None, only_moves(line.tokens), 0);
        for token in line.tokens {
            let TokenKind::Cell(cell) = token.kind else { continue };
            leading_cell = leading_cell.or(Some(cell));
            // Two cells of a board are a move even among words, and marked or run together.
            board_cells += usize::from(token.mentions_cell(|_| true));
            holds_move |= !token.is_embedded || board_cells == 2;
        }
        if holds_move || title::may_hold_move(line.tokens, first_cell) {
            (first_line, first_cell) = (Some(index), leading_cell.or(first_cell));
        }
    }
    first_line
}

fn lines(tokens: &[Token]) -> Vec<Line<'_>> {
    let mut lines: Vec<Line> = Vec::new();
    for tokens in tokens.chunk_by(|one, next| one.span.line == next.span.line) {
        lines.push(Line { tokens, offset: lines.last().map_or(0, |line| line.end()) });
    }
    lines
}

impl<'a> Line<'a> {
    const fn end(self) -> usize {
        self.offset + self.tokens.len()
    }

    fn colon(self) -> Option<usize> {
        self.tokens.iter().position(|token| token.kind == TokenKind::Mark(b':'))
    }

    /// Where a name would stand: before the colon, or else alone.
    fn head(self) -> &'a [Token] {
        self.colon().map_or_else(|| without_full_stops(self.tokens), |colon| &self.tokens[..colon])
    }

    /// What follows the colon.
    fn tail(self) -> &'a [Token] {
        self.colon().map_or(&[], |colon| &self.tokens[colon + 1..])
    }

    /// Whether it starts with one word, hyphens and all, and a colon.
    fn has_label(self) -> bool {
        let head = self.head();
        let hyphenated = head.windows(2).all(|pair| pair.iter().any(|token| token.kind == TokenKind::Dash));
        self.colon().is_some() && hyphenated && head.iter().any(|token| token.kind == TokenKind::Word)
    }
}

/// Where a name would stand on a `line`.
pub(super) fn head(line: &[Token]) -> &[Token] {
    Line { tokens: line, offset: 0 }.head()
}

fn without_full_stops(mut tokens: &[Token]) -> &[Token] {
    while let [rest @ .., Token { kind: TokenKind::Mark(b'.'), .. }] = tokens {
        tokens = rest;
    }
    tokens
}

fn only_moves(tokens: &[Token]) -> bool {
    count_cells(tokens) > 0 && tokens.iter().all(|token| token.kind != TokenKind::Word)
}
