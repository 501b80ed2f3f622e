//! The exact search: one yes-or-no question about one node, which can be paused.

use super::node::{Node, members};
use super::order::score;
use super::table::{Slot, Table};

/// A horizon that no game reaches.
pub(super) const NO_HORIZON: u32 = 99;

/// Decides whether the mover *holds out* under a horizon, counted in tiles. Under an odd horizon
/// that is to win within so many; under an even one, not to lose within so many. So a mover holds
/// out exactly when some move leaves an opponent who does not, under a horizon one shorter.
pub(super) struct Proof {
    root: Node,
    horizon: u32,
    /// While paused: how many moves are already refuted at each node on the path, root last.
    trail: Vec<u8>,
}

impl Proof {
    pub fn new(root: Node, horizon: u32) -> Self {
        Self { root, horizon, trail: Vec::new() }
    }

    /// Searches about `budget` more nodes, which it adds to `nodes`. `None` means not finished.
    pub fn advance(&mut self, table: &mut Table, budget: u32, nodes: &mut u64) -> Option<bool> {
        let mut walk = Walk { table, trail: &mut self.trail, nodes: 0, budget };
        let holds = walk.holds(&self.root, self.horizon);
        *nodes += u64::from(walk.nodes);
        holds
    }
}

struct Walk<'a> {
    table: &'a mut Table,
    trail: &'a mut Vec<u8>,
    nodes: u32,
    budget: u32,
}

impl Walk<'_> {
    fn holds(&mut self, node: &Node, horizon: u32) -> Option<bool> {
        let targets = node.targets();
        let slot = Slot::of(node);
        let refuted = match self.trail.pop() {
            Some(refuted) => usize::from(refuted),
            None if self.nodes >= self.budget => return None,
            None => {
                self.nodes += 1;
                if targets == 0 || horizon == 0 {
                    return Some(targets != 0);
                }
                if members(targets).any(|to| node.after(to).targets() == 0) {
                    return Some(true);
                }
                if let Some(holds) = self.table.get(slot, horizon) {
                    return Some(holds);
                }
                0
            }
        };
        let (mut moves, mut count) = ([0; 12], 0);
        for to in members(targets) {
            moves[count] = -score(node, to) << 6 | to as i32;
            count += 1;
        }
        moves[..count].sort_unstable();
        for (index, step) in moves[..count].iter().enumerate().skip(refuted) {
            match self.holds(&node.after(*step as u32 & 63), horizon - 1) {
                Some(true) => {}
                Some(false) => {
                    self.table.put(slot, horizon, true);
                    return Some(true);
                }
                None => {
                    self.trail.push(index as u8);
                    return None;
                }
            }
        }
        self.table.put(slot, horizon, false);
        Some(false)
    }
}
