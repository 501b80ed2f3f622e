//! Splits text into cells, numbers, directions, marks and other words.

use super::char_class::{CharClass, classify};
use super::span::Span;
use super::{Error, Fault, MAX_TEXT_BYTES};
use crate::rules::Direction;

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

pub(super) struct Token {
    pub kind: TokenKind,
    pub span: Span,
    /// Its letters and digits, as [`CharClass::Letter`] gives them.
    pub letters: Vec<u8>,
}

/// The tokens of `text`, less its comments.
pub(super) fn split(text: &str) -> Result<Vec<Token>, Error> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Fault::TooLong.into());
    }
    let mut tokens: Vec<Token> = Vec::new();
    let (mut line, mut in_comment) = (1, false);
    let (mut previous, mut after_return) = (CharClass::LineEnd, false);
    for (start, character) in text.char_indices() {
        let span = Span { start, end: start + character.len_utf8(), line };
        let class = match classify(character) {
            CharClass::Mark(b'#') if is_failed_formula(text, start) => CharClass::Letter(b'?'),
            class => class,
        };
        let last = tokens.last_mut().filter(|token| token.span.line == line);
        match (class, last) {
            (CharClass::LineEnd, _) => {
                line += usize::from(!(after_return && character == '\n'));
                in_comment = false;
            }
            _ if in_comment => {}
            (CharClass::Mark(b'#'), None) => in_comment = true,
            (CharClass::Invisible, Some(last)) if last.span.end == start => last.span.end = span.end,
            (CharClass::Invisible | CharClass::Separator, _) => {}
            (_, last) => match last.and_then(|last| last.extend(previous, class).then_some(last)) {
                Some(last) => last.span.end = span.end,
                None => tokens.push(Token::new(class, span)),
            },
        }
        after_return = character == '\r';
        if class != CharClass::Invisible {
            previous = class;
        }
    }
    Ok(classify_words(tokens))
}

/// The kind of the token in `text`, if there is exactly one.
pub(super) fn single(text: &str) -> Result<Option<TokenKind>, Error> {
    Ok(if let [token] = split(text)?.as_slice() { Some(token.kind) } else { None })
}

/// Whether a spreadsheet error such as `#REF!` or `#N/A` starts here. As a comment, such a row's move would be lost.
fn is_failed_formula(text: &str, start: usize) -> bool {
    let rest = &text.as_bytes()[start..];
    let Some(end) = rest.iter().take(16).position(|byte| b",;\t\"\r\n ".contains(byte)) else { return false };
    matches!(rest[..end], [_, _, _, .., b'!' | b'?'] | [_, b'N', b'/', _])
        && !rest[..end].iter().any(u8::is_ascii_lowercase)
        && b",;\t\"".contains(&rest[end])
}

impl Token {
    fn new(class: CharClass, span: Span) -> Self {
        let (kind, letters) = match class {
            CharClass::Letter(letter) => (TokenKind::Word, vec![letter]),
            CharClass::Arrow(direction) => (TokenKind::Arrow(direction), Vec::new()),
            CharClass::Mark(mark) => (TokenKind::Mark(mark), Vec::new()),
            _ => (TokenKind::Dash, Vec::new()),
        };
        Self { kind, span, letters }
    }

    /// Appends a character of `class` if it continues this token, as in a word, `--`, `->` or `<=`.
    fn extend(&mut self, previous: CharClass, class: CharClass) -> bool {
        const LEFT: TokenKind = TokenKind::Arrow(Direction::Left);
        let is_shaft = self.kind == TokenKind::Dash || self.letters == b"=" || self.letters == b"==";
        match class {
            _ if previous == CharClass::Separator => return false,
            CharClass::Arrow(Direction::Right) if is_shaft => self.kind = TokenKind::Arrow(Direction::Right),
            CharClass::Dash if self.kind == TokenKind::Dash => {}
            CharClass::Dash | CharClass::Letter(b'=') if self.kind == LEFT => {}
            CharClass::Letter(b'=') if !is_shaft => return false,
            CharClass::Letter(letter) if self.kind == TokenKind::Word => self.letters.push(letter),
            _ => return false,
        }
        true
    }
}

/// Classifies each word, and splits one like `2up` in two.
fn classify_words(tokens: Vec<Token>) -> Vec<Token> {
    let mut named: Vec<Token> = Vec::with_capacity(tokens.len());
    for mut token in tokens {
        if let [.., whole, point] = named.as_mut_slice()
            && is_decimal(whole, point, &token)
        {
            whole.span.end = token.span.end;
            named.pop();
            continue;
        }
        if token.kind == TokenKind::Word {
            token.kind = match token.letters.as_slice() {
                [count @ b'0'..=b'9', rest @ ..] if direction_word(rest).is_some() => {
                    let kind = TokenKind::Number(u16::from(count - b'0'));
                    named.push(Token { kind, span: token.span, letters: Vec::new() });
                    direction_word(rest)
                }
                letters => cell(letters)
                    .or_else(|| number(letters).map(TokenKind::Number))
                    .or(direction_word(letters)),
            }
            .unwrap_or(TokenKind::Word);
        }
        named.push(token);
    }
    named
}

/// Whether these spell a whole number as some spreadsheets do: `2.0`.
fn is_decimal(whole: &Token, point: &Token, fraction: &Token) -> bool {
    matches!((whole.kind, point.kind), (TokenKind::Number(_), TokenKind::Mark(b'.')))
        && fraction.span.start == whole.span.end + 1
        && number(&fraction.letters) == Some(0)
}

/// The value of a run of digits, or the largest there is if it does not fit.
pub(super) fn number(digits: &[u8]) -> Option<u16> {
    let add = |sum: u16, digit: &u8| sum.saturating_mul(10).saturating_add(u16::from(digit - b'0'));
    (!digits.is_empty() && digits.iter().all(u8::is_ascii_digit)).then(|| digits.iter().fold(0, add))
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
    let has_it = |words: &[u8]| words.split(|&letter| letter == b' ').any(|word| word == letters);
    WORDS.iter().find(|(_, words)| has_it(words)).map(|&(direction, _)| TokenKind::DirectionWord(direction))
}
