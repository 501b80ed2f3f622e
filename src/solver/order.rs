//! Move ordering: a tiny network, fitted by `npm run fit` to favour moves that
//! win with a short proof.
//!
//! Each feature of the position after a move selects a row of weights. The rows are summed, sums
//! below zero are dropped, and the score is the even units less the odd ones.

use super::node::{Bits, Node, reach};
use crate::rules::{Move, Position};

/// The units in a row.
pub const WIDTH: usize = 16;
/// By kind of tile and count: what the mover keeps.
const KEPT: u32 = 0;
/// By kind of tile, the opponent's count of it, and their replies with it.
const REPLIES: u32 = KEPT + 3 * 6;
/// One for each reply, by the mover's answers to it with each kind of tile.
const ANSWERS: u32 = REPLIES + 3 * 6 * 4;
/// By how far the target's colour, on a chequered board, outnumbers the other among the free cells.
/// Only a tile with two lines stays on its colour, so this says who will need them.
const COLOURS: u32 = ANSWERS + 4 * 4 * 3;
/// The rows of the network.
pub const ROWS: usize = COLOURS as usize + 13;

const DARK: u64 = 0o52_25_52_25_52_25;

/// A byte for each weight, with 128 for zero.
static WEIGHTS: &[[u8; WIDTH]] = include_bytes!("order.bin").as_chunks().0;
const _: () = assert!(WEIGHTS.len() == ROWS);

#[inline(always)]
fn capped(count: u32, max: u32) -> u32 {
    if count < max { count } else { max }
}

/// The moves from a cell with those kinds of tile, counted up to three.
#[inline(always)]
fn moves(next: &Node, from: u32, kinds: u32) -> u32 {
    capped((reach(from, kinds) & next.free).count_ones(), 3)
}

/// Takes the rows of a move, one by one.
trait Sink {
    fn add(&mut self, row: u32);
}

impl Sink for Vec<usize> {
    fn add(&mut self, row: u32) {
        self.push(row as usize);
    }
}

/// The sums of the units, four to a word, which needs no SIMD of the browser.
struct Sums {
    even: (u64, u64),
    odd: (u64, u64),
    /// What stands for zero in each sum.
    zero: u64,
}

impl Sink for Sums {
    #[inline(always)]
    fn add(&mut self, row: u32) {
        const EVEN_BYTES: u64 = 0x00ff_00ff_00ff_00ff;
        let weights = u128::from_le_bytes(WEIGHTS[row as usize]);
        let (low, high) = (weights as u64, (weights >> 64) as u64);
        self.even = (self.even.0 + (low & EVEN_BYTES), self.even.1 + (high & EVEN_BYTES));
        self.odd = (self.odd.0 + (low >> 8 & EVEN_BYTES), self.odd.1 + (high >> 8 & EVEN_BYTES));
        self.zero += 128;
    }
}

/// Passes `sink` the rows for the position after a move.
#[inline(always)]
fn select(next: &Node, sink: &mut impl Sink) {
    let (theirs, mine) = (next.mine.kinds(), next.theirs.kinds());
    for kind in 0..3 {
        sink.add(KEPT + kind * 6 + capped(next.theirs.count(kind), 5));
        let flip = kind * 6 + capped(next.mine.count(kind), 5);
        sink.add(REPLIES + flip * 4 + moves(next, next.forced_cell, theirs & 1 << kind));
    }
    for reply in Bits(next.targets()) {
        let shorter = moves(next, reply, mine & 1) * 4 + moves(next, reply, mine & 2);
        sink.add(ANSWERS + shorter * 3 + moves(next, reply, mine & 4));
    }
    let colour = if DARK >> next.forced_cell & 1 == 1 { DARK } else { !DARK };
    let balance = (2 * (next.free & colour).count_ones() + 6).saturating_sub(next.free.count_ones());
    sink.add(COLOURS + capped(balance, 12));
}

/// The sum of the four 16-bit units in `word`, less `zero` each, leaving out those below it.
#[inline(always)]
fn rectified(word: u64, zero: u64) -> i32 {
    const EACH: u64 = 0x0001_0001_0001_0001;
    let excess = (word | EACH << 15) - zero * EACH;
    let kept = excess & ((excess >> 15 & EACH) * 0x7fff);
    (kept.wrapping_mul(EACH) >> 48) as i32
}

/// How promising it is to point at `to`. Higher is better.
pub(super) fn score(node: &Node, to: u32) -> i32 {
    let mut sums = Sums { even: (0, 0), odd: (0, 0), zero: 0 };
    select(&node.after(to), &mut sums);
    let Sums { even, odd, zero } = sums;
    rectified(even.0, zero) + rectified(even.1, zero) - rectified(odd.0, zero) - rectified(odd.1, zero)
}

/// How promising `mv` looks before any search. Higher is better.
pub fn move_score(position: &Position, mv: Move) -> i32 {
    score(&Node::placing_on(position, mv.from()), mv.to().index() as u32)
}

/// The rows whose sum judges `mv`.
pub fn features(position: &Position, mv: Move) -> Vec<usize> {
    let next = Node::placing_on(position, mv.from()).after(mv.to().index() as u32);
    let mut rows = Vec::new();
    select(&next, &mut rows);
    rows
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::RuleSet;

    /// The network as `npm run fit` trains it, a unit at a time.
    fn plain_score(rows: &[usize]) -> i32 {
        let sum = |unit: usize| rows.iter().map(|&row| i32::from(WEIGHTS[row][unit]) - 128).sum::<i32>();
        (0..WIDTH).map(|unit| sum(unit).max(0) * if unit % 2 == 0 { 1 } else { -1 }).sum()
    }

    #[test]
    fn the_packed_sums_are_the_network_that_was_fitted() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..20 {
            let mut position = Position::new(RuleSet::FAISCA);
            while let Some(mv) = rng.choice(position.legal_moves().collect::<Vec<_>>()) {
                assert_eq!(move_score(&position, mv), plain_score(&features(&position, mv)));
                position = position.after(mv);
            }
        }
    }
}
