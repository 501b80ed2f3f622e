//! A position as the search sees it: a few words, from the side of the player to move.
//!
//! The wasm is compiled for size, so whatever runs at every node is inlined by force and uses plain loops.

use crate::rules::{Cell, Position, RuleSet, Supply, Tiles};

/// No cell has more targets: five along its row and five along its column.
pub(super) const MOST_MOVES: usize = 10;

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

/// The members of a bitboard, lowest first.
pub(super) struct Members(pub u64);

impl Iterator for Members {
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

/// A position after the first tile. Equal nodes have the same value, whatever their rule sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Node {
    /// The empty cells other than `at`.
    pub free: u64,
    pub at: u32,
    pub mine: Hand,
    pub theirs: Hand,
    pub shared: bool,
}

impl Node {
    /// `None` for the empty board, where no cell is forced.
    pub fn new(position: &Position) -> Option<Self> {
        position.at().map(|at| Self::placing_on(position, at))
    }

    /// `position` with the next tile forced on to `at`.
    pub fn placing_on(position: &Position, at: Cell) -> Self {
        Self {
            free: position.empty().without(at).bits(),
            at: at.index() as u32,
            mine: Hand::new(position.tiles(position.to_move())),
            theirs: Hand::new(position.tiles(position.to_move().other())),
            shared: position.rules().supply() == Supply::Shared,
        }
    }

    /// The cells that the mover may point at.
    #[inline(always)]
    pub fn targets(&self) -> u64 {
        reach(self.at, self.mine.kinds()) & self.free
    }

    /// The node after pointing at `to`, which must be one of [`Self::targets`].
    #[inline(always)]
    pub fn after(&self, to: u32) -> Self {
        let left = self.mine.without(tile(self.at, to));
        let mine = if self.shared { left } else { self.theirs };
        Self { free: self.free & !(1 << to), at: to, mine, theirs: left, shared: self.shared }
    }

    /// This node as it is, then mirrored and turned in every way that fits the board.
    pub fn images(self, rules: RuleSet) -> impl Iterator<Item = Self> {
        let (columns, rows) = (u32::from(rules.columns()), u32::from(rules.rows()));
        (0..if columns == rows { 8 } else { 4 }).map(move |turn| {
            let image = |cell: u32| {
                let column = if turn & 1 == 0 { cell % 6 } else { columns - 1 - cell % 6 };
                let row = if turn & 2 == 0 { cell / 6 } else { rows - 1 - cell / 6 };
                if turn & 4 == 0 { row * 6 + column } else { column * 6 + row }
            };
            Self { free: Members(self.free).map(|cell| 1 << image(cell)).sum(), at: image(self.at), ..self }
        })
    }
}

/// Equal for positions of one rule set that are the same, mirrored or turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Shape(Option<Node>);

impl Shape {
    /// The shape of `position`.
    pub fn of(position: &Position) -> Self {
        Self(Node::new(position).and_then(|node| node.images(position.rules()).min()))
    }
}
