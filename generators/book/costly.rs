//! The positions of five tiles whose moves cost most to solve. To solve the moves of all would take an hour,
//! so an estimate picks the candidates.

use std::cmp::Reverse;
use std::io;

use fastrand::Rng;
use sinapsis::rules::Position;
use sinapsis::solver::internals::{leaves, move_score};
use sinapsis::solver::{Outcome, TranspositionTable, solve};

use crate::batches::solve_all;
use crate::{Leaves, NO_BOOK};

/// The random lines that an estimate follows after each move.
const PROBES: usize = 40;
const CANDIDATES: usize = 3000;
/// Each adds about two bytes to the download.
const STORED: usize = 500;

/// Knuth's estimate of the size of a proof that the player to move loses: one random line, on which the
/// other player follows the move order, with each node counted as often as it has alternatives.
fn probe(mut position: Position, rng: &mut Rng) -> u64 {
    let (mut width, mut size) = (1, 0);
    loop {
        let count = position.legal_moves().count() as u32;
        let Some(mv) = position.legal_moves().nth(rng.u32(..count.max(1)) as usize) else { return size };
        width *= u64::from(count);
        size += width;
        let next = position.after(mv);
        let Some(reply) = next.legal_moves().max_by_key(|&reply| move_score(&next, reply)) else {
            return size;
        };
        position = next.after(reply);
    }
}

fn estimate(position: &Position) -> u64 {
    let mut rng = Rng::with_seed(position.empty_cells().bits());
    leaves(position, 1).repeat(PROBES).into_iter().map(|next| probe(next, &mut rng)).sum()
}

/// The nodes that it takes to solve every move from an empty table, over a byte with a bit for each that wins.
fn measure(position: &Position) -> u64 {
    let (mut table, mut nodes, mut winners) = (TranspositionTable::new(), 0, 0);
    for (rank, next) in leaves(position, 1).iter().enumerate() {
        let verdict = solve(next, NO_BOOK).complete(&mut table);
        nodes += verdict.nodes;
        winners |= u64::from(verdict.result == Outcome::Loss) << rank;
    }
    nodes << 8 | winners
}

/// `indices` with their `cost`, costliest first.
fn rank(
    name: &str,
    leaves: &Leaves,
    indices: &[usize],
    cost: fn(&Position) -> u64,
) -> io::Result<Vec<(usize, u64)>> {
    let costs = solve_all(name, indices, |index, _| cost(&leaves.positions[index]).to_le_bytes())?;
    let mut ranked: Vec<_> = indices.iter().copied().zip(costs.into_iter().map(u64::from_le_bytes)).collect();
    ranked.sort_by_key(|&(_, cost)| Reverse(cost));
    Ok(ranked)
}

/// The index of each of the costliest positions, lowest first, with a bit for each of its moves that wins.
pub fn winning_moves(leaves: &Leaves) -> io::Result<Vec<(usize, u8)>> {
    let estimated = rank("estimates", leaves, &leaves.distinct, estimate)?;
    let candidates: Vec<usize> = estimated[..CANDIDATES].iter().map(|&(index, _)| index).collect();
    let measured = rank("moves", leaves, &candidates, measure)?;
    println!("the stored moves take from {} to {} nodes", measured[STORED - 1].1 >> 8, measured[0].1 >> 8);
    let mut stored: Vec<_> = measured[..STORED].iter().map(|&(index, cost)| (index, cost as u8)).collect();
    stored.sort_unstable();
    Ok(stored)
}
