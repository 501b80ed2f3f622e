//! Comments, such as `{The threat. [%cal Gd3d1] [%csl Ra1]}`.

use super::error::FaultAt;
use super::escape::{Context, escape, trim, unescape};
use super::span::Span;
use super::{Fault, lexer};
use crate::rules::{Colour, Glyph, Notes, RuleSet, Shape};

const ARROWS: &str = "[%cal ";
const CIRCLES: &str = "[%csl ";
const EVALUATIONS: &str = "= += =+ +/= =/+ +/- -/+ +/− −/+ +- -+ +− −+ +– –+ +-- --+ ± ∓ ⩲ ⩱ ∞ =/∞ □ ⨀";

/// The bytes up to and with the first `closer` of `text` that no backslash escapes.
pub(super) fn length_through(text: &[u8], closer: u8) -> Option<usize> {
    let mut length = 0;
    loop {
        let byte = *text.get(length)?;
        length += 1 + usize::from(byte == b'\\');
        if byte == closer {
            return Some(length);
        }
    }
}

/// Adds the comment at `span` of `text`, braces and all, to `notes`. It may also be a [`sign_length`] long sign.
pub(super) fn read(text: &str, span: Span, rules: RuleSet, notes: &mut Notes) -> Result<(), FaultAt> {
    let whole = span.of(text);
    if !whole.starts_with('{') {
        match (1..).zip(Glyph::ALL).find(|(number, _)| whole == format!("${number}")) {
            Some((_, glyph)) => notes.glyph = Some(glyph),
            None => add_words(whole, notes),
        }
        return Ok(());
    }
    let (bytes, end) = (text.as_bytes(), span.end - 1);
    // The comment less its arrows and circles, as far as `copied`.
    let (mut words, mut copied) = (String::new(), span.start + 1);
    let mut searched = copied;
    while let Some(length) = length_through(&bytes[searched..end], b'[') {
        searched += length;
        let [b'%', b'c', b'a' | b's', b'l', b' ' | b'\t'..=b'\r', ..] = bytes[searched..end] else {
            continue;
        };
        let start = searched - 1;
        let unclosed = FaultAt(Fault::UnreadableShape, Span::new(start, end));
        searched += length_through(&bytes[searched..end], b']').ok_or(unclosed)?;
        for token in lexer::tokens(text, Span::new(start + ARROWS.len(), searched - 1)) {
            notes.shapes.push(shape(&token.letters, rules).map_err(|fault| FaultAt(fault, token.span))?);
        }
        words += Span::new(copied, start).of(text);
        if bytes[searched].is_ascii_whitespace() && words.as_bytes().last() == Some(&b' ') {
            words.pop();
        }
        copied = searched;
    }
    words += Span::new(copied, end).of(text);
    add_words(trim(&words), notes);
    Ok(())
}

fn add_words(words: &str, notes: &mut Notes) {
    if !words.is_empty() && !notes.comment.is_empty() {
        notes.comment.push(' ');
    }
    notes.comment += &unescape(words);
}

/// The bytes of the `$` and number, or of the evaluation sign, that `text` starts with.
pub(super) fn sign_length(text: &str) -> Option<usize> {
    let is_end = |next: char| next.is_whitespace() || "(){$".contains(next);
    let end = text.char_indices().skip(1).take(8).find(|&(_, next)| is_end(next));
    let length = end.map_or(text.len(), |(end, _)| end);
    let word = text.get(..length).filter(|word| word.len() < 16)?;
    let is_numbered = word.strip_prefix('$').is_some_and(|number| number.parse::<u16>().is_ok());
    (is_numbered || EVALUATIONS.split(' ').any(|sign| sign == word)).then_some(length)
}

/// The shape that `letters` spell, as in `gb2b4` or `yb2`.
fn shape(letters: &[u8], rules: RuleSet) -> Result<Shape, Fault> {
    let cell = |name: &[u8]| match *name {
        [column @ b'a'..=b'z', row @ b'0'..=b'9'] => {
            rules.cell(i32::from(column - b'a'), i32::from(row - b'0') - 1).ok_or(Fault::NoSuchCell)
        }
        _ => Err(Fault::UnreadableShape),
    };
    let colour = Colour::ALL.iter().find(|colour| colour.name().as_bytes().first() == letters.first());
    let (Some(&colour), length @ (3 | 5)) = (colour, letters.len()) else {
        return Err(Fault::UnreadableShape);
    };
    Ok(Shape { from: cell(&letters[1..3])?, to: cell(&letters[length - 2..])?, colour })
}

/// The comment that holds `words` and `shapes`, with its braces.
pub(super) fn write(words: &str, shapes: &[Shape]) -> String {
    let commands = shapes.chunk_by(|one, next| one.is_circle() == next.is_circle()).map(|shapes| {
        let names: Vec<String> = shapes.iter().map(shape_name).collect();
        format!("{}{}]", if shapes[0].is_circle() { CIRCLES } else { ARROWS }, names.join(","))
    });
    let words = Some(escape(words, Context::Comment)).filter(|words| !words.is_empty());
    format!("{{{}}}", words.into_iter().chain(commands).collect::<Vec<_>>().join(" "))
}

fn shape_name(&Shape { from, to, colour }: &Shape) -> String {
    let initial = colour.name()[..1].to_ascii_uppercase();
    if from == to { format!("{initial}{from}") } else { format!("{initial}{from}{to}") }
}
