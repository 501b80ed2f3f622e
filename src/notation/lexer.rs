//! Splits text into tokens.

use super::char_class::{CharClass, FOREIGN, classify, second_mark};
use super::span::Span;
use super::token::{Token, TokenKind};
use super::{Error, Fault, MAX_TEXT_BYTES, word};
use crate::rules::Direction;

/// The tokens of a `text` that is within the limit.
pub(super) fn split(text: &str) -> Result<Vec<Token>, Error> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Fault::TooLong.into());
    }
    Ok(tokens(text, Span::new(0, text.len())))
}

/// The tokens in one `part` of `text`, less the lines that start with `#`.
pub(super) fn tokens(text: &str, part: Span) -> Vec<Token> {
    let mut tokens: Vec<Token> = Vec::new();
    let (mut line, mut in_comment) = (1, false);
    let (mut previous, mut after_return) = (CharClass::LineEnd, false);
    for (offset, character) in part.of(text).char_indices() {
        let start = part.start + offset;
        let span = Span { start, end: start + character.len_utf8(), line };
        let class = match classify(character) {
            CharClass::Mark(b'#') if is_failed_formula(text, start) => CharClass::Letter(FOREIGN),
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
        if let (Some(mark), Some(last), false) = (second_mark(character), tokens.last_mut(), in_comment) {
            last.letters.push(mark);
        }
        after_return = character == '\r';
        if class != CharClass::Invisible {
            previous = class;
        }
    }
    word::classify_all(text, tokens)
}

/// The kind of the token in `text`, if there is exactly one.
pub(super) fn single(text: &str) -> Result<Option<TokenKind>, Error> {
    Ok(if let [Token { kind, is_embedded: false, .. }] = split(text)?[..] { Some(kind) } else { None })
}

/// Whether a spreadsheet error such as `#REF!` or `#N/A` starts here. Read as a comment, it would
/// hide its row's move.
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
        Self { kind, span, letters, is_embedded: false, glyph: None }
    }

    /// Appends a character of `class` if it continues this token, as in a word, `--`, `->` or `<=`.
    fn extend(&mut self, previous: CharClass, class: CharClass) -> bool {
        const LEFT: TokenKind = TokenKind::Arrow(Direction::Left);
        let is_shaft = self.kind == TokenKind::Dash || self.letters == b"=" || self.letters == b"==";
        match class {
            _ if previous == CharClass::Separator || self.opens_variation() => return false,
            CharClass::Letter(b'(') => return false,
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
