//! The search for small trees, where a look in the table or a careful order costs more than it saves.
//! Most of the time is spent here.

use super::node::{Hand, Members, Node, reach, tile};

/// A tree that proves larger than this is handed back, to be split by a search that can pause.
const MOST_NODES: u32 = 1500;

/// Whether the mover, who has a move, holds out under `horizon` as `Proof` defines it, or `None` if
/// the tree is not small after all. The work done is added to `nodes`.
pub(super) fn holds(node: &Node, horizon: u32, nodes: &mut u32) -> Option<bool> {
    let search = if node.shared { search::<true> } else { search::<false> };
    let mut spent = 0;
    let holds = search(node.free, node.at, node.mine, node.theirs, node.targets(), horizon, &mut spent);
    *nodes += spent;
    (spent <= MOST_NODES).then_some(holds)
}

/// The node comes in parts, which stay in registers. Past [`MOST_NODES`] the result means nothing.
fn search<const SHARED: bool>(
    free: u64,
    at: u32,
    mine: Hand,
    theirs: Hand,
    mut targets: u64,
    horizon: u32,
    spent: &mut u32,
) -> bool {
    *spent += 1;
    if horizon == 0 || *spent > MOST_NODES {
        return true;
    }
    let their_kinds = theirs.kinds();
    while targets != 0 {
        // Fewest replies first, and among those a tile that is not the last of its kind.
        let mut least = u32::MAX;
        for to in Members(targets) {
            let kinds = if SHARED { mine.without(tile(at, to)).kinds() } else { their_kinds };
            let cost =
                (reach(to, kinds) & free).count_ones() << 7 | u32::from(mine.is_last(tile(at, to))) << 6 | to;
            least = if cost < least { cost } else { least };
        }
        if least >> 7 == 0 {
            return true;
        }
        let to = least & 63;
        targets ^= 1 << to;
        let left = mine.without(tile(at, to));
        let (hand, kinds) = if SHARED { (left, left.kinds()) } else { (theirs, their_kinds) };
        if !search::<SHARED>(free ^ 1 << to, to, hand, left, reach(to, kinds) & free, horizon - 1, spent) {
            return true;
        }
    }
    false
}
