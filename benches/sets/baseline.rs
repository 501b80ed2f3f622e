//! The yardstick: the Faísca solver that a careful programmer would write first. It has bitboards,
//! a table of 16 MiB with exact keys, and tries the move that leaves the fewest replies first.

use sinapsis::rules::{Lines, Move, Position, RuleSet};

const TABLE_BITS: u32 = 21;

#[derive(Clone, Copy, Default)]
struct State {
    free: u32,
    at: usize,
    /// The mover's tiles, then the opponent's.
    hands: [[u8; 3]; 2],
}

pub struct Baseline {
    /// By cell and kind of tile.
    rings: Vec<[u32; 3]>,
    /// A key shifted left by one, over a bit that says the mover wins.
    table: Vec<u64>,
    pub nodes: u64,
}

impl Baseline {
    pub fn new() -> Self {
        let rules = RuleSet::FAISCA;
        let ring = |cell, lines| {
            Move::all_from(rules, cell)
                .filter(|step| step.lines() == lines)
                .map(|step| 1 << step.to().index())
                .sum()
        };
        let rings = rules.cells().map(|cell| Lines::ALL.map(|lines| ring(cell, lines))).collect();
        // No key is all ones. Unlike zeros, they also make the system hand over the memory now.
        Self { rings, table: vec![u64::MAX; 1 << TABLE_BITS], nodes: 0 }
    }

    /// Whether the player to move wins. The first tile must have been placed.
    pub fn solve(&mut self, position: &Position) -> bool {
        let (at, mover) = (position.at().expect("a tile has been placed"), position.to_move());
        let hands = [mover, mover.other()].map(|player| position.tiles(player).counts());
        self.wins(State { free: position.empty().without(at).bits() as u32, at: at.index(), hands })
    }

    fn targets(&self, state: &State, kind: usize) -> u32 {
        if state.hands[0][kind] > 0 { self.rings[state.at][kind] & state.free } else { 0 }
    }

    fn wins(&mut self, state: State) -> bool {
        self.nodes += 1;
        let (mut children, mut count) = ([(0, State::default()); 10], 0);
        for kind in 0..3 {
            let mut targets = self.targets(&state, kind);
            while targets != 0 {
                let at = targets.trailing_zeros() as usize;
                targets ^= 1 << at;
                let mut child =
                    State { free: state.free ^ 1 << at, at, hands: [state.hands[1], state.hands[0]] };
                child.hands[1][kind] -= 1;
                let replies = (0..3).fold(0, |all, kind| all | self.targets(&child, kind)).count_ones();
                if replies == 0 {
                    return true;
                }
                // Spending the commonest tile keeps the hand balanced.
                children[count] = (replies + 5 - u32::from(child.hands[1][kind]), child);
                count += 1;
            }
        }
        let board = u64::from(state.free) << 5 | state.at as u64;
        let key = state.hands.as_flattened().iter().fold(board, |key, &tiles| key << 3 | u64::from(tiles));
        let slot = (key.wrapping_mul(0xD6E8_FEB8_6659_FD93) >> (64 - TABLE_BITS)) as usize;
        if self.table[slot] >> 1 == key {
            return self.table[slot] & 1 == 1;
        }
        children[..count].sort_unstable_by_key(|&(cost, _)| cost);
        let wins = children[..count].iter().any(|&(_, child)| !self.wins(child));
        self.table[slot] = key << 1 | u64::from(wins);
        wins
    }
}
