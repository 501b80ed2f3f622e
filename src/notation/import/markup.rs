//! Finds the tags and comments of a text, so that the lenient reading of moves never sees them.

use crate::notation::char_class::{CharClass, classify};
use crate::notation::error::FaultAt;
use crate::notation::span::Span;
use crate::notation::{Fault, comment, tag};

pub(super) struct Markup {
    /// The text with a space for each byte of a tag or a comment, so that all else keeps its place.
    pub plain: String,
    pub tags: Vec<Span>,
    /// With the signs that stand for a judgement or an evaluation.
    pub comments: Vec<Span>,
    /// From the first `{` that nothing closes. It is still in `plain`, since a title or a remark may hold one.
    pub unclosed: Option<Span>,
}

pub(super) fn find(text: &str) -> Result<Markup, FaultAt> {
    let mut markup = Markup { plain: String::new(), tags: Vec::new(), comments: Vec::new(), unclosed: None };
    // The latest character that is no separator or markup, or the `#` that makes this line a comment.
    let (mut previous, mut is_skipped) = (CharClass::LineEnd, false);
    // Whether only marks, brackets and spaces have come since a cell or a direction.
    let (mut no_tag_before, mut follows_move) = (0, false);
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
        if previous == CharClass::LineEnd && character == '%' && !is_skipped {
            length = rest.find(|next| classify(next) == CharClass::LineEnd).unwrap_or(rest.len());
        } else if follows_move
            && !is_skipped
            && !character.is_ascii_alphanumeric()
            && let Some(sign) = comment::sign_length(rest)
        {
            length = sign;
            markup.comments.push(Span::new(start, start + length));
        }
        markup.plain.extend(std::iter::repeat_n(' ', length));
        if length == 0 {
            markup.plain.push(character);
            match classify(character) {
                CharClass::Separator | CharClass::Invisible => {}
                CharClass::LineEnd => (previous, is_skipped) = (CharClass::LineEnd, false),
                class => {
                    is_skipped |= previous == CharClass::LineEnd && class == CharClass::Mark(b'#');
                    follows_move = match (previous, class) {
                        (CharClass::Letter(b'a'..=b'f'), CharClass::Letter(b'1'..=b'6'))
                        | (_, CharClass::Arrow(_)) => true,
                        (_, CharClass::Letter(b'!' | b'?') | CharClass::Mark(b')')) => follows_move,
                        _ => false,
                    };
                    previous = class;
                }
            }
        }
    }
}
