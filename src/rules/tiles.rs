//! The three kinds of tile, and piles of them.

/// The lines marked on a tile: how many steps away it points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Lines {
    /// Points at a neighbour.
    One,
    /// Points over one cell.
    Two,
    /// Points over two cells.
    Three,
}

impl Lines {
    /// Shortest first.
    pub const ALL: [Self; 3] = [Self::One, Self::Two, Self::Three];

    /// The tile that points `steps` away, if there is one.
    pub const fn new(steps: u8) -> Option<Self> {
        match steps {
            1 => Some(Self::One),
            2 => Some(Self::Two),
            3 => Some(Self::Three),
            _ => None,
        }
    }

    /// 1, 2 or 3.
    pub const fn steps(self) -> u8 {
        self as u8 + 1
    }
}

/// A pile or a hand: how many tiles of each kind it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tiles(pub(super) [u8; 3]);

impl Tiles {
    /// The most tiles of one kind that a pile can hold.
    pub const MAX_COUNT: u8 = 15;

    /// A pile with these counts of one, two and three lines, if none is past [`Self::MAX_COUNT`].
    pub fn new(counts: [u8; 3]) -> Option<Self> {
        counts.iter().all(|&count| count <= Self::MAX_COUNT).then_some(Self(counts))
    }

    /// The counts of one, two and three lines.
    pub const fn counts(self) -> [u8; 3] {
        self.0
    }

    /// Whether a tile of that kind is left.
    pub const fn has(self, lines: Lines) -> bool {
        self.0[lines as usize] > 0
    }

    pub(super) const fn without(mut self, lines: Lines) -> Self {
        self.0[lines as usize] = self.0[lines as usize].saturating_sub(1);
        self
    }
}
