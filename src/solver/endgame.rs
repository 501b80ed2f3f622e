//! The search for small trees, where a probe of the transposition table or full move ordering costs more
//! than it saves. Most of the time is spent here.

use super::node::{Bits, Hand, Node, reach, tile};

/// A tree that proves larger than this is abandoned and left to a search that can pause.
const MAX_NODES: u32 = 1500;

/// Whether the mover, who has a move, holds out under `horizon` as `Negamax` defines it, or `None` if
/// the tree is not small after all. The work done is added to `nodes`.
pub(super) fn holds(node: &Node, horizon: u32, nodes: &mut u32) -> Option<bool> {
    let search = if node.shared { search::<true> } else { search::<false> };
    let status = search(node.free, node.forced_cell, node.mine, node.theirs, node.targets(), horizon, 0);
    *nodes += status / NODE;
    (status / NODE <= MAX_NODES).then_some(status & FAILS == 0)
}

/// A status packs the nodes searched so far, in units of `NODE`, with the bit `FAILS`, which is set if
/// the mover does not hold out.
const NODE: u32 = 2;
const FAILS: u32 = 1;

/// Returns `status` brought up to date. Past [`MAX_NODES`] its lowest bit means nothing.
///
/// The node comes in parts and the count goes back with the result, so that all stay in registers.
fn search<const SHARED: bool>(
    mut free: u64,
    mut from: u32,
    mut mine: Hand,
    mut theirs: Hand,
    mut targets: u64,
    mut horizon: u32,
    mut status: u32,
) -> u32 {
    // A node's last move is followed in this loop and not by a call, and most nodes have only one.
    // This is the `FAILS` bit to return if the player to move at that depth holds out.
    let mut flip = 0;
    loop {
        status += NODE;
        if horizon == 0 {
            return status | flip;
        }
        horizon -= 1;
        let mut to = targets.trailing_zeros();
        if targets & (targets - 1) != 0 {
            let (best, second) = fewest_replies::<SHARED>(free, from, mine, theirs, targets);
            if best < REPLY || status > MAX_NODES * NODE {
                return status | flip;
            }
            let mut next = second % REPLY;
            to = best % REPLY;
            while targets != 1 << to {
                targets ^= 1 << to;
                let (hand, left) = hands_after::<SHARED>(from, to, mine, theirs);
                let replies = reach(to, hand.kinds()) & free;
                status = search::<SHARED>(free ^ 1 << to, to, hand, left, replies, horizon, status);
                if status & FAILS != 0 {
                    return (status ^ FAILS) | flip;
                }
                // When two moves have failed, the order of the rest seldom matters.
                (to, next) = (next, (targets ^ 1 << next).trailing_zeros());
            }
        }
        (mine, theirs) = hands_after::<SHARED>(from, to, mine, theirs);
        (free, from, targets) = (free ^ 1 << to, to, reach(to, mine.kinds()) & free);
        if targets == 0 {
            return status | flip;
        }
        flip ^= FAILS;
    }
}

/// The hands of the next player and of this one.
#[inline(always)]
fn hands_after<const SHARED: bool>(from: u32, to: u32, mine: Hand, theirs: Hand) -> (Hand, Hand) {
    let left = mine.without(tile(from, to));
    (if SHARED { left } else { theirs }, left)
}

/// A move's rank is its target, plus this for each reply that it leaves.
const REPLY: u32 = 64;

/// The ranks of the two moves that leave the fewest replies, among two `targets` or more.
#[inline(always)]
fn fewest_replies<const SHARED: bool>(
    free: u64,
    from: u32,
    mine: Hand,
    theirs: Hand,
    targets: u64,
) -> (u32, u32) {
    // Branches cost more than sums here, so the lowest and the highest are ranked outside the loop.
    let (lowest, highest) = (targets.trailing_zeros(), 63 - targets.leading_zeros());
    let (mut best, mut second) = ordered(
        rank::<SHARED>(free, from, mine, theirs, lowest),
        rank::<SHARED>(free, from, mine, theirs, highest),
    );
    for to in Bits(targets ^ 1 << lowest ^ 1 << highest) {
        let (lower, higher) = ordered(best, rank::<SHARED>(free, from, mine, theirs, to));
        (best, second) = (lower, ordered(second, higher).0);
    }
    (best, second)
}

#[inline(always)]
fn rank<const SHARED: bool>(free: u64, from: u32, mine: Hand, theirs: Hand, to: u32) -> u32 {
    let (hand, _) = hands_after::<SHARED>(from, to, mine, theirs);
    (reach(to, hand.kinds()) & free).count_ones() * REPLY + to
}

#[inline(always)]
fn ordered(one: u32, other: u32) -> (u32, u32) {
    (one.min(other), one.max(other))
}
