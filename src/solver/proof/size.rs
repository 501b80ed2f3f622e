//! What is known of the size of a position's smallest proof.

use crate::solver::node::{Bits, Node};

/// Of two exact sizes the lesser is the better proof. A bound comes before an exact size with as many
/// endings, since it may yet prove shorter.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Size {
    /// A lower bound, unless `status` is exact.
    pub endings: u16,
    pub status: Status,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Status {
    /// The position may have no proof at all.
    Unchecked,
    /// The exact search has confirmed that there is a proof.
    Checked,
    /// The proof is found, and its longest line has this many tiles.
    Exact(u8),
}

impl Size {
    /// Past every limit: the player who was taken to win does not.
    pub const NO_PROOF: Self = Self { endings: u16::MAX, status: Status::Checked };

    /// What the loser's next moves show without a search. `wins` says that the mover is taken to win.
    #[inline(always)]
    pub fn estimate(node: &Node, wins: bool) -> Self {
        let mut defences = if wins { u32::MAX } else { node.targets().count_ones() };
        for to in Bits(if wins { node.targets() } else { 0 }) {
            defences = defences.min(node.after(to).targets().count_ones());
        }
        match defences {
            0 => Self { endings: 1, status: Status::Exact(u8::from(wins)) },
            u32::MAX => Self::NO_PROOF,
            _ => Self { endings: defences as u16, status: Status::Unchecked },
        }
    }

    /// The length of the longest line, once the size is exact.
    #[inline(always)]
    pub const fn plies(self) -> Option<u8> {
        if let Status::Exact(plies) = self.status { Some(plies) } else { None }
    }
}
