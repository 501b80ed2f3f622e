//! How the loser is stuck, at one ending or at all those of a proof.

use super::Reason;
use crate::rules::{Cells, Lines, Position};
use crate::solver::Branch;

/// The most cells and lengths, together, that one reason names.
const MAX_NAMED: u32 = 3;

/// The lengths that pass `test`, shortest first.
pub(super) fn lengths(test: impl Fn(Lines) -> bool) -> Vec<Lines> {
    Lines::ALL.into_iter().filter(|&lines| test(lines)).collect()
}

/// The members of a set that has one bit for each length.
pub(super) fn members(set: u8) -> Vec<Lines> {
    lengths(|lines| set >> lines as u8 & 1 == 1)
}

/// The set of lengths that would reach an empty cell.
pub(super) fn needed(position: &Position) -> u8 {
    let mut set = 0;
    for mv in position.pseudo_legal_moves() {
        set |= u8::from(position.empty_cells().contains(mv.to())) << mv.lines() as u8;
    }
    set
}

/// The endings of a proof, gathered.
#[derive(Default)]
pub(super) struct Endings {
    pub count: u32,
    dead_ends: Cells,
    /// One bit for each set of lengths that misses all that some ending needs.
    insufficient: u8,
}

impl Endings {
    /// Adds the leaves under `branches`, which are the moves of a proof at `position`.
    pub fn add(&mut self, position: &Position, branches: &[Branch]) {
        for branch in branches {
            self.add(&position.after(branch.mv), &branch.replies);
        }
        if !branches.is_empty() {
            return;
        }
        self.count += 1;
        match (needed(position), position.forced_cell()) {
            (0, Some(cell)) => self.dead_ends = self.dead_ends.with(cell),
            (needed, _) => (0..8).for_each(|set| self.insufficient |= u8::from(set & needed == 0) << set),
        }
    }

    /// The reason that covers them all with the fewest lengths, if it is short enough to tell.
    pub fn reason(&self) -> Option<Reason> {
        // To lack one of all three lengths says nothing.
        const SMALLEST_FIRST: [u8; 7] = [0b000, 0b001, 0b010, 0b100, 0b011, 0b101, 0b110];
        let &set = SMALLEST_FIRST.iter().find(|&&set| self.insufficient >> set & 1 == 0)?;
        (set.count_ones() + self.dead_ends.bits().count_ones() <= MAX_NAMED)
            .then(|| Reason::Endings { dead_ends: self.dead_ends, lines: members(set) })
    }
}
