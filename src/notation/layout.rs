//! Finds a record's rule set, and where its titles end and its moves begin.

use super::Fault;
use super::error::FaultAt;
use super::name::{self, Name};
use super::span::Span;
use super::token::{Token, TokenKind};
use crate::rules::RuleSet;

pub(super) struct Layout<'a> {
    pub rules: Option<RuleSet>,
    pub moves: &'a [Token],
}

/// One line that is not blank. It is never empty.
#[derive(Clone, Copy)]
struct Line<'a> {
    tokens: &'a [Token],
    /// Where it starts among the tokens of the whole text.
    offset: usize,
}

pub(super) fn find(tokens: &[Token]) -> Result<Layout<'_>, FaultAt> {
    let lines = lines(tokens);
    let mut named = None;
    for (index, line) in lines.iter().enumerate() {
        match (name::recognise(line.head()), named) {
            (Name::Other, _) => {}
            (_, Some(_)) => return Err(FaultAt(Fault::TwoGames, span(line.head()))),
            (Name::Invalid, None) => return Err(FaultAt(Fault::UnknownRules, span(line.head()))),
            (Name::Known(rules), None) => named = Some((index, rules)),
        }
    }
    let (above, below) = lines.split_at(named.map_or(0, |(index, _)| index));
    for line in above {
        if only_moves(line.tokens) {
            return Err(FaultAt(Fault::TwoGames, span(line.tokens)));
        }
        // "Room: B2" is a title, but "chess: e2 e4" is a game.
        if line.has_label() && only_moves(line.tail()) && cells(line.tail()) > 1 {
            return Err(FaultAt(Fault::UnknownRules, span(line.head())));
        }
    }
    let (name_line, rest) = match below.split_first() {
        Some((first, rest)) if named.is_some() => (Some(first), rest),
        _ => (None, below),
    };
    if let Some(line) = rest.iter().find(|line| line.has_label() && cells(line.tail()) > 0) {
        return Err(FaultAt(Fault::UnknownRules, span(line.head())));
    }

    let first_move = rest.iter().find(|line| cells(line.tokens) > 0);
    let moves = match (name_line, first_move) {
        (Some(line), _) if cells(line.tail()) > 0 => &tokens[line.end() - line.tail().len()..],
        (_, Some(line)) => &tokens[line.offset..],
        // With no move below it, what follows the name is not a title but a game gone wrong.
        (Some(line), None) => line.tail(),
        (None, None) => match lines.iter().find(|line| !without_full_stops(line.tokens).is_empty()) {
            Some(line) => return Err(FaultAt(Fault::NoGame, span(line.tokens))),
            None => &[],
        },
    };
    Ok(Layout { rules: named.map(|(_, rules)| rules), moves })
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

fn without_full_stops(mut tokens: &[Token]) -> &[Token] {
    while let [rest @ .., Token { kind: TokenKind::Mark(b'.'), .. }] = tokens {
        tokens = rest;
    }
    tokens
}

fn cells(tokens: &[Token]) -> usize {
    tokens.iter().filter(|token| matches!(token.kind, TokenKind::Cell(_))).count()
}

fn only_moves(tokens: &[Token]) -> bool {
    cells(tokens) > 0 && tokens.iter().all(|token| token.kind != TokenKind::Word)
}

fn span(tokens: &[Token]) -> Span {
    let whole = tokens.first().zip(tokens.last()).map(|(first, last)| first.span.through(last.span));
    whole.unwrap_or(Span { start: 0, end: 0, line: 1 })
}
