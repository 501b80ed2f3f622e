//! The transposition table: bounds on the values of positions, under exact keys.

use super::node::Node;

/// Pairs of entries. Keys are exact only while there are at least 2^16.
const BUCKETS: usize = 1 << 18;
const KEY_BITS: u32 = 52;
const KEY: u64 = (1 << KEY_BITS) - 1;
const FREE: u64 = (1 << 36) - 1;
/// Values are ranked from a loss at once (0), through the slowest loss and win, to a win at once.
const BEST_RANK: u64 = 37;

/// Bounds on the values of positions searched: 4 MiB, allocated on first use. One table serves every rule
/// set and any number of searches in turn. What it holds changes how long an answer takes, never the
/// answer.
#[derive(Default)]
pub struct TranspositionTable {
    /// An entry packs a tag, a lower bound on the rank, and `BEST_RANK` minus an upper bound.
    buckets: Vec<[u64; 2]>,
}

/// Where a node is kept.
#[derive(Clone, Copy)]
pub(super) struct Slot {
    bucket: usize,
    tag: u64,
}

impl Slot {
    /// A node takes 67 bits. The tag holds 51 of them, and the other 16 are XORed into a hash of
    /// the tag to choose the bucket. So tag and bucket together give back the whole node.
    #[inline(always)]
    pub fn of(node: &Node) -> Self {
        let hands = u64::from(node.mine.0 | node.theirs.0 << 12 | u32::from(node.shared) << 24);
        let tag = node.free | u64::from(node.forced_cell) << 36 | hands >> 16 << 42;
        let hash = tag.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - BUCKETS.ilog2());
        Self { bucket: (hash ^ hands & 0xffff) as usize, tag }
    }
}

/// The least rank at which the mover holds out under `horizon`, as `Negamax` defines it.
#[inline(always)]
fn rank_needed(horizon: u32) -> u64 {
    let turns = u64::from(horizon / 2).min(BEST_RANK / 2);
    if horizon % 2 == 1 { BEST_RANK - turns } else { turns + 1 }
}

impl TranspositionTable {
    /// An empty table, which takes no memory yet.
    pub const fn new() -> Self {
        Self { buckets: Vec::new() }
    }

    pub(super) fn allocate(&mut self) {
        if self.buckets.is_empty() {
            self.buckets = vec![[0; 2]; BUCKETS];
        }
    }

    /// Whether the mover holds out under `horizon`, if what is stored settles it.
    #[inline(always)]
    pub(super) fn get(&self, slot: Slot, horizon: u32) -> Option<bool> {
        let &[first, second] = self.buckets.get(slot.bucket)?;
        let entry = if first & KEY == slot.tag { first } else { second };
        if entry & KEY != slot.tag {
            return None;
        }
        let needed = rank_needed(horizon);
        if entry >> KEY_BITS & 63 >= needed {
            Some(true)
        } else {
            (BEST_RANK - (entry >> (KEY_BITS + 6)) < needed).then_some(false)
        }
    }

    /// A bucket's first entry keeps the node with more free cells, which cost more to prove.
    #[inline(always)]
    pub(super) fn put(&mut self, slot: Slot, horizon: u32, holds: bool) {
        let Some(bucket) = self.buckets.get_mut(slot.bucket) else { return };
        let needed = rank_needed(horizon);
        let (lower_bound, upper_gap) = if holds { (needed, 0) } else { (0, BEST_RANK + 1 - needed) };
        let pack = |lower_bound: u64, upper_gap: u64| {
            slot.tag | lower_bound << KEY_BITS | upper_gap << (KEY_BITS + 6)
        };
        if let Some(entry) = bucket.iter_mut().find(|entry| **entry & KEY == slot.tag) {
            *entry = pack(lower_bound.max(*entry >> KEY_BITS & 63), upper_gap.max(*entry >> (KEY_BITS + 6)));
        } else if (slot.tag & FREE).count_ones() >= (bucket[0] & FREE).count_ones() {
            *bucket = [pack(lower_bound, upper_gap), bucket[0]];
        } else {
            bucket[1] = pack(lower_bound, upper_gap);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::negamax::NO_HORIZON;
    use super::super::node::Hand;
    use super::*;

    const FULLEST: Node =
        Node { free: FREE, forced_cell: 63, mine: Hand(0xfff), theirs: Hand(0xfff), shared: true };

    fn flipped(node: Node, bit: u32) -> Node {
        match bit {
            0..36 => Node { free: node.free ^ 1 << bit, ..node },
            36..42 => Node { forced_cell: node.forced_cell ^ 1 << (bit - 36), ..node },
            42..54 => Node { mine: Hand(node.mine.0 ^ 1 << (bit - 42)), ..node },
            54..66 => Node { theirs: Hand(node.theirs.0 ^ 1 << (bit - 54)), ..node },
            _ => Node { shared: !node.shared, ..node },
        }
    }

    #[test]
    fn every_bit_of_a_node_is_part_of_its_key() {
        let mut table = TranspositionTable::new();
        table.allocate();
        table.put(Slot::of(&FULLEST), NO_HORIZON, true);
        assert_eq!(table.get(Slot::of(&FULLEST), NO_HORIZON), Some(true));
        for (first, second) in (0..67).flat_map(|first| (0..first).map(move |second| (first, second))) {
            for other in [flipped(FULLEST, first), flipped(flipped(FULLEST, first), second)] {
                assert_eq!(table.get(Slot::of(&other), NO_HORIZON), None);
            }
        }
    }

    #[test]
    fn a_full_bucket_keeps_its_costliest_node_and_its_latest() {
        let mut table = TranspositionTable::new();
        table.allocate();
        let slots = [0b11, 0b1111, 0b111, 0b1].map(|free: u64| Slot { bucket: 0, tag: free | 1 << 40 });
        for slot in slots {
            table.put(slot, NO_HORIZON, true);
        }
        assert_eq!(slots.map(|slot| table.get(slot, NO_HORIZON).is_some()), [false, true, false, true]);
    }

    #[test]
    fn to_outlast_the_largest_board_is_to_win() {
        let (mut table, slot) = (TranspositionTable::new(), Slot::of(&FULLEST));
        table.allocate();
        table.put(slot, 34, true);
        assert_eq!(table.get(slot, 37), None);
        table.put(slot, 36, true);
        assert_eq!(table.get(slot, 37), Some(true));
    }

    #[test]
    fn bounds_from_two_horizons_add_up() {
        let (mut table, slot) = (TranspositionTable::new(), Slot::of(&FULLEST));
        table.allocate();
        table.put(slot, 9, true);
        table.put(slot, 5, false);
        let answers = [3, 5, 7, 9, 11, 4, 34, NO_HORIZON].map(|horizon| table.get(slot, horizon));
        assert_eq!(
            answers,
            [Some(false), Some(false), None, Some(true), Some(true), Some(true), Some(true), Some(true)]
        );
    }
}
