//! Places in the text being read.

/// A range of the text, in bytes, and the line on which it starts.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub start: usize,
    pub end: usize,
    pub line: usize,
}

impl Span {
    /// The smallest span that holds both this one and `other`.
    pub fn through(self, other: Self) -> Self {
        Self { start: self.start.min(other.start), end: self.end.max(other.end), ..self }
    }
}
