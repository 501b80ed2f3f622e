//! `npm run book`: solves every Faísca position of five tiles, and writes `src/solver/book.bin`.
//!
//! It never reads the old book. Each finished opening is kept in `target/book/`, so a run that is
//! stopped goes on where it was. The folder is removed once the book is written.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Instant;
use std::{fs, io, thread};

use sinapsis::rules::Position;
use sinapsis::solver::internals::{CanonicalKey, DEPTH, leaves, openings};
use sinapsis::solver::{Outcome, Search, TranspositionTable, solve};

const NO_BOOK: Search = Search { book: false, ..Search::UNLIMITED };

/// Results that all threads share, since many orders of moves reach one position.
type SharedResults = Mutex<BTreeMap<CanonicalKey, bool>>;

fn loses(position: &Position, table: &mut TranspositionTable, known: &SharedResults) -> bool {
    let (key, lock) = (CanonicalKey::of(position), || known.lock().expect("no thread has panicked"));
    let earlier = lock().get(&key).copied();
    let loses = earlier.unwrap_or_else(|| solve(position, NO_BOOK).complete(table).result == Outcome::Loss);
    lock().insert(key, loses);
    loses
}

/// One byte for each position under `opening`, 1 for a loss: from `file` if it is whole, or else solved and
/// saved.
fn solve_opening(
    opening: &Position,
    file: &Path,
    table: &mut TranspositionTable,
    known: &SharedResults,
) -> io::Result<Vec<u8>> {
    let positions = leaves(opening, DEPTH - 1);
    if let Some(saved) = fs::read(file).ok().filter(|saved| saved.len() == positions.len()) {
        return Ok(saved);
    }
    let losses: Vec<u8> = positions.iter().map(|position| loses(position, table, known).into()).collect();
    fs::write(file, &losses)?;
    Ok(losses)
}

fn main() -> io::Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let folder = root.join("target/book");
    fs::create_dir_all(&folder)?;
    let openings: Vec<Position> = openings().collect();
    let (next, done, known, start) =
        (AtomicUsize::new(0), AtomicUsize::new(0), SharedResults::default(), Instant::now());
    let work = || -> io::Result<Vec<(usize, Vec<u8>)>> {
        let (mut table, mut results) = (TranspositionTable::new(), Vec::new());
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(opening) = openings.get(index) else { return Ok(results) };
            results
                .push((index, solve_opening(opening, &folder.join(index.to_string()), &mut table, &known)?));
            let count = done.fetch_add(1, Ordering::Relaxed) + 1;
            eprintln!("{count} of {} openings, {} s", openings.len(), start.elapsed().as_secs());
        }
    };
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let shares: io::Result<Vec<_>> = thread::scope(|scope| {
        let threads: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        threads.into_iter().map(|thread| thread.join().expect("no thread has panicked")).collect()
    });
    let results: BTreeMap<usize, Vec<u8>> = shares?.into_iter().flatten().collect();
    let losses: Vec<u8> = results.into_values().flatten().collect();
    let pack = |bits: &[u8]| bits.iter().rev().fold(0, |byte, bit| byte << 1 | bit);
    fs::write(root.join("src/solver/book.bin"), losses.chunks(8).map(pack).collect::<Vec<u8>>())?;
    let lost = losses.iter().filter(|&&bit| bit == 1).count();
    println!("{} ways to place {DEPTH} tiles, of which the player to move loses {lost}", losses.len());
    fs::remove_dir_all(folder)
}
