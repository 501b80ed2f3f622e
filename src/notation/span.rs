//! Places in the text being read.

/// A range of the text, in bytes, and for a token its line among those that were split with it.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub start: usize,
    pub end: usize,
    pub line: usize,
}

impl Span {
    pub const fn new(start: usize, end: usize) -> Self {
        Self { start, end, line: 0 }
    }

    /// The part of `text` that it covers.
    pub fn of(self, text: &str) -> &str {
        text.get(self.start..self.end).unwrap_or_default()
    }

    /// The smallest span that holds both this one and `other`.
    pub fn through(self, other: Self) -> Self {
        Self { start: self.start.min(other.start), end: self.end.max(other.end), ..self }
    }
}

/// Takes from `items` those at its start that pass `test`.
pub(super) fn take_before<'a, T>(items: &mut &'a [T], test: impl Fn(&T) -> bool) -> &'a [T] {
    items.split_off(..items.iter().take_while(|item| test(item)).count()).unwrap_or_default()
}
