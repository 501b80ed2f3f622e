//! A position as the search sees it: a few words, from the side of the player to move.
//!
//! Whatever runs at every node is inlined by force, since a call would cost more than it does.

use crate::rules::{Cell, Position, RuleSet, Supply, Tiles};

/// No cell has more targets: five along its row and five along its column.
pub(super) const MAX_MOVES: usize = 10;

/// For each cell and each set of tile kinds (bit 0 for one line), the cells that they point at.
/// It is laid out for the largest board: a smaller one simply has fewer free cells.
static REACH: [[u64; 8]; 64] = {
    let mut reach = [[0; 8]; 64];
    let mut index = 0;
    while index < 36 * 36 * 8 {
        let (from, to, kinds) = (index / 288, index / 8 % 36, index % 8);
        let (across, up) = (usize::abs_diff(from % 6, to % 6), usize::abs_diff(from / 6, to / 6));
        if (across == 0) != (up == 0) && kinds >> (across + up - 1) & 1 == 1 {
            reach[from][kinds] |= 1 << to;
        }
        index += 1;
    }
    reach
};

/// The cells that a tile on `cell` can point at, given a set of [`Hand::kinds`].
#[inline(always)]
pub(super) fn reach(cell: u32, kinds: u32) -> u64 {
    REACH[cell as usize & 63][kinds as usize & 7]
}

/// The indices of the set bits of a bitboard, lowest first.
pub(super) struct Bits(pub u64);

impl Iterator for Bits {
    type Item = u32;

    #[inline(always)]
    fn next(&mut self) -> Option<u32> {
        if self.0 == 0 {
            return None;
        }
        let cell = self.0.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(cell)
    }
}

/// Tile counts, four bits to a kind. Kind 0 has one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Hand(pub u32);

impl Hand {
    fn new(tiles: Tiles) -> Self {
        Self(tiles.counts().iter().rev().fold(0, |hand, &count| hand << 4 | u32::from(count)))
    }

    #[inline(always)]
    pub fn count(self, kind: u32) -> u32 {
        self.0 >> (4 * kind) & 15
    }

    /// One bit for each kind that is left.
    #[inline(always)]
    pub fn kinds(self) -> u32 {
        // Each count's top bit comes to say whether it is zero, and the product gathers the three.
        ((((self.0 & 0x777) + 0x777) | self.0) & 0x888).wrapping_mul(0x49) >> 9 & 7
    }

    #[inline(always)]
    pub fn without(self, tile: Self) -> Self {
        Self(self.0 - tile.0)
    }
}

/// The tile that points from one cell at another in line with it, as a hand of one.
#[inline(always)]
pub(super) fn tile(from: u32, to: u32) -> Hand {
    static BY_STEP: [u32; 64] = {
        let (mut tiles, mut steps) = ([0; 64], 1);
        while steps <= 3 {
            let tile = 1 << (4 * (steps - 1));
            (tiles[steps], tiles[64 - steps], tiles[6 * steps], tiles[64 - 6 * steps]) =
                (tile, tile, tile, tile);
            steps += 1;
        }
        tiles
    };
    Hand(BY_STEP[to.wrapping_sub(from) as usize & 63])
}

/// A position with a forced cell. Equal nodes have the same value, whatever their rule sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Node {
    /// The empty cells other than `forced_cell`.
    pub free: u64,
    pub forced_cell: u32,
    pub mine: Hand,
    pub theirs: Hand,
    pub shared: bool,
}

impl Node {
    /// `None` where no cell is forced.
    pub fn new(position: &Position) -> Option<Self> {
        position.forced_cell().map(|forced_cell| Self::placing_on(position, forced_cell))
    }

    /// `position` with the next tile forced on to `forced_cell`.
    pub fn placing_on(position: &Position, forced_cell: Cell) -> Self {
        Self {
            free: position.empty_cells().without(forced_cell).bits(),
            forced_cell: forced_cell.index() as u32,
            mine: Hand::new(position.tiles(position.to_move())),
            theirs: Hand::new(position.tiles(position.to_move().other())),
            shared: position.rules().supply() == Supply::Shared,
        }
    }

    /// Where no cell is forced: a node for each cell that the first tile may take, without mirror images.
    pub fn first_placings(position: &Position) -> impl Iterator<Item = Self> {
        let (empty, rules) = (position.empty_cells(), position.rules());
        // A symmetry that moves a filled cell on to an empty one leads to another position.
        let is_placing = move |image: &Self| image.free | 1 << image.forced_cell == empty.bits();
        let is_first =
            move |&node: &Self| node.symmetries(rules).filter(is_placing).all(|image| node <= image);
        empty.map(|cell| Self::placing_on(position, cell)).filter(is_first)
    }

    /// The least of this node's [`Self::symmetries`].
    pub fn canonical(self, rules: RuleSet) -> Self {
        self.symmetries(rules).min().unwrap_or(self)
    }

    /// The cells that the mover may point at.
    #[inline(always)]
    pub fn targets(&self) -> u64 {
        reach(self.forced_cell, self.mine.kinds()) & self.free
    }

    /// The node after pointing at `to`, which must be one of [`Self::targets`].
    #[inline(always)]
    pub fn after(&self, to: u32) -> Self {
        let left = self.mine.without(tile(self.forced_cell, to));
        let mine = if self.shared { left } else { self.theirs };
        Self { free: self.free & !(1 << to), forced_cell: to, mine, theirs: left, shared: self.shared }
    }

    /// This node as it is, then mirrored and rotated in every way that fits the board.
    pub fn symmetries(self, rules: RuleSet) -> impl Iterator<Item = Self> {
        let (columns, rows) = (u32::from(rules.columns()), u32::from(rules.rows()));
        (0..if columns == rows { 8 } else { 4 }).map(move |symmetry| {
            let image = |cell: u32| {
                let column = if symmetry & 1 == 0 { cell % 6 } else { columns - 1 - cell % 6 };
                let row = if symmetry & 2 == 0 { cell / 6 } else { rows - 1 - cell / 6 };
                if symmetry & 4 == 0 { row * 6 + column } else { column * 6 + row }
            };
            Self {
                free: Bits(self.free).map(|cell| 1 << image(cell)).sum(),
                forced_cell: image(self.forced_cell),
                ..self
            }
        })
    }
}

/// Equal for positions of one rule set that are the same, mirrored or rotated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct CanonicalKey {
    is_forced: bool,
    /// The least image under every symmetry and every cell that the next tile may take.
    node: Option<Node>,
}

impl CanonicalKey {
    /// The key of `position`.
    pub fn of(position: &Position) -> Self {
        let forced_cell = position.forced_cell();
        let cells = position.empty_cells().filter(|&cell| forced_cell.is_none_or(|forced| forced == cell));
        let node = cells.map(|cell| Node::placing_on(position, cell).canonical(position.rules())).min();
        Self { is_forced: forced_cell.is_some(), node }
    }
}
