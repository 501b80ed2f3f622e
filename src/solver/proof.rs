//! The exact search: one yes-or-no question about one node, which can be paused.

use super::endgame;
use super::node::{MOST_MOVES, Members, Node};
use super::order::score;
use super::table::{Slot, Table};
use crate::rules::RuleSet;

/// A horizon that no game reaches.
pub(super) const NO_HORIZON: u32 = 99;
/// Under a horizon this near, the tree is small on any board.
const NEAR: u32 = 5;

/// Decides whether the mover *holds out* under a horizon, counted in tiles. Under an odd horizon
/// that is to win within so many; under an even one, not to lose within so many. So a mover holds
/// out exactly when some move leaves an opponent who does not, under a horizon one shorter.
pub(super) struct Proof {
    root: Node,
    horizon: u32,
    /// With so few free cells the tree is likely to be small.
    few: u32,
    /// While paused: how many moves are already refuted at each node on the path, root last. It
    /// alone carries the search on, so progress is sure whatever happens to the table meanwhile.
    trail: Vec<u8>,
}

impl Proof {
    pub fn new(root: Node, horizon: u32, rules: RuleSet) -> Self {
        // The same number of free cells has more moves between them on a smaller board.
        let few = (u32::from(rules.columns() * rules.rows()) * 13 / 30).clamp(8, 13);
        Self { root, horizon, few, trail: Vec::new() }
    }

    /// Searches about `budget` more nodes, which it adds to `nodes`. `None` means not finished.
    pub fn advance(&mut self, table: &mut Table, budget: u32, nodes: &mut u64) -> Option<bool> {
        let mut walk = Walk { table, trail: &mut self.trail, few: self.few, nodes: 0, budget };
        let holds = walk.holds(&self.root, self.horizon);
        *nodes += u64::from(walk.nodes);
        holds
    }
}

struct Walk<'a> {
    table: &'a mut Table,
    trail: &'a mut Vec<u8>,
    few: u32,
    nodes: u32,
    budget: u32,
}

impl Walk<'_> {
    fn holds(&mut self, node: &Node, horizon: u32) -> Option<bool> {
        let refuted = self.trail.pop();
        if refuted.is_none() {
            if self.nodes >= self.budget {
                return None;
            }
            if let Some(holds) = self.settle(node, horizon) {
                return Some(holds);
            }
        }
        let (moves, count) = ordered(node);
        let mut holds = false;
        for (index, &to) in moves[..count].iter().enumerate().skip(refuted.unwrap_or(0).into()) {
            let Some(reply_holds) = self.holds(&node.after(to), horizon - 1) else {
                self.trail.push(index as u8);
                return None;
            };
            if !reply_holds {
                holds = true;
                break;
            }
        }
        self.table.put(Slot::of(node), horizon, holds);
        Some(holds)
    }

    /// The answer, where it comes without a search that may have to pause.
    fn settle(&mut self, node: &Node, horizon: u32) -> Option<bool> {
        let targets = node.targets();
        let is_small = horizon <= NEAR || node.free.count_ones() <= self.few;
        if is_small && targets != 0 {
            let holds = endgame::holds(node, horizon, &mut self.nodes);
            return holds.or_else(|| self.table.get(Slot::of(node), horizon));
        }
        self.nodes += 1;
        if targets == 0 {
            return Some(false);
        }
        for to in Members(targets) {
            if node.after(to).targets() == 0 {
                return Some(true);
            }
        }
        self.table.get(Slot::of(node), horizon)
    }
}

/// The node's targets, most promising first, and their number. The order depends on the node alone.
fn ordered(node: &Node) -> ([u32; MOST_MOVES], usize) {
    let (targets, mut moves) = (node.targets(), [0; MOST_MOVES]);
    if targets.is_power_of_two() {
        return ([targets.trailing_zeros(); MOST_MOVES], 1);
    }
    let (mut scores, mut count) = ([0; MOST_MOVES], 0);
    for to in Members(targets) {
        let (score, mut place) = (score(node, to), count);
        while place > 0 && scores[place - 1] < score {
            (scores[place], moves[place]) = (scores[place - 1], moves[place - 1]);
            place -= 1;
        }
        (scores[place], moves[place]) = (score, to);
        count += 1;
    }
    (moves, count)
}
