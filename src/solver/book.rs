//! The opening book: who wins each Faísca position of up to five tiles.
//!
//! `book.bin` holds no keys: just one bit for each way to place five tiles, in the order of a walk
//! through the tree from each opening that is not the mirror image of an earlier one. Shallower
//! positions follow by minimax. A set bit is a *loss* for the player to move, the rarer result.

use std::sync::LazyLock;

use super::node::{Bits, Node};
use crate::rules::{Position, RuleSet};

/// The tiles on the board in the deepest stored positions.
pub const DEPTH: u32 = 5;
/// The free cells of those positions.
const LEAF_FREE: u32 = 29 - DEPTH;

static BITS: &[u8] = include_bytes!("book.bin");

/// Each opening, with the offset of its first bit.
static INDEX: LazyLock<Vec<(Node, usize)>> = LazyLock::new(|| {
    let mut offset = 0;
    let entry = |node| {
        let first = offset;
        walk(&node, &mut offset);
        (node, first)
    };
    openings().filter_map(|position| Node::new(&position)).map(entry).collect()
});

/// The positions after one tile, without mirror images, in the book's order.
pub fn openings() -> impl Iterator<Item = Position> {
    let start = Position::new(RuleSet::FAISCA);
    let is_first = |node: Node| node.symmetries(RuleSet::FAISCA).all(|image| node <= image);
    start
        .legal_moves()
        .map(move |mv| start.after(mv))
        .filter(move |next| Node::new(next).is_some_and(is_first))
}

/// The positions `tiles` moves on from `position`, in the book's order.
pub fn leaves(position: &Position, tiles: u32) -> Vec<Position> {
    let Some(tiles) = tiles.checked_sub(1) else { return vec![*position] };
    let mut moves: Vec<_> = position.legal_moves().collect();
    moves.sort_by_key(|mv| mv.to());
    moves.into_iter().flat_map(|mv| leaves(&position.after(mv), tiles)).collect()
}

/// Whether the book holds the positions so many `tiles` on from `position`.
pub fn is_in_book(position: &Position, tiles: u32) -> bool {
    position.rules() == RuleSet::FAISCA
        && !position.is_composed()
        && position.empty_cells().bits().count_ones() > LEAF_FREE + tiles
}

/// Whether the player to move wins, if the book holds the position.
pub fn wins(position: &Position) -> Option<bool> {
    if !is_in_book(position, 0) {
        return None;
    }
    let Some(node) = Node::new(position) else {
        return Some(INDEX.iter().any(|&(opening, mut offset)| !walk(&opening, &mut offset)));
    };
    let under = |image: Node| INDEX.iter().find_map(|&(opening, offset)| find(&opening, &image, offset));
    node.symmetries(RuleSet::FAISCA).find_map(under)
}

/// Whether the mover wins `node`, whose bits start at `offset`. Moves `offset` past them.
fn walk(node: &Node, offset: &mut usize) -> bool {
    let loses = |offset: usize| BITS.get(offset / 8).is_some_and(|byte| byte >> (offset % 8) & 1 == 1);
    let first = *offset;
    match node.free.count_ones() - LEAF_FREE {
        0 => {
            *offset += 1;
            !loses(first)
        }
        1 => {
            *offset += node.targets().count_ones() as usize;
            (first..*offset).any(loses)
        }
        _ => Bits(node.targets()).fold(false, |wins, to| wins | !walk(&node.after(to), offset)),
    }
}

/// Whether the mover wins `wanted`, if it lies under `node`, whose bits start at `offset`.
fn find(node: &Node, wanted: &Node, mut offset: usize) -> Option<bool> {
    if wanted.free & !node.free != 0 {
        return None;
    }
    if node.free == wanted.free {
        return (node == wanted).then(|| walk(node, &mut offset));
    }
    Bits(node.targets()).find_map(|to| {
        let next = node.after(to);
        find(&next, wanted, offset).or_else(|| {
            walk(&next, &mut offset);
            None
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_reaches_to_the_fifth_tile_from_wherever_it_is_asked() {
        let opening = openings().next().unwrap();
        for placed in 1..=6 {
            let position = leaves(&opening, placed - 1)[0];
            for ahead in 0..=2 {
                assert_eq!(is_in_book(&position, ahead), placed + ahead <= 5, "{placed} + {ahead}");
            }
        }
    }
}
