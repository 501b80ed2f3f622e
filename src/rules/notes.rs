//! What an author says about a move or a starting position.

use super::Cell;

/// The notes on one place in a [`GameTree`](super::GameTree).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// Any text; empty if there is none.
    pub comment: String,
    /// The start of `comment`, if that stands before the first move of a variation. Anything else is ignored.
    pub comment_before: String,
    /// The arrows and circles.
    pub shapes: Vec<Shape>,
    /// The judgement of the move. A starting position has none.
    pub glyph: Option<Glyph>,
}

impl Notes {
    /// Whether they say nothing.
    pub fn is_empty(&self) -> bool {
        self.comment.is_empty() && self.shapes.is_empty() && self.glyph.is_none()
    }
}

/// An arrow on the board, or a circle if both ends are one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    /// The tail.
    pub from: Cell,
    /// The head.
    pub to: Cell,
    /// The colour.
    pub colour: Colour,
}

impl Shape {
    /// Whether it is a circle, and not an arrow.
    pub fn is_circle(self) -> bool {
        self.from == self.to
    }
}

/// The colour of a [`Shape`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    /// `G` in a study.
    Green,
    /// `R`.
    Red,
    /// `Y`.
    Yellow,
    /// `B`.
    Blue,
}

impl Colour {
    /// Every colour.
    pub const ALL: [Self; 4] = [Self::Green, Self::Red, Self::Yellow, Self::Blue];

    /// Its English name, in lower case.
    pub const fn name(self) -> &'static str {
        ["green", "red", "yellow", "blue"][self as usize]
    }
}

/// A judgement of a move, as in chess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyph {
    /// `!`
    Good,
    /// `?`
    Mistake,
    /// `!!`
    Brilliant,
    /// `??`
    Blunder,
    /// `!?`
    Interesting,
    /// `?!`
    Dubious,
}

impl Glyph {
    /// Every glyph.
    pub const ALL: [Self; 6] =
        [Self::Good, Self::Mistake, Self::Brilliant, Self::Blunder, Self::Interesting, Self::Dubious];

    /// How it is written.
    pub const fn symbol(self) -> &'static str {
        ["!", "?", "!!", "??", "!?", "?!"][self as usize]
    }

    /// The glyph that is written as `symbol`, if there is one.
    pub fn from_symbol(symbol: &[u8]) -> Option<Self> {
        Self::ALL.iter().copied().find(|glyph| glyph.symbol().as_bytes() == symbol)
    }
}
