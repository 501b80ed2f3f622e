//! Cells, sets of cells and the four directions.

use std::fmt;

/// A cell of the largest board. [`RuleSet::cell`](super::RuleSet::cell) gives those of one board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The most columns or rows that a board can have.
    pub const MAX_SIDE: u8 = 6;

    /// The cell at `column` and `row`, both counted from 0 at the bottom left.
    pub const fn new(column: u8, row: u8) -> Option<Self> {
        if column < Self::MAX_SIDE && row < Self::MAX_SIDE {
            Some(Self(row * Self::MAX_SIDE + column))
        } else {
            None
        }
    }

    /// From 0, left to right.
    pub const fn column(self) -> u8 {
        self.0 % Self::MAX_SIDE
    }

    /// From 0, bottom to top.
    pub const fn row(self) -> u8 {
        self.0 / Self::MAX_SIDE
    }

    /// The cell's bit in [`Cells`]: `row * 6 + column` on every board.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.column()), char::from(b'1' + self.row()))
    }
}

/// A set of cells, as a bitboard. It iterates from `a1` along each row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cells(u64);

impl Cells {
    /// Every cell of a board of that size.
    pub(super) fn rectangle(columns: u8, rows: u8) -> Self {
        Self((0..rows).map(|row| ((1 << columns) - 1) << (row * Cell::MAX_SIDE)).sum())
    }

    /// One bit for each member, at its [`Cell::index`].
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// Whether `cell` is a member.
    pub const fn contains(self, cell: Cell) -> bool {
        self.0 >> cell.0 & 1 == 1
    }

    /// This set with `cell` added.
    #[must_use]
    pub const fn with(self, cell: Cell) -> Self {
        Self(self.0 | 1 << cell.0)
    }

    /// This set with `cell` removed.
    #[must_use]
    pub const fn without(self, cell: Cell) -> Self {
        Self(self.0 & !(1 << cell.0))
    }

    /// The members of this set that `other` lacks.
    #[must_use]
    pub const fn difference(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl Iterator for Cells {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let cell = (self.0 != 0).then(|| Cell(self.0.trailing_zeros() as u8))?;
        *self = self.without(cell);
        Some(cell)
    }
}

/// Where a tile points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Towards higher rows.
    Up,
    /// Towards later columns.
    Right,
    /// Towards row 1.
    Down,
    /// Towards column `a`.
    Left,
}

impl Direction {
    /// Clockwise from up.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The change in column and row of one step.
    pub const fn delta(self) -> (i32, i32) {
        match self {
            Self::Up => (0, 1),
            Self::Right => (1, 0),
            Self::Down => (0, -1),
            Self::Left => (-1, 0),
        }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["up", "right", "down", "left"][*self as usize])
    }
}
