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

/// The cause of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// Not a rule set, or one outside the limits.
    #[error(
        "not a rule set; use classic, faisca or a name like 5x5-each-4-4-4 \
         (sides of 3 to 6, up to 15 tiles of each length, at least one that fits)"
    )]
    UnknownRules,
    /// A word that is no part of a record.
    #[error("not part of a record")]
    StrayWord,
    /// Text with neither a cell nor a rule set.
    #[error("no cell or rule set was found")]
    NoGame,
    /// Something other than one cell, or one move, where just that was asked for.
    #[error("expected one move, such as b2-b3")]
    NotOneMove,
    /// A move's first cell with no target.
    #[error("the move has no target")]
    NoTarget,
    /// A first move given by its target alone.
    #[error("the first move needs the tile's cell as well as its target")]
    NoOrigin,
    /// A count of lines with no direction.
    #[error("the count of lines has no direction")]
    NoDirection,
    /// A second rule set, or moves above the first.
    #[error("the text holds more than one game; keep one, with its rule set first")]
    TwoGames,
    /// `L`, `D`, or an arrow that points away from the cell after it.
    #[error("the direction can be read in two ways; write up, down, left or right")]
    UnclearDirection,
    /// Past [`MAX_TEXT_BYTES`].
    #[error("the text is longer than 64 KiB")]
    TooLong,
    /// A move that can be read but not played.
    #[error(transparent)]
    Illegal(Illegal),
    /// Titles or tags that name different rule sets.
    #[error("more than one rule set is named; put the right one on a line of its own")]
    TwoRuleSets,
    /// A `{` with no `}`.
    #[error("the comment is not closed")]
    OpenComment,
    /// A `(` with no `)`.
    #[error("the variation is not closed")]
    OpenVariation,
    /// Brackets around no move.
    #[error("the variation has no move")]
    EmptyVariation,
    /// A variation with no move before it to replace.
    #[error("the variation follows no move")]
    EarlyVariation,
    /// Past [`MAX_VARIATION_DEPTH`].
    #[error("the variations are more than 64 deep")]
    TooDeep,
    /// Past [`MAX_STUDY_BYTES`].
    #[error("the text is longer than 1 MiB")]
    StudyTooLong,
    /// Something else in `[%cal …]` or `[%csl …]`.
    #[error("expected [%cal Gb2b4] or [%csl Rb2]")]
    UnreadableShape,
    /// A shape or a set-up names a cell outside the board.
    #[error("that is outside the board")]
    NoSuchCell,
    /// A set-up's tag that holds something else.
    #[error("expected cells, or tiles such as 2-1-1")]
    UnreadableSetup,
    /// Two start cells, or one of a set-up's tags twice with different values.
    #[error("it is set in two ways")]
    RepeatedSetup,
    /// A count of tiles past [`Tiles::MAX_COUNT`](crate::rules::Tiles::MAX_COUNT).
    #[error("a count must be 0 to 15 tiles")]
    TooManyTiles,
    /// A set-up that can be read, but contradicts itself.
    #[error(transparent)]
    BadSetup(InvalidSetup),
    /// A tag that cannot be written.
    #[error("the tag has no name")]
    UnnamedTag,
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
        let is_move = matches!(
            self.fault,
            Fault::Illegal(_)
                | Fault::NoTarget
                | Fault::NoOrigin
                | Fault::NoDirection
                | Fault::UnclearDirection
        );
        Self { tile: is_move.then_some(game.moves().len() + 1), ..self }
    }

    /// The stable name of the cause, such as `off-board`.
    pub const fn code(&self) -> &'static str {
        match self.fault {
            Fault::UnknownRules => "unknown-rules",
            Fault::StrayWord | Fault::NoGame | Fault::NotOneMove => "unreadable",
            Fault::NoTarget | Fault::NoOrigin | Fault::NoDirection => "incomplete",
            Fault::TwoGames | Fault::TwoRuleSets | Fault::UnclearDirection => "ambiguous",
            Fault::TooLong | Fault::StudyTooLong | Fault::TooDeep => "too-long",
            Fault::OpenComment | Fault::OpenVariation | Fault::EmptyVariation | Fault::UnnamedTag => {
                "incomplete"
            }
            Fault::EarlyVariation | Fault::UnreadableShape => "unreadable",
            Fault::NoSuchCell | Fault::BadSetup(InvalidSetup::OffBoard(_)) => "off-board",
            Fault::UnreadableSetup | Fault::RepeatedSetup | Fault::TooManyTiles | Fault::BadSetup(_) => {
                "bad-setup"
            }
            Fault::Illegal(Illegal::GameOver) => "game-over",
            Fault::Illegal(Illegal::OffBoard) => "off-board",
            Fault::Illegal(Illegal::WrongCell(_)) => "wrong-cell",
            Fault::Illegal(Illegal::NotInLine) => "not-in-line",
            Fault::Illegal(Illegal::Occupied) => "occupied",
            Fault::Illegal(Illegal::NoTileLeft(_)) => "no-tile-left",
        }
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
        let (mut line, mut previous) = (1, ' ');
        for character in Span::new(0, span.start).of(text).chars() {
            line += usize::from(
                classify(character) == CharClass::LineEnd && (previous, character) != ('\r', '\n'),
            );
            previous = character;
        }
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
