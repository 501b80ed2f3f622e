//! Which move the search tries first.

use super::node::Node;

/// How promising it is to point at `to`. Higher is better.
#[inline(always)]
pub(super) fn score(node: &Node, to: u32) -> i32 {
    node.mine.count(node.kind(to)) as i32 * 3 - node.after(to).targets().count_ones() as i32 * 4
}

/// How promising `step` looks before any search. Higher is better.
pub fn promise(position: &crate::rules::Position, step: crate::rules::Move) -> i32 {
    score(&Node::placing_on(position, step.from()), step.to().index() as u32) * 64
}
