//! Finds where one study ends and the next starts: at a tag or a rule set's name after moves or a result, and at
//! moves after both.

use super::{layout, parser};
use crate::notation::char_class::{CharClass, FIELD_MARKS, classify};
use crate::notation::name::{self, Name};
use crate::notation::span::Span;
use crate::notation::token::{Token, TokenKind};

/// The most tokens of a name and its colon, as in `5x5-each-4-4-4:`.
const MAX_NAME_TOKENS: usize = 10;

/// What has been seen of the current study.
#[derive(Default)]
struct Seen {
    has_name: bool,
    has_moves: bool,
    /// The index of the token after its result.
    end: Option<usize>,
    /// The first tag below the name. It starts the next study if another name comes before any move.
    late_tag: Option<Span>,
    /// The cells on this line, and whether it has a word, both since the name.
    cells: usize,
    has_word: bool,
}

/// The tag or the name that starts each study but the first. `tokens` and `tags` are those of `plain`. Where
/// a single study is expected, moves after its result start none, and are refused with that result.
pub(super) fn find(plain: &str, tokens: &[Token], mut tags: &[Span], is_single: bool) -> Vec<Span> {
    let (mut starts, mut seen) = (Vec::new(), Seen::default());
    let (mut previous_end, mut name_end) = (0, 0);
    for index in 0..=tokens.len() {
        let (previous, token) = (tokens.get(index.wrapping_sub(1)), tokens.get(index));
        let starts_line = previous.zip(token).is_none_or(|(one, next)| one.span.line != next.span.line);
        let follows_word = index > name_end && previous.is_some_and(|token| token.kind == TokenKind::Word);
        if starts_line {
            seen.has_moves |= seen.cells > 0 && !seen.has_word;
            (seen.cells, seen.has_word) = (0, false);
        }
        while let [tag, rest @ ..] = tags
            && token.is_none_or(|token| tag.start < token.span.start)
        {
            let has_ended = seen.end.is_some_and(|end| end <= index);
            if has_ended
                || seen.has_moves && stands_apart(Span::new(previous_end, tag.start).of(plain), follows_word)
            {
                starts.push(*tag);
                seen = Seen::default();
            } else if seen.has_name {
                seen.late_tag.get_or_insert(*tag);
            }
            (tags, previous_end) = (rest, tag.end);
        }
        let Some(token) = token else { break };
        let gap = Span::new(previous_end, token.span.start).of(plain);
        let name_length = match token.kind {
            TokenKind::Word if starts_line => leading_name(&tokens[index..]),
            TokenKind::Word if !seen.has_word && stands_apart(gap, follows_word) => {
                inner_name(&tokens[index..])
            }
            _ => None,
        };
        if let Some(length) = name_length {
            if seen.has_name || seen.has_moves || seen.end.is_some() {
                starts.push(seen.late_tag.filter(|_| !seen.has_moves).unwrap_or(token.span));
            }
            (seen, name_end) = (Seen { has_name: true, ..Seen::default() }, index + length);
        } else if index >= name_end {
            if !is_single
                && seen.end == Some(index)
                && seen.has_moves
                && starts_line
                && starts_moves(&tokens[index..])
            {
                // A comment between the two is about the game to come.
                starts.push(Span::new(previous_end, token.span.end));
                seen = Seen::default();
            }
            if let Some(length) =
                parser::result_length(&tokens[index..]).filter(|_| !seen.has_word && stands_apart(gap, false))
            {
                seen.end = Some(index + length);
            } else if seen.end.is_some_and(|end| end <= index) && token.kind != TokenKind::Mark(b'.') {
                seen.end = None;
            }
            seen.add(token, previous);
        }
        previous_end = token.span.end;
    }
    starts
}

impl Seen {
    /// Above the rule set's name a title may hold cells, so there only a line that starts with a move counts.
    fn add(&mut self, token: &Token, previous: Option<&Token>) {
        self.cells += usize::from(token.is_cell());
        self.has_word |= token.kind == TokenKind::Word;
        let follows_count = matches!(previous, Some(Token { kind: TokenKind::Number(_), .. }));
        let ends_move = self.cells > 1 || self.cells == 1 && follows_count && token.is_direction();
        self.has_moves |=
            ends_move && !self.has_word || self.has_name && token.is_cell() && !token.is_embedded;
    }
}

fn starts_moves(tokens: &[Token]) -> bool {
    matches!(tokens, [first, ..] if first.is_cell())
        || matches!(tokens, [Token { kind: TokenKind::Number(1), .. }, _, cell, ..] if cell.is_cell())
}

/// Whether what comes after `gap` starts a line, or else is neither a field of a table nor part of a remark.
fn stands_apart(gap: &str, follows_word: bool) -> bool {
    gap.chars().any(|character| classify(character) == CharClass::LineEnd)
        || !follows_word && !gap.contains(FIELD_MARKS)
}

/// How many tokens the name takes that starts a line, if one does.
fn leading_name(tokens: &[Token]) -> Option<usize> {
    let line = tokens.iter().take_while(|token| token.span.line == tokens[0].span.line).count();
    name_length(layout::head(&tokens[..line]))
}

/// As [`leading_name`], within a line, where a name needs its colon.
fn inner_name(tokens: &[Token]) -> Option<usize> {
    let colon = tokens.iter().take(MAX_NAME_TOKENS).position(|token| token.kind == TokenKind::Mark(b':'))?;
    name_length(&tokens[..colon])
}

fn name_length(head: &[Token]) -> Option<usize> {
    (!matches!(name::recognise(head), Name::Other)).then_some(head.len())
}
