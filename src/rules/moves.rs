//! One tile placed, and the reasons why it may not be.

use std::fmt;

use super::{Cell, Direction, Lines, RuleSet};

/// A tile on one cell that points at another. Its cells are always one to three steps apart in a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    from: Cell,
    to: Cell,
    lines: Lines,
    direction: Direction,
}

impl Move {
    /// Every way to point from `from` at a cell of the board, shortest first.
    pub fn all_from(rules: RuleSet, from: Cell) -> impl Iterator<Item = Self> {
        Lines::ALL.into_iter().flat_map(move |lines| {
            Direction::ALL.into_iter().filter_map(move |direction| {
                Some(Self { from, to: rules.target(from, lines, direction)?, lines, direction })
            })
        })
    }

    /// The cell that the tile lies on.
    pub const fn from(self) -> Cell {
        self.from
    }

    /// The cell that it points at.
    pub const fn to(self) -> Cell {
        self.to
    }

    /// The kind of tile.
    pub const fn lines(self) -> Lines {
        self.lines
    }

    /// The way it points.
    pub const fn direction(self) -> Direction {
        self.direction
    }
}

/// Both cells, as in `b3-d3`.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}-{}", self.from, self.to))
    }
}

/// Why a move is refused. Where several hold, the first listed is reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    /// A move after the end.
    #[error("the game is already over")]
    GameOver,
    /// The tile or its target is outside the board.
    #[error("that is outside the board")]
    OffBoard,
    /// The tile is not on the cell that was pointed at, which this holds.
    #[error("the tile has to go on {0}")]
    WrongCell(Cell),
    /// The target is not one, two or three steps away in a line.
    #[error("the target is not one, two or three steps away in a line")]
    NotInLine,
    /// The target holds a tile, or it or the first tile's cell is filled.
    #[error("the cell is already taken")]
    Occupied,
    /// The player has no tile of the length that this holds.
    #[error("the player has no tile of length {} left", .0.steps())]
    NoTileLeft(Lines),
}

impl Illegal {
    /// The stable name of the cause, such as `off-board`.
    pub const fn code(self) -> &'static str {
        match self {
            Self::GameOver => "game-over",
            Self::OffBoard => "off-board",
            Self::WrongCell(_) => "wrong-cell",
            Self::NotInLine => "not-in-line",
            Self::Occupied => "occupied",
            Self::NoTileLeft(_) => "no-tile-left",
        }
    }
}
