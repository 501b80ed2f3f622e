//! One tile placed, and the reasons why it may not be.

use super::{Cell, Cells, Direction, Lines, RuleSet};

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
        PseudoLegalMoves::new(rules, Cells::default().with(from))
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

/// Every way to point at a cell of the board from each of some cells, shortest first.
///
/// Nested `flat_map`s would say the same, but each use of them adds a kilobyte to the download.
pub(super) struct PseudoLegalMoves {
    rules: RuleSet,
    origins: Cells,
    /// How many lengths and directions have been tried from the first of `origins`.
    tried: usize,
}

impl PseudoLegalMoves {
    pub const fn new(rules: RuleSet, origins: Cells) -> Self {
        Self { rules, origins, tried: 0 }
    }
}

impl Iterator for PseudoLegalMoves {
    type Item = Move;

    #[inline(never)]
    fn next(&mut self) -> Option<Move> {
        loop {
            let from = self.origins.clone().next()?;
            while let Some(&lines) = Lines::ALL.get(self.tried / 4) {
                let direction = Direction::ALL[self.tried % 4];
                self.tried += 1;
                if let Some(to) = self.rules.target(from, lines, direction) {
                    return Some(Move { from, to, lines, direction });
                }
            }
            *self = Self::new(self.rules, self.origins.without(from));
        }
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
