//! Backslash escapes, by which a comment or a tag can hold any text.

use super::char_class::{CharClass, classify, is_quote};

/// Whether it is dropped from both ends of a comment or a tag's name.
pub(super) fn is_space(character: char) -> bool {
    matches!(character, ' ' | '\t' | '\n' | '\r' | '\u{a0}' | '\u{202f}')
}

pub(super) fn trim(text: &str) -> &str {
    text.trim_matches(is_space)
}

/// What `written` stands for, with each line break as `\n`. A backslash that starts no escape is kept.
pub(super) fn unescape(written: &str) -> String {
    let (mut text, mut rest) = (String::new(), written.chars());
    while let Some(mut character) = rest.next() {
        let mut ahead = rest.clone();
        match (character, ahead.next()) {
            ('\r', Some('\n')) => continue,
            ('\r', _) => character = '\n',
            ('\\', Some('u')) => {
                let code = (0..4).try_fold(0, |code, _| Some(code * 16 + ahead.next()?.to_digit(16)?));
                if let Some(coded) = code.and_then(char::from_u32) {
                    (character, rest) = (coded, ahead);
                }
            }
            ('\\', Some(next)) if matches!(next, '\\' | '{' | '}' | '[' | ']') || is_quote(next) => {
                (character, rest) = (next, ahead);
            }
            _ => {}
        }
        text.push(character);
    }
    text
}

/// Where a text is written, which decides what would be misread.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Context {
    Comment,
    TagName,
    TagValue,
}

/// `text`, spelt so that it reads back unchanged.
pub(super) fn escape(text: &str, context: Context) -> String {
    let (mut written, mut follows_quote) = (String::new(), false);
    for (offset, character) in text.char_indices() {
        let rest = &text[offset + character.len_utf8()..];
        let is_trimmed =
            context != Context::TagValue && (offset == 0 || rest.is_empty()) && is_space(character);
        let needs_code = match character {
            '\n' => context != Context::Comment,
            '\t' => false,
            _ => character.is_control() || classify(character) == CharClass::LineEnd,
        };
        let needs_backslash = match context {
            Context::Comment => character == '}' || character == '[' && rest.starts_with('%'),
            Context::TagName => matches!(character, '[' | ']') || is_quote(character),
            Context::TagValue => character == '"' || character == ']' && follows_quote,
        };
        if is_trimmed || needs_code {
            written += &format!("\\u{:04x}", u32::from(character));
        } else {
            written.extend((needs_backslash || character == '\\').then_some('\\'));
            written.push(character);
        }
        follows_quote = is_quote(character) || follows_quote && is_space(character);
    }
    written
}
