//! The search for the proof with the fewest endings: best first, under a growing limit.

use std::future::poll_fn;
use std::task::Poll;

use super::size::{Size, Status};
use super::size_table::SizeTable;
use super::tree::{Branch, Proof};
use crate::rules::{Move, Position};
use crate::solver::node::Node;
use crate::solver::{Oracle, Outcome, free_cells};

/// The steps between two checks of the clock, each of which looks at one position's moves.
const STEPS_PER_TICK: u32 = 64;

/// The smallest proof that the player to move `wins` or loses, if it has at most `max_endings`.
pub(crate) async fn smallest_proof(
    oracle: &Oracle,
    position: &Position,
    wins: bool,
    max_endings: u32,
) -> Proof {
    let mut prover = Prover { oracle, table: SizeTable::new(free_cells(position)), steps: 0 };
    let mut endings = 0;
    let branches = prover.branches(position, wins, max_endings, &mut endings).await;
    Proof { result: Outcome::proven(wins), endings: branches.as_ref().map(|_| endings), branches }
}

struct Prover<'a> {
    oracle: &'a Oracle,
    table: SizeTable,
    steps: u32,
}

/// A move, and the position after it.
struct Child {
    mv: Move,
    node: Node,
    size: Size,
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
        let mut children = self.children(position, wins);
        let (size, best) = self.search(position, &mut children, wins, limit).await;
        if u32::from(size.endings) > limit {
            return None;
        }
        *endings += u32::from(children.is_empty());
        let mut branches = Vec::new();
        for &Child { mv, size, .. } in if wins { &children[best..=best] } else { &children } {
            let next = position.after(mv);
            let replies = Box::pin(self.branches(&next, !wins, size.endings.into(), endings)).await?;
            branches.push(Branch { mv, replies });
        }
        Some(branches)
    }

    fn children(&self, position: &Position, wins: bool) -> Vec<Child> {
        let mut children: Vec<Child> = Vec::with_capacity(8);
        let forced = Node::new(position);
        for mv in position.legal_moves() {
            let parent = forced.unwrap_or_else(|| Node::placing_on(position, mv.from()));
            let node = parent.after(mv.to().index() as u32);
            // Of a winner's mirrored openings, the first stands for all.
            let canonical = |node: Node| node.canonical(position.rules());
            if wins
                && forced.is_none()
                && children.iter().any(|child| canonical(child.node) == canonical(node))
            {
                continue;
            }
            let size = self.table.get(&node).unwrap_or_else(|| Size::estimate(&node, !wins));
            children.push(Child { mv, node, size });
        }
        children
    }

    /// Raises the sizes of `children` until that of `position` is exact or past `limit`. Gives it, with
    /// the index of the winner's move. The children keep their own bounds, so the search ends whatever the
    /// table forgets.
    async fn search(
        &mut self,
        position: &Position,
        children: &mut [Child],
        wins: bool,
        limit: u32,
    ) -> (Size, usize) {
        loop {
            self.steps += 1;
            if self.steps.is_multiple_of(STEPS_PER_TICK) {
                pause().await;
            }
            let (size, index) = if wins { least(children) } else { total(children) };
            if size.plies().is_some() || u32::from(size.endings) > limit {
                return (size, index);
            }
            let child = &mut children[index];
            let bound = u32::from(child.size.endings);
            // Work grows faster than the bound does, so all children are raised a little in turn.
            let child_limit = bound + (bound / 2).min(limit - u32::from(size.endings));
            let next = position.after(child.mv);
            let mut status = child.size.status;
            if wins && status == Status::Unchecked && is_worth_checking(&child.node, child_limit) {
                status = Status::Checked;
                if self.oracle.wins(&next).await {
                    child.size = Size::NO_PROOF;
                }
            }
            if child.size != Size::NO_PROOF {
                let mut replies = self.children(&next, !wins);
                let (size, _) = Box::pin(self.search(&next, &mut replies, !wins, child_limit)).await;
                child.size = Size { status: size.status.max(status), ..size };
            }
            self.table.put(&child.node, child.size);
        }
    }
}

/// Whether the exact search is likely to refute a winner's move for less than it costs to raise its bound
/// past `limit`. This changes the time taken, never the proof.
fn is_worth_checking(node: &Node, limit: u32) -> bool {
    node.free.count_ones() <= 9 + limit.ilog2() * 3 / 2
}

/// The size where the winner is to move, and the first child that has the least.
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
    poll_fn(move |_| if std::mem::replace(&mut has_paused, true) { Poll::Ready(()) } else { Poll::Pending })
}
