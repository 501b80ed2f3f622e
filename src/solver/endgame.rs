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
    mut free: u64,
    mut at: u32,
    mut mine: Hand,
    mut theirs: Hand,
    mut targets: u64,
    mut horizon: u32,
    spent: &mut u32,
) -> bool {
    // A node's last move is followed in this loop and not by a call, and most nodes have only one.
    let mut is_first_mover = true;
    loop {
        *spent += 1;
        if horizon == 0 || *spent > MOST_NODES {
            return is_first_mover;
        }
        horizon -= 1;
        let their_kinds = theirs.kinds();
        loop {
            // Fewest replies first, and among those a tile that is not the last of its kind.
            let mut least = u32::MAX;
            for to in Members(targets) {
                let kinds = if SHARED { mine.without(tile(at, to)).kinds() } else { their_kinds };
                let replies = (reach(to, kinds) & free).count_ones();
                let cost = replies << 7 | u32::from(mine.is_last(tile(at, to))) << 6 | to;
                least = if cost < least { cost } else { least };
            }
            if least >> 7 == 0 {
                return is_first_mover;
            }
            let to = least & 63;
            targets ^= 1 << to;
            let left = mine.without(tile(at, to));
            let (hand, kinds) = if SHARED { (left, left.kinds()) } else { (theirs, their_kinds) };
            let replies = reach(to, kinds) & free;
            if targets == 0 {
                (free, at, mine, theirs, targets) = (free ^ 1 << to, to, hand, left, replies);
                break;
            }
            if !search::<SHARED>(free ^ 1 << to, to, hand, left, replies, horizon, spent) {
                return is_first_mover;
            }
        }
        is_first_mover = !is_first_mover;
    }
}
