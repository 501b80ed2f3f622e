//! The search for small trees, where a look in the table or a careful order costs more than it saves.
//! Most of the time is spent here.

use super::node::{Hand, Members, Node, reach, tile};

/// A tree that proves larger than this is handed back, to be split by a search that can pause.
const MOST_NODES: u32 = 1500;

/// Whether the mover, who has a move, holds out under `horizon` as `Proof` defines it, or `None` if
/// the tree is not small after all. The work done is added to `nodes`.
pub(super) fn holds(node: &Node, horizon: u32, nodes: &mut u32) -> Option<bool> {
    let search = if node.shared { search::<true> } else { search::<false> };
    let tally = search(node.free, node.at, node.mine, node.theirs, node.targets(), horizon, 0);
    *nodes += tally / NODE;
    (tally / NODE <= MOST_NODES).then_some(tally & FAILS == 0)
}

/// A tally is the nodes searched so far, over a bit that says the mover fails to hold out.
const NODE: u32 = 2;
const FAILS: u32 = 1;

/// Returns `tally` brought up to date. Past [`MOST_NODES`] its lowest bit means nothing.
///
/// The node comes in parts and the count goes back with the result, so that all stay in registers.
fn search<const SHARED: bool>(
    mut free: u64,
    mut at: u32,
    mut mine: Hand,
    mut theirs: Hand,
    mut targets: u64,
    mut horizon: u32,
    mut tally: u32,
) -> u32 {
    // A node's last move is followed in this loop and not by a call, and most nodes have only one.
    // This is the result if whoever is to move by then holds out.
    let mut held = 0;
    loop {
        tally += NODE;
        if horizon == 0 {
            return tally | held;
        }
        horizon -= 1;
        let mut to = targets.trailing_zeros();
        if targets & (targets - 1) != 0 {
            let (best, second) = fewest_replies::<SHARED>(free, at, mine, theirs, targets);
            if best < REPLY || tally > MOST_NODES * NODE {
                return tally | held;
            }
            let mut next = second % REPLY;
            to = best % REPLY;
            while targets != 1 << to {
                targets ^= 1 << to;
                let (hand, left) = hands_after::<SHARED>(at, to, mine, theirs);
                let replies = reach(to, hand.kinds()) & free;
                tally = search::<SHARED>(free ^ 1 << to, to, hand, left, replies, horizon, tally);
                if tally & FAILS != 0 {
                    return (tally ^ FAILS) | held;
                }
                // When two moves have failed, the order of the rest seldom matters.
                (to, next) = (next, (targets ^ 1 << next).trailing_zeros());
            }
        }
        (mine, theirs) = hands_after::<SHARED>(at, to, mine, theirs);
        (free, at, targets) = (free ^ 1 << to, to, reach(to, mine.kinds()) & free);
        if targets == 0 {
            return tally | held;
        }
        held ^= FAILS;
    }
}

/// The hands of the next player and of this one.
#[inline(always)]
fn hands_after<const SHARED: bool>(at: u32, to: u32, mine: Hand, theirs: Hand) -> (Hand, Hand) {
    let left = mine.without(tile(at, to));
    (if SHARED { left } else { theirs }, left)
}

/// A move's rank is its target, plus this for each reply that it leaves.
const REPLY: u32 = 64;

/// The ranks of the two moves that leave the fewest replies, among two `targets` or more.
#[inline(always)]
fn fewest_replies<const SHARED: bool>(
    free: u64,
    at: u32,
    mine: Hand,
    theirs: Hand,
    targets: u64,
) -> (u32, u32) {
    // Branches cost more than sums here, so the lowest and the highest are ranked outside the loop.
    let (lowest, highest) = (targets.trailing_zeros(), 63 - targets.leading_zeros());
    let (mut best, mut second) = ordered(
        rank::<SHARED>(free, at, mine, theirs, lowest),
        rank::<SHARED>(free, at, mine, theirs, highest),
    );
    for to in Members(targets ^ 1 << lowest ^ 1 << highest) {
        let (lower, higher) = ordered(best, rank::<SHARED>(free, at, mine, theirs, to));
        (best, second) = (lower, ordered(second, higher).0);
    }
    (best, second)
}

#[inline(always)]
fn rank<const SHARED: bool>(free: u64, at: u32, mine: Hand, theirs: Hand, to: u32) -> u32 {
    let (hand, _) = hands_after::<SHARED>(at, to, mine, theirs);
    (reach(to, hand.kinds()) & free).count_ones() * REPLY + to
}

#[inline(always)]
fn ordered(one: u32, other: u32) -> (u32, u32) {
    (if one < other { one } else { other }, if one < other { other } else { one })
}
