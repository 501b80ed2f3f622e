//! `npm run book`: solves every Faísca position of five tiles, and writes the three files that
//! `src/solver/book.rs` describes. Name parts to write fewer, as in `npm run book -- lengths moves`.
//!
//! No search uses the book, but `lengths` takes who wins from the file that `results` wrote.

#[path = "book/batches.rs"]
mod batches;
#[path = "book/costly.rs"]
mod costly;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use batches::solve_all;
use sinapsis::rules::Position;
use sinapsis::solver::internals::{CanonicalKey, DEPTH, leaves, openings, prove_length, usual_length};
use sinapsis::solver::{Outcome, Search, solve};

const NO_BOOK: Search = Search { book: false, ..Search::UNLIMITED };
const PARTS: [&str; 3] = ["results", "lengths", "moves"];

/// Every way to place five tiles, in the book's order.
struct Leaves {
    positions: Vec<Position>,
    /// The index at which each position first occurs, since mirror images and other orders of moves repeat it.
    distinct: Vec<usize>,
    /// For each of `positions`, its place in `distinct`.
    places: Vec<usize>,
}

impl Leaves {
    fn new() -> Self {
        let positions: Vec<_> = openings().flat_map(|opening| leaves(&opening, DEPTH - 1)).collect();
        let (mut seen, mut distinct) = (BTreeMap::new(), Vec::new());
        let place = |(index, position)| {
            *seen.entry(CanonicalKey::of(position)).or_insert_with(|| {
                distinct.push(index);
                distinct.len() - 1
            })
        };
        let places = positions.iter().enumerate().map(place).collect();
        Self { positions, distinct, places }
    }
}

fn path(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(relative)
}

/// A list of values by rising index, as the book reads it.
fn write_list(file: &str, entries: impl IntoIterator<Item = (usize, u8)>) -> io::Result<()> {
    let mut previous = 0;
    let pack = |(index, value): (usize, u8)| {
        let gap = index - std::mem::replace(&mut previous, index);
        ((gap as u32) << 8 | u32::from(value)).to_le_bytes()
    };
    fs::write(path(file), entries.into_iter().flat_map(pack).collect::<Vec<u8>>())
}

fn write_results(leaves: &Leaves) -> io::Result<()> {
    let losses = solve_all("results", &leaves.distinct, |index, table| {
        [u8::from(solve(&leaves.positions[index], NO_BOOK).complete(table).result == Outcome::Loss)]
    })?;
    let pack = |places: &[usize]| places.iter().rev().fold(0, |byte, &place| byte << 1 | losses[place][0]);
    fs::write(path("src/solver/book.bin"), leaves.places.chunks(8).map(pack).collect::<Vec<u8>>())
}

fn write_lengths(leaves: &Leaves) -> io::Result<()> {
    let losses = fs::read(path("src/solver/book.bin"))?;
    let wins = |index: usize| losses[index / 8] >> (index % 8) & 1 == 0;
    let lengths = solve_all("lengths", &leaves.distinct, |index, table| {
        [prove_length(&leaves.positions[index], wins(index)).complete(table).expect("every game ends") as u8]
    })?;
    let lengths = leaves.places.iter().map(|&place| lengths[place][0]);
    let mut counts = BTreeMap::<u8, usize>::new();
    lengths.clone().for_each(|plies| *counts.entry(plies).or_default() += 1);
    println!(
        "{} ways to place {DEPTH} tiles, by the tiles still to be placed: {counts:?}",
        leaves.places.len()
    );
    let exceptions = lengths.enumerate().filter(|&(index, plies)| plies != usual_length(wins(index)));
    write_list("src/solver/lengths.bin", exceptions)
}

fn main() -> io::Result<()> {
    let named: Vec<String> = env::args().skip(1).collect();
    if let Some(unknown) = named.iter().find(|name| !PARTS.contains(&name.as_str())) {
        return Err(io::Error::other(format!("`{unknown}` is not one of: {}", PARTS.join(", "))));
    }
    let leaves = Leaves::new();
    for part in PARTS.into_iter().filter(|part| named.is_empty() || named.iter().any(|name| name == part)) {
        match part {
            "results" => write_results(&leaves)?,
            "lengths" => write_lengths(&leaves)?,
            _ => write_list("src/solver/moves.bin", costly::winning_moves(&leaves)?)?,
        }
    }
    batches::forget()
}
