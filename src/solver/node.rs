//! A position as the search sees it: a few words, from the side of the player to move.

use crate::rules::{Cell, Position, RuleSet, Supply, Tiles};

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
#[inline(always)]
pub(super) fn members(mut cells: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let cell = (cells != 0).then(|| cells.trailing_zeros())?;
        cells &= cells - 1;
        Some(cell)
    })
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
        u32::from(self.0 & 0xf != 0)
            | u32::from(self.0 & 0xf0 != 0) << 1
            | u32::from(self.0 & 0xf00 != 0) << 2
    }

    #[inline(always)]
    pub fn without(self, kind: u32) -> Self {
        Self(self.0 - (1 << (4 * kind)))
    }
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

    /// The kind of tile that points at `to`.
    #[inline(always)]
    pub fn kind(&self, to: u32) -> u32 {
        (reach(self.at, 0b010) >> to & 1 | (reach(self.at, 0b100) >> to & 1) << 1) as u32
    }

    /// The node after pointing at `to`, which must be one of [`Self::targets`].
    #[inline(always)]
    pub fn after(&self, to: u32) -> Self {
        let left = self.mine.without(self.kind(to));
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
            Self { free: members(self.free).map(|cell| 1 << image(cell)).sum(), at: image(self.at), ..self }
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
