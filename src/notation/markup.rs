//! Finds the tags and comments of a text, so that the lenient reading of moves never sees them.

use super::char_class::{CharClass, classify};
use super::error::FaultAt;
use super::span::Span;
use super::{Fault, comment, tag};

pub(super) struct Markup {
    /// The text with a space for each byte of a tag or a comment, so that all else keeps its place.
    pub plain: String,
    pub tags: Vec<Span>,
    pub comments: Vec<Span>,
    /// From the first `{` that nothing closes. It is still in `plain`, since a title or a remark may hold one.
    pub unclosed: Option<Span>,
}

pub(super) fn find(text: &str) -> Result<Markup, FaultAt> {
    let mut markup = Markup { plain: String::new(), tags: Vec::new(), comments: Vec::new(), unclosed: None };
    // The latest character that is no separator or markup, or the `#` that makes this line a comment.
    let (mut previous, mut is_skipped) = (CharClass::LineEnd, false);
    let mut no_tag_before = 0;
    loop {
        let start = markup.plain.len();
        let rest = Span::new(start, text.len()).of(text);
        let Some(character) = rest.chars().next() else { return Ok(markup) };
        let mut length = 0;
        if character == '{' && !is_skipped {
            let closed =
                markup.unclosed.map_or_else(|| comment::length_through(rest.as_bytes(), b'}'), |_| None);
            if let Some(closed) = closed {
                length = closed;
                markup.comments.push(Span::new(start, start + length));
            } else if matches!(previous, CharClass::LineEnd | CharClass::Mark(b':')) {
                return Err(FaultAt(Fault::OpenComment, Span::new(start, text.len())));
            } else {
                markup.unclosed.get_or_insert(Span::new(start, text.len()));
            }
        } else if character == '[' && !is_skipped && start >= no_tag_before {
            let (tag, searched) = tag::read(rest);
            no_tag_before = start + searched;
            if tag.is_some() {
                length = searched;
                markup.tags.push(Span::new(start, no_tag_before));
            }
        }
        for _ in 0..length {
            markup.plain.push(' ');
        }
        if length == 0 {
            markup.plain.push(character);
            match classify(character) {
                CharClass::Separator | CharClass::Invisible => {}
                CharClass::LineEnd => (previous, is_skipped) = (CharClass::LineEnd, false),
                class => {
                    is_skipped |= previous == CharClass::LineEnd && class == CharClass::Mark(b'#');
                    previous = class;
                }
            }
        }
    }
}
