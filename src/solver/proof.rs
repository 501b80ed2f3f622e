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
    /// While paused: the moves not yet refuted at each node on the path, root last. It
    /// alone carries the search on, so progress is sure whatever happens to the table meanwhile.
    trail: Vec<Queue>,
}

impl Proof {
    pub fn new(root: Node, horizon: u32, rules: RuleSet) -> Self {
        // The same number of free cells has more moves between them on a smaller board.
        let few = (u32::from(rules.columns() * rules.rows()) * 14 / 30).clamp(8, 14);
        Self { root, horizon, few, trail: Vec::new() }
    }

    /// Searches about `budget` more nodes, which it adds to `nodes`. `None` means not finished.
    pub fn advance(&mut self, table: &mut Table, budget: u32, nodes: &mut u64) -> Option<bool> {
        let mut walk =
            Walk { table, trail: &mut self.trail, few: self.few, nodes: 0, budget, scores: [0; MOST_MOVES] };
        let holds = walk.holds(&self.root, self.horizon);
        *nodes += u64::from(walk.nodes);
        holds
    }
}

struct Walk<'a> {
    table: &'a mut Table,
    trail: &'a mut Vec<Queue>,
    few: u32,
    nodes: u32,
    budget: u32,
    /// Room for sorting. In wasm, setting up an array at every node would be a call to the host.
    scores: [i32; MOST_MOVES],
}

impl Walk<'_> {
    fn holds(&mut self, node: &Node, horizon: u32) -> Option<bool> {
        let mut untried = match self.trail.pop() {
            Some(untried) => untried,
            None if self.nodes >= self.budget => return None,
            None => match self.settle(node, horizon) {
                Some(holds) => return Some(holds),
                None => Queue::of(node, &mut self.scores),
            },
        };
        while let Some(to) = untried.first() {
            match self.holds(&node.after(to), horizon - 1) {
                Some(true) => untried.0 >>= 6,
                Some(false) => break,
                None => {
                    self.trail.push(untried);
                    return None;
                }
            }
        }
        let holds = untried.first().is_some();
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

/// Up to ten cells in order, six bits each from the lowest, and each plus one so that zero ends the list.
#[derive(Clone, Copy)]
struct Queue(u64);

impl Queue {
    /// The node's targets, most promising first. The order depends on the node alone.
    #[inline(always)]
    fn of(node: &Node, scores: &mut [i32; MOST_MOVES]) -> Self {
        let targets = node.targets();
        if targets.is_power_of_two() {
            return Self(u64::from(targets.trailing_zeros() + 1));
        }
        let mut queue = 0;
        for (count, to) in Members(targets).enumerate() {
            let (score, mut place) = (score(node, to), count);
            while place > 0 && scores[place - 1] < score {
                scores[place] = scores[place - 1];
                place -= 1;
            }
            scores[place] = score;
            let before = (1 << (6 * place)) - 1;
            queue = queue & before | u64::from(to + 1) << (6 * place) | (queue & !before) << 6;
        }
        Self(queue)
    }

    #[inline(always)]
    fn first(self) -> Option<u32> {
        (self.0 as u32 & 63).checked_sub(1)
    }
}
