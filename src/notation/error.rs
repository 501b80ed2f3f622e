//! What is wrong with a text, and where.

use std::fmt;
use std::ops::Range;

use super::char_class::{CharClass, classify};
use super::span::Span;
use crate::rules::{Game, Illegal, InvalidSetup};

/// The most bytes of UTF-8 that are read as a record.
pub const MAX_TEXT_BYTES: usize = 64 * 1024;
/// The most bytes of UTF-8 that are read as studies.
pub const MAX_STUDY_BYTES: usize = 1024 * 1024;
/// How deep variations may lie within one another.
pub const MAX_VARIATION_DEPTH: usize = 64;

/// The cause of an [`Error`]. Each variant is displayed as it is described here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, displaydoc::Display, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// not a rule set; use classic, faisca or a name like 5x5-each-4-4-4 (sides of 3 to 6, up to 15 tiles of each length, at least one that fits)
    UnknownRules,
    /// not part of a record
    StrayWord,
    /// no cell or rule set was found
    NoGame,
    /// expected one move, such as b2-b3
    NotOneMove,
    /// the move has no target
    NoTarget,
    /// the first move needs the tile's cell as well as its target
    NoOrigin,
    /// the count of lines has no direction
    NoDirection,
    /// the text holds more than one game; keep one, with its rule set first
    TwoGames,
    /// the direction can be read in two ways; write up, down, left or right
    UnclearDirection,
    /// the text is longer than 64 KiB
    TooLong,
    /// {0}
    Illegal(Illegal),
    /// more than one rule set is named; put the right one on a line of its own
    TwoRuleSets,
    /// the comment is not closed
    OpenComment,
    /// the variation is not closed
    OpenVariation,
    /// the variation has no move
    EmptyVariation,
    /// the variation follows no move
    EarlyVariation,
    /// the variations are more than 64 deep
    TooDeep,
    /// the text is longer than 1 MiB
    StudyTooLong,
    /// expected [%cal Gb2b4] or [%csl Rb2]
    UnreadableShape,
    /// that is outside the board
    NoSuchCell,
    /// expected cells, or tiles such as 2-1-1
    UnreadableSetup,
    /// it is set in two ways
    RepeatedSetup,
    /// a count must be 0 to 15 tiles
    TooManyTiles,
    /// {0}
    BadSetup(InvalidSetup),
    /// the tag has no name
    UnnamedTag,
    /// the cell may be a move or a remark; head its column with Move or Comment
    LoneCell,
}

impl Fault {
    const fn code(self) -> &'static str {
        use Fault::*;
        match self {
            UnknownRules => "unknown-rules",
            StrayWord | NoGame | NotOneMove | EarlyVariation | UnreadableShape => "unreadable",
            NoTarget | NoOrigin | NoDirection => "incomplete",
            OpenComment | OpenVariation | EmptyVariation | UnnamedTag => "incomplete",
            TwoGames | TwoRuleSets | UnclearDirection | LoneCell => "ambiguous",
            TooLong | StudyTooLong | TooDeep => "too-long",
            NoSuchCell | BadSetup(InvalidSetup::OffBoard(_)) => "off-board",
            UnreadableSetup | RepeatedSetup | TooManyTiles | BadSetup(_) => "bad-setup",
            Illegal(illegal) => illegal.code(),
        }
    }
}

/// A refused text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Error {
    /// The cause.
    pub fault: Fault,
    /// The text at fault as it was written, cut short if it is very long.
    pub text: Option<String>,
    /// Its line in a record, from 1.
    pub line: Option<usize>,
    /// The bytes at fault in the text that was read, on character boundaries. `None` if it is refused as a whole.
    pub span: Option<Range<usize>>,
    /// For a move, the tile's number, from 1.
    pub tile: Option<usize>,
    /// The legal moves of a record before the fault, where the rule set is known.
    pub before: Option<Box<Game>>,
}

impl Error {
    /// The most characters of [`Self::text`].
    const MAX_QUOTED_CHARS: usize = 80;

    pub(super) fn quoting(fault: Fault, text: &str) -> Self {
        let text = match text.char_indices().nth(Self::MAX_QUOTED_CHARS) {
            Some((end, _)) => format!("{}…", &text[..end]),
            None => text.to_owned(),
        };
        Self { text: Some(text), ..fault.into() }
    }

    /// Numbers the move at fault, if it is a move, as the next of `game`.
    pub(super) fn with_move_number(self, game: &Game) -> Self {
        use Fault::{Illegal, NoDirection, NoOrigin, NoTarget, UnclearDirection};
        let is_move = matches!(self.fault, Illegal(_) | NoTarget | NoOrigin | NoDirection | UnclearDirection);
        Self { tile: is_move.then_some(game.moves().len() + 1), ..self }
    }

    /// The stable name of the cause, such as `off-board`.
    pub const fn code(&self) -> &'static str {
        self.fault.code()
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self { fault, text: None, line: None, span: None, tile: None, before: None }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}, ")?;
        }
        if let Some(tile) = self.tile {
            write!(f, "move {tile}, ")?;
        }
        if let Some(text) = &self.text {
            write!(f, "\"{text}\": ")?;
        }
        self.fault.fmt(f)
    }
}

impl std::error::Error for Error {}

/// A fault at a place in the text being read.
#[derive(Clone, Copy)]
pub(super) struct FaultAt(pub Fault, pub Span);

impl FaultAt {
    pub fn locate(self, text: &str) -> Error {
        let Self(fault, span) = self;
        let above = Span::new(0, span.start).of(text).replace("\r\n", "\n");
        let line = 1 + above.chars().filter(|&character| classify(character) == CharClass::LineEnd).count();
        Error { line: Some(line), span: Some(span.start..span.end), ..Error::quoting(fault, span.of(text)) }
    }
}

/// A fault, and the legal moves that lead to it where the set-up is known.
pub(super) struct Refusal {
    pub fault: FaultAt,
    before: Option<Box<Game>>,
}

impl Refusal {
    pub fn after(fault: FaultAt, before: Game) -> Self {
        Self { fault, before: Some(Box::new(before)) }
    }

    pub fn locate(self, text: &str) -> Error {
        let mut error = self.fault.locate(text);
        if let Some(before) = &self.before {
            error = error.with_move_number(before);
        }
        Error { before: self.before, ..error }
    }
}

impl From<FaultAt> for Refusal {
    fn from(fault: FaultAt) -> Self {
        Self { fault, before: None }
    }
}

/// Text that `str::parse` cannot read as a small value such as a cell, a level or a date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected {expected}")]
pub struct ParseError {
    pub(crate) expected: &'static str,
}
