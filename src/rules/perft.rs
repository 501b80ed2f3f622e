//! Counts of move sequences, to compare with other implementations.

use super::{Cell, Move, Position, Supply};

/// The number of sequences of exactly `depth` legal moves from `position`.
///
/// ```
/// use sinapsis::rules::{Position, RuleSet, perft};
///
/// assert_eq!(perft(&Position::new(RuleSet::FAISCA), 2), 1532);
/// ```
pub fn perft(position: &Position, depth: u32) -> u64 {
    let Some(depth) = depth.checked_sub(1) else { return 1 };
    let rules = position.rules();
    let mut counter = Counter { targets: [[0; 3]; CELLS], is_shared: rules.supply() == Supply::Shared };
    for from in rules.cells() {
        for mv in Move::all_from(rules, from) {
            counter.targets[from.index()][mv.lines() as usize] |= 1 << mv.to().index();
        }
    }
    let hand = |player| {
        let [ones, twos, threes] = position.tiles(player).counts();
        u32::from_le_bytes([ones, twos, threes, 0])
    };
    let (mine, theirs) = (hand(position.to_move()), hand(position.to_move().other()));
    let mut total = 0;
    for from in position.empty_cells() {
        if position.forced_cell().is_none_or(|forced| forced == from) {
            total +=
                counter.count(from.index(), position.empty_cells().without(from).bits(), mine, theirs, depth);
        }
    }
    total
}

const CELLS: usize = (Cell::MAX_SIDE * Cell::MAX_SIDE) as usize;

/// Counts on bitboards, which is many times as fast as [`Position::legal_moves`].
struct Counter {
    /// By cell and kind of tile.
    targets: [[u64; 3]; CELLS],
    is_shared: bool,
}

impl Counter {
    /// The sequences of one move from `from` and `depth` more. A hand has a byte for each kind of tile.
    fn count(&self, from: usize, free: u64, mine: u32, theirs: u32, depth: u32) -> u64 {
        let mut total = 0;
        for kind in 0..3 {
            let mut targets =
                if mine >> (8 * kind) & 0xff == 0 { 0 } else { self.targets[from][kind] & free };
            if depth == 0 {
                total += u64::from(targets.count_ones());
                targets = 0;
            }
            while targets != 0 {
                let (to, left) = (targets.trailing_zeros(), mine - (1 << (8 * kind)));
                targets &= targets - 1;
                let next = if self.is_shared { left } else { theirs };
                total += self.count(to as usize, free ^ 1 << to, next, left, depth - 1);
            }
        }
        total
    }
}
