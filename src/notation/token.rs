//! Splits text into cells, numbers, directions, marks and other words.

use super::glyph::{Glyph, classify};
use super::{Error, Fault, LIMIT};
use crate::rules::Direction;

/// A stretch of the text, in bytes, and the line on which it starts.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub start: usize,
    pub end: usize,
    pub line: usize,
}

impl Span {
    /// From the start of this one to the end of `last`.
    pub const fn through(self, last: Self) -> Self {
        Self { end: last.end, ..self }
    }
}

/// A column and a row as written, from 0. No board need have them.
pub(super) type Spot = (i32, i32);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Cell(Spot),
    Number(u16),
    /// A direction in words, or `None` for a letter that names different ones in different languages.
    Heading(Option<Direction>),
    Arrow(Direction),
    Dash,
    /// One of `: . ) * #`.
    Mark(u8),
    Word,
}

pub(super) struct Token {
    pub kind: Kind,
    pub span: Span,
    /// Its letters and digits, as [`Glyph::Letter`] gives them.
    pub letters: Vec<u8>,
}

/// The tokens of `text`, less its comments.
pub(super) fn split(text: &str) -> Result<Vec<Token>, Error> {
    if text.len() > LIMIT {
        return Err(Fault::TooLong.into());
    }
    let mut tokens: Vec<Token> = Vec::new();
    let (mut line, mut in_comment) = (1, false);
    let (mut previous, mut after_return) = (Glyph::LineEnd, false);
    for (start, character) in text.char_indices() {
        let span = Span { start, end: start + character.len_utf8(), line };
        let glyph = match classify(character) {
            Glyph::Mark(b'#') if is_failed_formula(text, start) => Glyph::Letter(b'?'),
            glyph => glyph,
        };
        let last = tokens.last_mut().filter(|token| token.span.line == line);
        match (glyph, last) {
            (Glyph::LineEnd, _) => {
                line += usize::from(!(after_return && character == '\n'));
                in_comment = false;
            }
            _ if in_comment => {}
            (Glyph::Mark(b'#'), None) => in_comment = true,
            (Glyph::Invisible, Some(last)) if last.span.end == start => last.span.end = span.end,
            (Glyph::Invisible | Glyph::Gap, _) => {}
            (_, last) => match last.and_then(|last| last.absorb(previous, glyph).then_some(last)) {
                Some(last) => last.span.end = span.end,
                None => tokens.push(Token::new(glyph, span)),
            },
        }
        after_return = character == '\r';
        if glyph != Glyph::Invisible {
            previous = glyph;
        }
    }
    Ok(name_words(tokens))
}

/// Whether the likes of `#REF!` or `#N/A` start here. As a comment, such a row's move would be lost.
fn is_failed_formula(text: &str, start: usize) -> bool {
    let rest = &text.as_bytes()[start..];
    let Some(end) = rest.iter().take(16).position(|byte| b",;\t\"\r\n ".contains(byte)) else { return false };
    matches!(rest[..end], [_, _, _, .., b'!' | b'?'] | [_, b'N', b'/', _])
        && !rest[..end].iter().any(u8::is_ascii_lowercase)
        && b",;\t\"".contains(&rest[end])
}

impl Token {
    fn new(glyph: Glyph, span: Span) -> Self {
        let (kind, letters) = match glyph {
            Glyph::Letter(letter) => (Kind::Word, vec![letter]),
            Glyph::Arrow(direction) => (Kind::Arrow(direction), Vec::new()),
            Glyph::Mark(mark) => (Kind::Mark(mark), Vec::new()),
            _ => (Kind::Dash, Vec::new()),
        };
        Self { kind, span, letters }
    }

    /// Takes in `glyph` if it continues this token, as in a word, `--`, `->` or `<=`.
    fn absorb(&mut self, previous: Glyph, glyph: Glyph) -> bool {
        const LEFT: Kind = Kind::Arrow(Direction::Left);
        let is_shaft = self.kind == Kind::Dash || self.letters == b"=" || self.letters == b"==";
        match glyph {
            _ if previous == Glyph::Gap => return false,
            Glyph::Arrow(Direction::Right) if is_shaft => self.kind = Kind::Arrow(Direction::Right),
            Glyph::Dash if self.kind == Kind::Dash => {}
            Glyph::Dash | Glyph::Letter(b'=') if self.kind == LEFT => {}
            Glyph::Letter(b'=') if !is_shaft => return false,
            Glyph::Letter(letter) if self.kind == Kind::Word => self.letters.push(letter),
            _ => return false,
        }
        true
    }
}

/// Tells what each word is, and splits one like `2up` in two.
fn name_words(tokens: Vec<Token>) -> Vec<Token> {
    let mut named: Vec<Token> = Vec::with_capacity(tokens.len());
    for mut token in tokens {
        if let [.., whole, point] = named.as_mut_slice()
            && is_decimal(whole, point, &token)
        {
            whole.span.end = token.span.end;
            named.pop();
            continue;
        }
        if token.kind == Kind::Word {
            token.kind = match token.letters.as_slice() {
                [count @ b'0'..=b'9', rest @ ..] if heading(rest).is_some() => {
                    let kind = Kind::Number(u16::from(count - b'0'));
                    named.push(Token { kind, span: token.span, letters: Vec::new() });
                    heading(rest)
                }
                letters => cell(letters).or_else(|| number(letters).map(Kind::Number)).or(heading(letters)),
            }
            .unwrap_or(Kind::Word);
        }
        named.push(token);
    }
    named
}

/// Whether these spell a whole number as some spreadsheets do: `2.0`.
fn is_decimal(whole: &Token, point: &Token, fraction: &Token) -> bool {
    matches!((whole.kind, point.kind), (Kind::Number(_), Kind::Mark(b'.')))
        && fraction.span.start == whole.span.end + 1
        && number(&fraction.letters) == Some(0)
}

/// The value of a run of digits, or the largest there is if it does not fit.
pub(super) fn number(digits: &[u8]) -> Option<u16> {
    let add = |sum: u16, digit: &u8| sum.saturating_mul(10).saturating_add(u16::from(digit - b'0'));
    (!digits.is_empty() && digits.iter().all(u8::is_ascii_digit)).then(|| digits.iter().fold(0, add))
}

fn cell(letters: &[u8]) -> Option<Kind> {
    let (column, digits) = letters.split_first()?;
    let row = number(digits).filter(|_| column.is_ascii_lowercase() && digits.len() <= 2)?;
    Some(Kind::Cell((i32::from(column - b'a'), i32::from(row) - 1)))
}

fn heading(letters: &[u8]) -> Option<Kind> {
    const WORDS: [(Option<Direction>, &[u8]); 5] = [
        (Some(Direction::Up), b"up arriba cima haut n"),
        (Some(Direction::Down), b"down abajo baixo bas s"),
        (Some(Direction::Left), b"left izquierda esquerda gauche w o"),
        (Some(Direction::Right), b"right derecha direita droite e"),
        // Left or leste; down, derecha, direita or droite.
        (None, b"l d"),
    ];
    let has_it = |words: &[u8]| words.split(|&letter| letter == b' ').any(|word| word == letters);
    WORDS.iter().find(|(_, words)| has_it(words)).map(|&(direction, _)| Kind::Heading(direction))
}
