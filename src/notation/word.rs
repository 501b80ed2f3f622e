//! Tells what each word is: a cell, several cells, a number, a direction or none of these.

use super::char_class::{CharClass, FIELD_MARKS, classify};
use super::span::Span;
use super::token::{Token, TokenKind, is_listed, number};
use crate::rules::{Direction, Glyph};

/// Classifies the words among the `tokens` of `text`, and turns the judgement marks of moves into glyphs.
pub(super) fn classify_all(text: &str, tokens: Vec<Token>) -> Vec<Token> {
    let mut classified: Vec<Token> = Vec::with_capacity(tokens.len());
    // Whether a cell has come since the last word. Otherwise a `(` opens no variation.
    let mut follows_move = false;
    for token in tokens {
        let count = classified.len();
        let is_bracketed = |last: &Token| last.opens_variation() && last.span.end == token.span.start;
        match classified.as_mut_slice() {
            [.., whole, point] if is_decimal(whole, point, &token) => {
                whole.span.end = token.span.end;
                classified.pop();
            }
            _ if token.kind != TokenKind::Word || token.opens_variation() => classified.push(token),
            [.., last] if is_judgement_of(last, &token, text) => last.glyph = glyph(&token.letters),
            [.., last] if is_bracketed(last) && !follows_move => {
                last.letters.extend_from_slice(&token.letters);
                last.span.end = token.span.end;
            }
            before => {
                let is_bracketed = before.last().is_some_and(is_bracketed);
                let glyph = glyph(&token.letters[without_judgement(&token.letters).len()..]);
                push_word(text, token, &mut classified);
                if let Some(first) = classified.get_mut(count) {
                    first.is_embedded |= is_bracketed;
                    follows_move = first.is_cell() || follows_move && first.kind != TokenKind::Word;
                }
                if let Some(last) = classified.last_mut() {
                    last.glyph = glyph;
                }
            }
        }
    }
    classified
}

/// Of three marks or more, the first two count.
fn glyph(marks: &[u8]) -> Option<Glyph> {
    Glyph::from_symbol(marks.get(..2).unwrap_or(marks))
}

fn without_judgement(mut letters: &[u8]) -> &[u8] {
    while let [rest @ .., b'!' | b'?'] = letters {
        letters = rest;
    }
    letters
}

/// Whether `word` is a mark such as `!?` for the move that ends with `last`. Question marks alone in another field of
/// a table may stand for a forgotten move.
fn is_judgement_of(last: &Token, word: &Token, text: &str) -> bool {
    let is_in_field = !Span::new(last.span.end, word.span.start).of(text).contains(FIELD_MARKS);
    without_judgement(&word.letters).is_empty()
        && (last.is_cell() || last.is_direction())
        && last.span.line == word.span.line
        && (is_in_field || word.letters.contains(&b'!'))
}

/// Pushes `word` with its kind, or its parts if it is like `2up`, `b3!` or `b2b3`.
fn push_word(text: &str, word: Token, tokens: &mut Vec<Token>) {
    let letters = without_judgement(&word.letters);
    let part = |kind, letters: &[u8], span| Token {
        kind,
        span,
        letters: letters.to_vec(),
        is_embedded: letters.len() < word.letters.len(),
        glyph: None,
    };
    if let Some(kind) = direction_word(letters) {
        return tokens.push(part(kind, letters, word.span));
    }
    if let [count @ b'0'..=b'9', rest @ ..] = letters
        && let Some(kind) = direction_word(rest)
    {
        tokens.push(part(TokenKind::Number(u16::from(count - b'0')), &[*count], word.span));
        return tokens.push(part(kind, rest, word.span));
    }
    let parts = || letters.chunk_by(|_, next| next.is_ascii_digit());
    if letters.is_empty() || parts().any(|part| cell(part).is_none()) {
        return tokens
            .push(Token { kind: number(&word.letters).map_or(TokenKind::Word, TokenKind::Number), ..word });
    }
    // Cells that are run together are joined as by a dash, so that two are one move.
    let mut rest = word.span;
    for letters in parts() {
        let span = Span { end: after_letters(text, rest, letters.len()), ..rest };
        if rest.start > word.span.start {
            tokens.push(part(TokenKind::Dash, &[], Span { end: rest.start, ..rest }));
        }
        tokens.push(part(cell(letters).unwrap_or(TokenKind::Word), letters, span));
        rest.start = span.end;
    }
}

/// The offset in `text` of the letter that follows the first `count` of `span`, or else the span's end.
fn after_letters(text: &str, span: Span, count: usize) -> usize {
    let characters = text.get(span.start..span.end).unwrap_or_default().char_indices();
    let mut letters = characters.filter(|&(_, character)| classify(character) != CharClass::Invisible);
    letters.nth(count).map_or(span.end, |(offset, _)| span.start + offset)
}

/// Whether these spell a whole number as some spreadsheets do: `2.0`.
fn is_decimal(whole: &Token, point: &Token, fraction: &Token) -> bool {
    matches!((whole.kind, point.kind), (TokenKind::Number(_), TokenKind::Mark(b'.')))
        && fraction.span.start == whole.span.end + 1
        && number(&fraction.letters) == Some(0)
}

fn cell(letters: &[u8]) -> Option<TokenKind> {
    let (column, digits) = letters.split_first()?;
    let row = number(digits).filter(|_| column.is_ascii_lowercase() && digits.len() <= 2)?;
    Some(TokenKind::Cell((i32::from(column - b'a'), i32::from(row) - 1)))
}

fn direction_word(letters: &[u8]) -> Option<TokenKind> {
    const WORDS: [(Option<Direction>, &[u8]); 5] = [
        (Some(Direction::Up), b"up arriba cima haut n"),
        (Some(Direction::Down), b"down abajo baixo bas s"),
        (Some(Direction::Left), b"left izquierda esquerda gauche w o"),
        (Some(Direction::Right), b"right derecha direita droite e"),
        // Left or leste; down, derecha, direita or droite.
        (None, b"l d"),
    ];
    let (direction, _) = WORDS.iter().find(|(_, words)| is_listed(letters, words))?;
    Some(TokenKind::DirectionWord(*direction))
}
