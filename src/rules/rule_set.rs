//! A board's size and the tiles that go with it.

use super::{Cell, Cells, Direction, Lines, Tiles};

/// Who may use the tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Supply {
    /// Both players draw on one pile.
    Shared,
    /// Each player has a hand of their own.
    Each,
}

/// Why a board and its tiles make no [`RuleSet`]. Where several hold, the first listed is reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InvalidRules {
    /// A side is outside 3 to 6, or a count is past 15.
    #[error("a side must be 3 to 6 cells, and a count 0 to 15 tiles")]
    OutsideLimits,
    /// Every count is 0.
    #[error("there are no tiles")]
    NoTiles,
    /// Every tile points off the board from every cell.
    #[error("no tile fits on the board")]
    NoTileFits,
}

/// A playable form of the game: its board is within the limits and it has a legal first move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RuleSet {
    columns: u8,
    rows: u8,
    supply: Supply,
    tiles: Tiles,
}

impl RuleSet {
    /// Berloquin's game of 1976.
    pub const CLASSIC: Self = Self { columns: 4, rows: 4, supply: Supply::Shared, tiles: Tiles([6, 5, 4]) };
    /// Joseph Kisenwether's Synapse-Ice, played in schools as Faísca.
    pub const FAISCA: Self = Self { columns: 6, rows: 5, supply: Supply::Each, tiles: Tiles([5, 5, 5]) };
    /// The largest board with the most tiles. Every cell and every move exists on it.
    pub(crate) const LARGEST: Self = Self {
        columns: Cell::MAX_SIDE,
        rows: Cell::MAX_SIDE,
        supply: Supply::Each,
        tiles: Tiles([Tiles::MAX_COUNT; 3]),
    };
    /// The rule sets that have names of their own.
    pub const PRESETS: [Self; 2] = [Self::CLASSIC, Self::FAISCA];
    /// The fewest columns or rows that a board can have.
    pub const MIN_SIDE: u8 = 3;

    /// `None` if a side is outside 3 to 6, or no tile fits on the board.
    pub fn new(columns: u8, rows: u8, supply: Supply, tiles: Tiles) -> Option<Self> {
        Self::from_parts(columns, rows, supply, tiles.counts()).ok()
    }

    /// The rule set with these `counts` of one, two and three lines, or why there is none.
    pub fn from_parts(columns: u8, rows: u8, supply: Supply, counts: [u8; 3]) -> Result<Self, InvalidRules> {
        let sides = Self::MIN_SIDE..=Cell::MAX_SIDE;
        let tiles = Tiles::new(counts).filter(|_| sides.contains(&columns) && sides.contains(&rows));
        let tiles = tiles.ok_or(InvalidRules::OutsideLimits)?;
        let shortest = Lines::ALL.into_iter().find(|&lines| tiles.has(lines)).ok_or(InvalidRules::NoTiles)?;
        if shortest.steps() >= columns.max(rows) {
            return Err(InvalidRules::NoTileFits);
        }
        Ok(Self { columns, rows, supply, tiles })
    }

    /// The board's width.
    pub const fn columns(self) -> u8 {
        self.columns
    }

    /// The board's height.
    pub const fn rows(self) -> u8 {
        self.rows
    }

    /// One pile or two hands.
    pub const fn supply(self) -> Supply {
        self.supply
    }

    /// The pile, or each hand, at the start.
    pub const fn tiles(self) -> Tiles {
        self.tiles
    }

    /// Every cell of the board.
    pub fn cells(self) -> Cells {
        Cells::rectangle(self.columns, self.rows)
    }

    /// The cell at `column` and `row`, counted from 0, if the board has it.
    pub fn cell(self, column: i32, row: i32) -> Option<Cell> {
        let cell = Cell::new(u8::try_from(column).ok()?, u8::try_from(row).ok()?)?;
        self.has(cell).then_some(cell)
    }

    /// Whether the board has `cell`.
    pub const fn has(self, cell: Cell) -> bool {
        cell.column() < self.columns && cell.row() < self.rows
    }

    /// The cell that a tile on `from` would point at, if the board has it.
    pub fn target(self, from: Cell, lines: Lines, direction: Direction) -> Option<Cell> {
        let ((right, up), steps) = (direction.delta(), i32::from(lines.steps()));
        self.cell(i32::from(from.column()) + right * steps, i32::from(from.row()) + up * steps)
    }
}
