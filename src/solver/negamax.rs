//! The exact search: a yes-or-no negamax from one node, which can be paused.

use super::endgame;
use super::node::{Bits, MAX_MOVES, Node};
use super::order::score;
use super::transposition::{Slot, TranspositionTable};
use crate::rules::RuleSet;

/// A horizon that no game reaches.
pub(super) const NO_HORIZON: u32 = 99;
/// Up to this horizon, the tree is small on any board.
const ENDGAME_HORIZON: u32 = 5;
/// The move order is fitted to win. Most moves are good enough for a player who need only survive to the
/// horizon, so each reply that a move leaves then takes this off its score, for a narrower proof.
const REPLY_PENALTY: i32 = 10;

/// Decides whether the mover *holds out* under a horizon, counted in tiles. Under an odd horizon
/// that is to win within so many; under an even one, not to lose within so many. So a mover holds
/// out exactly when some move leaves an opponent who does not, under a horizon one shorter.
pub(super) struct Negamax {
    root: Node,
    horizon: u32,
    /// Up to this many free cells, the tree is likely to be small.
    endgame_cells: u32,
    /// While paused: the moves not yet refuted at each node on the path, root last. The
    /// search resumes from this alone, so it progresses even if the table is overwritten meanwhile.
    stack: Vec<MoveQueue>,
}

impl Negamax {
    pub fn new(root: Node, horizon: u32, rules: RuleSet) -> Self {
        // The same number of free cells has more moves between them on a smaller board.
        let endgame_cells = (u32::from(rules.columns() * rules.rows()) * 14 / 30).clamp(8, 14);
        Self { root, horizon, endgame_cells, stack: Vec::new() }
    }

    /// The answer, if the endgame's search gives it. The work done is added to `nodes`.
    #[inline(always)]
    pub fn if_small(&self, nodes: &mut u32) -> Option<bool> {
        let is_small = self.root.free.count_ones() <= self.endgame_cells && self.root.targets() != 0;
        is_small.then(|| endgame::holds(&self.root, self.horizon, nodes)).flatten()
    }

    /// Searches about `budget` more nodes, which it adds to `nodes`. `None` means not finished.
    pub fn advance(&mut self, table: &mut TranspositionTable, budget: u32, nodes: &mut u64) -> Option<bool> {
        let mut searcher = Searcher {
            table,
            stack: &mut self.stack,
            endgame_cells: self.endgame_cells,
            nodes: 0,
            budget,
            scores: [0; MAX_MOVES],
        };
        let holds = searcher.holds(&self.root, self.horizon);
        *nodes += u64::from(searcher.nodes);
        holds
    }
}

struct Searcher<'a> {
    table: &'a mut TranspositionTable,
    stack: &'a mut Vec<MoveQueue>,
    endgame_cells: u32,
    nodes: u32,
    budget: u32,
    /// A buffer for sorting. In wasm, setting up an array at every node would be a call to the host.
    scores: [i32; MAX_MOVES],
}

impl Searcher<'_> {
    fn holds(&mut self, node: &Node, horizon: u32) -> Option<bool> {
        let mut untried = match self.stack.pop() {
            Some(untried) => untried,
            None if self.nodes >= self.budget => return None,
            None => match self.resolve_directly(node, horizon) {
                Some(holds) => return Some(holds),
                None => MoveQueue::of(node, horizon, &mut self.scores),
            },
        };
        while let Some(to) = untried.first() {
            match self.holds(&node.after(to), horizon - 1) {
                Some(true) => untried.0 >>= 6,
                Some(false) => break,
                None => {
                    self.stack.push(untried);
                    return None;
                }
            }
        }
        let holds = untried.first().is_some();
        self.table.put(Slot::of(node), horizon, holds);
        Some(holds)
    }

    /// The answer, where it comes without a search that may have to pause.
    fn resolve_directly(&mut self, node: &Node, horizon: u32) -> Option<bool> {
        let targets = node.targets();
        let is_small = horizon <= ENDGAME_HORIZON || node.free.count_ones() <= self.endgame_cells;
        if is_small && targets != 0 {
            let holds = endgame::holds(node, horizon, &mut self.nodes);
            return holds.or_else(|| self.table.get(Slot::of(node), horizon));
        }
        self.nodes += 1;
        if targets == 0 {
            return Some(false);
        }
        for to in Bits(targets) {
            if node.after(to).targets() == 0 {
                return Some(true);
            }
        }
        self.table.get(Slot::of(node), horizon)
    }
}

/// Up to ten cells in order, six bits each from the lowest, and each plus one so that zero ends the list.
#[derive(Clone, Copy)]
struct MoveQueue(u64);

impl MoveQueue {
    /// The node's targets, most promising first. The order depends on the node and the horizon alone.
    #[inline(always)]
    fn of(node: &Node, horizon: u32, scores: &mut [i32; MAX_MOVES]) -> Self {
        let targets = node.targets();
        if targets.is_power_of_two() {
            return Self(u64::from(targets.trailing_zeros() + 1));
        }
        let only_survives = horizon.is_multiple_of(2) && horizon < node.free.count_ones();
        let mut queue = 0;
        for (count, to) in Bits(targets).enumerate() {
            let (mut score, mut index) = (score(node, to), count);
            if only_survives {
                score -= REPLY_PENALTY * node.after(to).targets().count_ones() as i32;
            }
            while index > 0 && scores[index - 1] < score {
                scores[index] = scores[index - 1];
                index -= 1;
            }
            scores[index] = score;
            let before = (1 << (6 * index)) - 1;
            queue = queue & before | u64::from(to + 1) << (6 * index) | (queue & !before) << 6;
        }
        Self(queue)
    }

    #[inline(always)]
    fn first(self) -> Option<u32> {
        (self.0 as u32 & 63).checked_sub(1)
    }
}
