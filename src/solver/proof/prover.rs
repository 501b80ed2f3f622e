//! The search for the proof with the fewest endings: best first, under a growing limit.

use std::future::poll_fn;
use std::mem;
use std::task::Poll;

use super::size::{Size, Status};
use super::size_table::SizeTable;
use super::tree::{Branch, Proof};
use crate::rules::{Move, Position, RuleSet};
use crate::solver::node::{Bits, Node};
use crate::solver::{Oracle, Outcome, free_cells};

/// The steps between two checks of the clock, each of which looks at one position's moves.
const STEPS_PER_TICK: u32 = 1024;

/// The smallest proof that the player to move `wins` or loses, if it has at most `max_endings`.
pub(crate) async fn smallest_proof(
    oracle: &Oracle,
    position: &Position,
    wins: bool,
    max_endings: u32,
) -> Proof {
    let table = SizeTable::new(free_cells(position));
    let mut prover = Prover { oracle, rules: position.rules(), table, steps: 0 };
    let mut endings = 0;
    let branches = prover.branches(position, wins, max_endings, &mut endings).await;
    Proof { result: Outcome::proven(wins), endings: branches.as_ref().map(|_| endings), branches }
}

struct Prover<'a> {
    oracle: &'a Oracle,
    rules: RuleSet,
    table: SizeTable,
    steps: u32,
}

/// The position after a move.
#[derive(Clone, Copy)]
struct Child {
    node: Node,
    size: Size,
    /// Whether its own children may be in the table. Two orders of moves seldom meet, so those of a new one are not looked for.
    is_known: bool,
}

/// A position on the search's path.
#[derive(Clone, Copy)]
struct Frame {
    /// Where its children start in the list. They run to its end while it is the last on the path.
    first: usize,
    /// Where it is itself among its parent's.
    own: usize,
    wins: bool,
    limit: u32,
}

impl Prover<'_> {
    /// The tree of the smallest proof, unless it passes `limit`. Its leaves are added to `endings`.
    async fn branches(
        &mut self,
        position: &Position,
        wins: bool,
        limit: u32,
        endings: &mut u32,
    ) -> Option<Vec<Branch>> {
        let (moves, mut children) = self.moves(position, wins);
        let (size, best) = self.search(&mut children, wins, limit).await;
        if u32::from(size.endings) > limit {
            return None;
        }
        *endings += u32::from(moves.is_empty());
        let mut branches = Vec::new();
        for index in if wins { best..best + 1 } else { 0..moves.len() } {
            let (mv, limit) = (moves[index], children[index].size.endings.into());
            let replies = Box::pin(self.branches(&position.after(mv), !wins, limit, endings)).await?;
            branches.push(Branch { mv, replies });
        }
        Some(branches)
    }

    /// The legal moves, and what each leads to. Of a winner's mirrored openings, the first stands for all.
    fn moves(&self, position: &Position, wins: bool) -> (Vec<Move>, Vec<Child>) {
        let (mut moves, mut children) = (Vec::new(), Vec::<Child>::new());
        let is_opening = wins && position.forced_cell().is_none();
        for mv in position.legal_moves() {
            let node = Node::placing_on(position, mv.from()).after(mv.to().index() as u32);
            let is_image = |child: &Child| child.node.canonical(self.rules) == node.canonical(self.rules);
            if !is_opening || !children.iter().any(is_image) {
                moves.push(mv);
                children.push(self.child(node, !wins, true));
            }
        }
        (moves, children)
    }

    #[inline(always)]
    fn child(&self, node: Node, wins: bool, looks_up: bool) -> Child {
        match if looks_up { self.table.get(&node) } else { None } {
            Some(size) => Child { node, size, is_known: true },
            None => Child { node, size: Size::estimate(&node, wins), is_known: false },
        }
    }

    /// Raises the sizes of a position's `children` until its own is exact or past `limit`. Gives that, with
    /// the index of the winner's move. The positions on the path keep their children's bounds, so the search
    /// ends whatever the table forgets.
    async fn search(&mut self, children: &mut Vec<Child>, wins: bool, limit: u32) -> (Size, usize) {
        let (mut frame, mut path) = (Frame { first: 0, own: 0, wins, limit }, Vec::new());
        loop {
            self.steps += 1;
            if self.steps.is_multiple_of(STEPS_PER_TICK) {
                pause().await;
            }
            let own = &children[frame.first..];
            let (size, index) = if frame.wins { least(own) } else { total(own) };
            if size.plies().is_some() || u32::from(size.endings) > frame.limit {
                let Some(parent) = path.pop() else { return (size, index) };
                children.truncate(frame.first);
                let child = &mut children[frame.own];
                child.size = Size { status: size.status.max(child.size.status), ..size };
                self.table.put(&child.node, child.size);
                frame = parent;
                continue;
            }
            let (own, first) = (frame.first + index, children.len());
            let child = &mut children[own];
            let (node, bound) = (child.node, u32::from(child.size.endings));
            // Work grows faster than the bound does, so all children are raised a little in turn.
            let limit = bound + (bound / 2).min(frame.limit - u32::from(size.endings));
            if frame.wins && child.size.status == Status::Unchecked && is_worth_checking(&node, limit) {
                child.size.status = Status::Checked;
                if self.oracle.node_wins(node, self.rules).await {
                    child.size = Size::NO_PROOF;
                    self.table.put(&node, child.size);
                    continue;
                }
            }
            let is_known = mem::replace(&mut child.is_known, true);
            for to in Bits(node.targets()) {
                children.push(self.child(node.after(to), frame.wins, is_known));
            }
            path.push(frame);
            frame = Frame { first, own, wins: !frame.wins, limit };
        }
    }
}

/// Whether the exact search is likely to refute a winner's move for less than it costs to raise its bound
/// past `limit`. This changes the time taken, never the proof.
fn is_worth_checking(node: &Node, limit: u32) -> bool {
    node.free.count_ones() <= 9 + limit.ilog2() * 3 / 2
}

/// The size where the winner is to move, and the first child that has the least.
#[inline(always)]
fn least(children: &[Child]) -> (Size, usize) {
    let (mut least, mut best) = (Size::NO_PROOF, 0);
    for (index, child) in children.iter().enumerate() {
        if child.size < least {
            (least, best) = (child.size, index);
        }
    }
    let status = least.plies().map_or(Status::Unchecked, |plies| Status::Exact(plies + 1));
    (Size { status, ..least }, best)
}

/// The size where the loser is to move, and the child with the least bound among those not yet exact.
#[inline(always)]
fn total(children: &[Child]) -> (Size, usize) {
    let (mut endings, mut longest, mut least, mut open) = (0u16, 0, u16::MAX, None);
    for (index, child) in children.iter().enumerate() {
        endings = endings.saturating_add(child.size.endings);
        match child.size.plies() {
            Some(plies) => longest = longest.max(plies + 1),
            None if child.size.endings <= least => (least, open) = (child.size.endings, Some(index)),
            None => {}
        }
    }
    let status = if open.is_some() { Status::Unchecked } else { Status::Exact(longest) };
    (Size { endings: endings.max(1), status }, open.unwrap_or(0))
}

/// Lets the task check its clock.
fn pause() -> impl Future<Output = ()> {
    let mut has_paused = false;
    poll_fn(move |_| if mem::replace(&mut has_paused, true) { Poll::Ready(()) } else { Poll::Pending })
}
