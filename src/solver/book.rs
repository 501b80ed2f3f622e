//! The opening book: the exact length of each Faísca position of up to five tiles.
//!
//! `book.bin` holds no keys: just one bit for each way to place five tiles, in the order of a walk
//! through the tree from each opening that is not the mirror image of an earlier one. A set bit is a
//! *loss* for the player to move, the rarer result. Shallower positions follow by minimax.
//!
//! Two lists add a byte to some of those positions. `lengths.bin` has the length of the few that lack the
//! [`usual_length`]. `moves.bin` has the winning moves of those that cost most to analyse, a bit for each
//! target, lowest first: a tile that was pointed at has eight at most.

use std::sync::LazyLock;

use super::bounds::free_cells;
use super::node::{Bits, Node};
use crate::rules::{Move, Position, RuleSet};

/// The tiles on the board in the deepest stored positions.
pub const DEPTH: u32 = 5;
/// The free cells of those positions.
const LEAF_FREE: u32 = 29 - DEPTH;

static LOSSES: &[u8] = include_bytes!("book.bin");
static LENGTHS: &[u8] = include_bytes!("lengths.bin");
static MOVES: &[u8] = include_bytes!("moves.bin");

/// One more than the free cells that best play leaves, negated if the mover loses. So the mover wants it
/// high, and it only changes sign from one position of best play to the next.
type Score = i8;

/// The score of each way to place five tiles.
static SCORES: LazyLock<Vec<Score>> = LazyLock::new(|| {
    let score = |plies: u8| (LEAF_FREE as i8 + 1 - plies as i8) * if plies % 2 == 1 { 1 } else { -1 };
    let mut scores = vec![score(usual_length(true)); LOSSES.len() * 8];
    for (offset, &byte) in LOSSES.iter().enumerate() {
        for bit in Bits(byte.into()) {
            scores[offset * 8 + bit as usize] = score(usual_length(false));
        }
    }
    for (offset, plies) in entries(LENGTHS) {
        scores[offset] = score(plies);
    }
    scores
});

/// Each opening, with the offset of its first score.
static INDEX: LazyLock<Vec<(Node, usize)>> = LazyLock::new(|| {
    let mut offset = 0;
    let entry = |node| {
        let first = offset;
        walk(&node, &mut offset);
        (node, first)
    };
    openings().filter_map(|position| Node::new(&position)).map(entry).collect()
});

/// The offsets and bytes of a list. An entry is four bytes: its own, then the step from the last offset.
fn entries(list: &[u8]) -> impl Iterator<Item = (usize, u8)> {
    list.as_chunks().0.iter().scan(0, |offset, &entry: &[u8; 4]| {
        *offset += u32::from_le_bytes(entry) as usize >> 8;
        Some((*offset, entry[0]))
    })
}

/// The tiles still to be placed after nearly every five, where the player to move `wins` or does not.
pub const fn usual_length(wins: bool) -> u8 {
    if wins { 23 } else { 22 }
}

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

/// The tiles still to be placed with best play, if the book holds the position. An odd number is a win.
pub fn length(position: &Position) -> Option<u32> {
    if !is_in_book(position, 0) {
        return None;
    }
    let score = match Node::new(position) {
        Some(node) => locate(node).map(|(_, image, mut offset)| walk(&image, &mut offset)),
        None => INDEX.iter().map(|&(opening, mut offset)| -walk(&opening, &mut offset)).max(),
    };
    Some(free_cells(position) + 1 - u32::from(score?.unsigned_abs()))
}

/// Whether `mv` wins, if `position` is one of those whose moves are stored.
pub fn move_wins(position: &Position, mv: Move) -> Option<bool> {
    let node = Node::new(position).filter(|_| is_in_book(position, 0) && !is_in_book(position, 1))?;
    let (symmetry, image, offset) = locate(node)?;
    let (_, winners) = entries(MOVES).find(|entry| entry.0 == offset)?;
    let to = node.after(mv.to().index() as u32).symmetries(RuleSet::FAISCA).nth(symmetry)?.forced_cell;
    let rank = (image.targets() & ((1 << to) - 1)).count_ones();
    Some(winners >> rank & 1 == 1)
}

/// Where `node` first occurs: under which of its symmetries, as which image, and with leaves from which offset.
fn locate(node: Node) -> Option<(usize, Node, usize)> {
    let mut first = None;
    for (symmetry, image) in node.symmetries(RuleSet::FAISCA).enumerate() {
        let found = INDEX.iter().find_map(|&(opening, offset)| find(&opening, &image, offset));
        if let Some(offset) = found.filter(|&offset| first.is_none_or(|(_, _, earliest)| offset < earliest)) {
            first = Some((symmetry, image, offset));
        }
    }
    first
}

/// The score of `node`, whose leaves start at `offset`. Moves `offset` past them.
fn walk(node: &Node, offset: &mut usize) -> Score {
    let (first, mut best) = (*offset, Score::MIN);
    match node.free.count_ones() - LEAF_FREE {
        0 => {
            *offset += 1;
            return SCORES[first];
        }
        1 => {
            *offset += node.targets().count_ones() as usize;
            for &score in &SCORES[first..*offset] {
                best = if -score > best { -score } else { best };
            }
        }
        _ => Bits(node.targets()).for_each(|to| best = best.max(-walk(&node.after(to), offset))),
    }
    best
}

/// Where the leaves of `wanted` start, if it lies under `node`, whose own start at `offset`.
fn find(node: &Node, wanted: &Node, mut offset: usize) -> Option<usize> {
    if wanted.free & !node.free != 0 {
        return None;
    }
    if node.free == wanted.free {
        return (node == wanted).then_some(offset);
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
