//! The sizes that one search for a proof has worked out.

use super::size::Size;
use crate::solver::node::Node;

/// 2 MiB, at 32 bytes a bucket.
const MAX_BUCKET_BITS: u32 = 16;

/// Pairs of entries under exact keys. Within one search, the number of free cells tells who is to move.
pub(super) struct SizeTable {
    buckets: Vec<[Entry; 2]>,
    bits: u32,
}

#[derive(Clone, Copy)]
struct Entry {
    cells: u64,
    hands: u32,
    size: Size,
}

impl SizeTable {
    /// A table in proportion to the board, since clearing a large one would outlast a small search.
    pub fn new(free_cells: u32) -> Self {
        let bits = free_cells.saturating_sub(6).clamp(4, MAX_BUCKET_BITS);
        let vacant = Entry { cells: u64::MAX, hands: 0, size: Size { endings: 0, ..Size::NO_PROOF } };
        Self { buckets: vec![[vacant; 2]; 1 << bits], bits }
    }

    /// The node's bucket, and its key.
    #[inline(always)]
    fn locate(&self, node: &Node) -> (usize, u64, u32) {
        let (cells, hands) =
            (node.free << 6 | u64::from(node.forced_cell), node.mine.0 << 12 | node.theirs.0);
        let hash = (cells << 20 ^ u64::from(hands)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        ((hash >> (64 - self.bits)) as usize, cells, hands)
    }

    #[inline(always)]
    pub fn get(&self, node: &Node) -> Option<Size> {
        let (bucket, cells, hands) = self.locate(node);
        let [first, second] = &self.buckets[bucket];
        let entry = if first.cells == cells && first.hands == hands { first } else { second };
        (entry.cells == cells && entry.hands == hands).then_some(entry.size)
    }

    /// A bucket's first entry keeps the larger size, which cost more to work out.
    pub fn put(&mut self, node: &Node, size: Size) {
        let (bucket, cells, hands) = self.locate(node);
        let ([first, second], entry) = (&mut self.buckets[bucket], Entry { cells, hands, size });
        // `NO_PROOF` is cheap to find again, and wraps round to the least.
        let cost = |size: Size| size.endings.wrapping_add(1);
        if first.cells == cells && first.hands == hands {
            *first = entry;
        } else if cost(size) >= cost(first.size) {
            *second = std::mem::replace(first, entry);
        } else {
            *second = entry;
        }
    }
}
