//! Places in the text being read.

/// A range of the text, in bytes, and the line on which it starts.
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
