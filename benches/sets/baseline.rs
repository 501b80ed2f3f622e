//! The baseline: the Faísca solver that a careful programmer would write first. It has bitboards,
//! a two-way table of 16 MiB with exact keys, and tries the move that leaves the fewest replies first.

use sinapsis::rules::{Lines, Move, Position, RuleSet};

const BUCKET_BITS: u32 = 20;

#[derive(Clone, Copy, Default)]
struct State {
    free: u32,
    forced_cell: u32,
    /// The mover's tiles, then the opponent's, at three bits to a kind.
    hands: [u32; 2],
}

impl State {
    fn held(&self, kind: usize) -> u32 {
        self.hands[0] >> (3 * kind) & 7
    }

    fn key(&self) -> u64 {
        u64::from(self.free) << 23 | u64::from(self.forced_cell << 18 | self.hands[0] << 9 | self.hands[1])
    }
}

pub struct Baseline {
    /// By cell and kind of tile.
    reach: Vec<[u32; 3]>,
    /// A key shifted left by one, over a bit that says the mover wins. The costlier of a pair comes first.
    table: Vec<[u64; 2]>,
    pub nodes: u64,
}

impl Baseline {
    pub fn new() -> Self {
        let rules = RuleSet::FAISCA;
        let targets = |cell, lines| {
            Move::all_from(rules, cell).filter(|mv| mv.lines() == lines).map(|mv| 1 << mv.to().index()).sum()
        };
        let reach = rules.cells().map(|cell| Lines::ALL.map(|lines| targets(cell, lines))).collect();
        // No position has the key 0. Unlike zeros, ones make the system hand over the memory now.
        Self { reach, table: vec![[1; 2]; 1 << BUCKET_BITS], nodes: 0 }
    }

    /// Whether the player to move wins. The first tile must have been placed.
    pub fn solve(&mut self, position: &Position) -> bool {
        let (forced_cell, mover) =
            (position.forced_cell().expect("a tile has been placed"), position.to_move());
        let pack = |hand, count| hand << 3 | u32::from(count);
        let hands =
            [mover, mover.other()].map(|player| position.tiles(player).counts().into_iter().rfold(0, pack));
        self.wins(State {
            free: position.empty_cells().without(forced_cell).bits() as u32,
            forced_cell: forced_cell.index() as u32,
            hands,
        })
    }

    fn targets(&self, state: &State, kind: usize) -> u32 {
        if state.held(kind) > 0 { self.reach[state.forced_cell as usize][kind] & state.free } else { 0 }
    }

    fn wins(&mut self, state: State) -> bool {
        self.nodes += 1;
        let (mut children, mut count) = ([(0, State::default()); 10], 0);
        for kind in 0..3 {
            let hands = [state.hands[1], state.hands[0].wrapping_sub(1 << (3 * kind))];
            let mut targets = self.targets(&state, kind);
            while targets != 0 {
                let forced_cell = targets.trailing_zeros();
                targets ^= 1 << forced_cell;
                let child = State { free: state.free ^ 1 << forced_cell, forced_cell, hands };
                let replies = (0..3).fold(0, |all, kind| all | self.targets(&child, kind)).count_ones();
                if replies == 0 {
                    return true;
                }
                // Spending the commonest tile keeps the hand balanced.
                children[count] = (4 * replies + 3 * (5 - state.held(kind)), child);
                count += 1;
            }
        }
        let key = state.key();
        let index = (key.wrapping_mul(0xD6E8_FEB8_6659_FD93) >> (64 - BUCKET_BITS)) as usize;
        if let Some(entry) = self.table[index].iter().find(|&entry| entry >> 1 == key) {
            return entry & 1 == 1;
        }
        children[..count].sort_unstable_by_key(|&(cost, _)| cost);
        let wins = children[..count].iter().any(|&(_, child)| !self.wins(child));
        let bucket = &mut self.table[index];
        let is_cheaper = state.free.count_ones() < (bucket[0] >> 24).count_ones();
        bucket[usize::from(is_cheaper)] = key << 1 | u64::from(wins);
        wins
    }
}
