//! Tags, such as `[Event "Spring final"]`.

use super::char_class::{CharClass, classify, is_quote};
use super::escape::{Context, escape, is_space, trim, unescape};

/// A fact about a study, such as its `Event` or its `First` player.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tag {
    /// Any text but the empty one.
    pub name: String,
    /// Any text.
    pub value: String,
}

/// Reads the tag whose `[` starts `text`. It gives the tag's length in bytes, or with `None` how many bytes
/// start no tag, so that nothing is searched twice.
pub(super) fn read(text: &str) -> (Option<Tag>, usize) {
    // Where the value's first quote starts and ends, and where the latest quote that may close it starts.
    let (mut opening, mut closing) = (None, None);
    let mut previous = '[';
    for (offset, character) in text.char_indices().skip(1) {
        let end = offset + character.len_utf8();
        if classify(character) == CharClass::LineEnd {
            return (None, offset);
        }
        if previous == '\\' {
            previous = '_';
            continue;
        }
        match (character, opening, closing) {
            ('[' | ']', None, _) => return (None, offset),
            (']', Some((name_end, value_start)), Some(value_end)) => {
                let part = |start, end| text.get(start..end).unwrap_or_default();
                let (name, value) = (unescape(trim(part(1, name_end))), part(value_start, value_end));
                // French sets spaces inside its quotes.
                let value = unescape(if part(name_end, value_start) == "«" { trim(value) } else { value });
                return ((!name.is_empty()).then_some(Tag { name, value }), end);
            }
            ('\'' | '’', None, _) if !is_space(previous) => {}
            (_, None, _) if is_quote(character) => opening = Some((offset, end)),
            _ if is_quote(character) => closing = Some(offset),
            _ if !is_space(character) => closing = None,
            _ => {}
        }
        previous = character;
    }
    (None, text.len())
}

pub(super) fn write(Tag { name, value }: &Tag) -> String {
    format!("[{} \"{}\"]", escape(name, Context::TagName), escape(value, Context::TagValue))
}
