//! Finds the rows and fields of delimited text, by their places in it.

use std::ops::Range;

use crate::notation::char_class::{CharClass, classify};

/// The fields of the row that starts at byte `start` of `text`, and where the next row starts.
///
/// A field in double quotes may hold delimiters and line breaks. A run of spaces is one delimiter.
pub(super) fn row(text: &str, start: usize, delimiter: char) -> (Vec<Range<usize>>, usize) {
    let (mut fields, mut field_start) = (Vec::new(), start);
    let is_end = |character| character == delimiter || classify(character) == CharClass::LineEnd;
    loop {
        let rest = text.get(field_start..).unwrap_or_default();
        let quoted = quoted_length(rest, is_end);
        let mut characters = rest.get(quoted..).unwrap_or_default().char_indices();
        let (length, end) =
            characters.find(|&(_, character)| is_end(character)).unwrap_or((rest.len() - quoted, '\n'));
        let field = field_start..field_start + quoted + length;
        field_start = field.end + end.len_utf8();
        if delimiter != ' ' || !field.is_empty() {
            fields.push(field);
        }
        if end != delimiter {
            return (fields, field_start);
        }
    }
}

/// Where the row that holds byte `offset` starts: on an earlier line, if a quoted field runs on to this one.
pub(super) fn row_start(text: &str, offset: usize) -> usize {
    let line_start = |offset| {
        let above = text.get(..offset).unwrap_or_default();
        above.trim_end_matches(|character| classify(character) != CharClass::LineEnd).len()
    };
    let start = line_start(offset);
    let (above, below) = text.as_bytes().split_at(start);
    let quotes_above = (0..above.len()).filter(|&index| above[index] == b'"');
    let open_quote = quotes_above.fold(None, |open: Option<usize>, index| open.xor(Some(index)));
    let is_closed = below.iter().find(|byte| b"\"\r\n".contains(byte)) == Some(&b'"');
    open_quote.filter(|_| is_closed).map_or(start, line_start)
}

/// The bytes of the quoted field that `text` starts with, or 0 if its quotes do not enclose a whole field.
fn quoted_length(text: &str, is_end: impl Fn(char) -> bool) -> usize {
    let mut is_open = false;
    for (offset, character) in text.char_indices() {
        if character == '"' {
            is_open = !is_open;
        } else if !is_open {
            return if is_end(character) { offset } else { 0 };
        }
    }
    if is_open { 0 } else { text.len() }
}
