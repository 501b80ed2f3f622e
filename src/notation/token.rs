//! The tokens of a record: cells, numbers, directions, marks and other words.

use super::span::Span;
use crate::rules::{Direction, Glyph};

/// A column and a row as written, from 0. No board need have them.
pub(super) type Coordinates = (i32, i32);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum TokenKind {
    Cell(Coordinates),
    Number(u16),
    /// A direction in words, or `None` for a letter that names different ones in different languages.
    DirectionWord(Option<Direction>),
    Arrow(Direction),
    Dash,
    /// One of `: . ) * #`.
    Mark(u8),
    Word,
}

#[derive(Clone)]
pub(super) struct Token {
    pub kind: TokenKind,
    pub span: Span,
    /// Its letters and digits, in lower-case ASCII.
    pub letters: Vec<u8>,
    /// Whether it is only a part of a word, as in `b2!`, `(b2` or `b2b3`.
    pub is_embedded: bool,
    /// The judgement that follows it.
    pub glyph: Option<Glyph>,
}

impl Token {
    pub const fn is_cell(&self) -> bool {
        matches!(self.kind, TokenKind::Cell(_))
    }

    pub const fn is_direction(&self) -> bool {
        matches!(self.kind, TokenKind::Arrow(_) | TokenKind::DirectionWord(_))
    }

    /// Whether it is a `(`. That is a word, since a title or a remark may hold one too.
    pub fn opens_variation(&self) -> bool {
        matches!(*self.letters, [b'('])
    }

    /// Whether it holds a cell from `a1` to `f6` that passes `test`, also in a word such as `(b2` or `b2+`.
    pub fn mentions_cell(&self, test: impl Fn(Coordinates) -> bool) -> bool {
        let mut previous = b' ';
        self.letters.windows(2).any(|pair| {
            let starts_word = !std::mem::replace(&mut previous, pair[0]).is_ascii_alphanumeric();
            starts_word
                && matches!(pair, [b'a'..=b'f', b'1'..=b'6'])
                && test((i32::from(pair[0] - b'a'), i32::from(pair[1] - b'1')))
        })
    }
}

/// How many of `tokens` are cells.
pub(super) fn count_cells(tokens: &[Token]) -> usize {
    tokens.iter().filter(|token| token.is_cell()).count()
}

/// Whether any of `tokens` is, or holds, a cell from `a1` to `f6`.
pub(super) fn mention_a_cell(tokens: &[Token]) -> bool {
    tokens.iter().any(|token| token.mentions_cell(|_| true))
}

/// From the first of `tokens` to the last.
pub(super) fn span_of(tokens: &[Token]) -> Span {
    let whole = tokens.first().zip(tokens.last()).map(|(first, last)| first.span.through(last.span));
    whole.unwrap_or(Span { start: 0, end: 0, line: 1 })
}

/// Whether `word` is one of `list`, whose entries are parted by spaces. `stem-` matches any ending.
pub(super) fn is_listed(word: &[u8], list: &[u8]) -> bool {
    list.split(|&letter| letter == b' ').any(|entry| match entry {
        [stem @ .., b'-'] => word.starts_with(stem),
        _ => word == entry,
    })
}

/// The value of a run of digits, or the largest there is if it does not fit.
pub(super) fn number(digits: &[u8]) -> Option<u16> {
    let add = |sum: u16, digit: &u8| sum.saturating_mul(10).saturating_add(u16::from(digit - b'0'));
    (!digits.is_empty() && digits.iter().all(u8::is_ascii_digit)).then(|| digits.iter().fold(0, add))
}
