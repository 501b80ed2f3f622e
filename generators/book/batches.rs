//! Long work on all cores. Each finished batch is kept in `target/book/`, so a run that is stopped goes on
//! where it was.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Instant;
use std::{fs, io, thread};

use sinapsis::solver::TranspositionTable;

use crate::path;

const FOLDER: &str = "target/book";
const BATCH: usize = 250;

/// The `value` of each of `indices`, saved under `name`.
pub fn solve_all<const BYTES: usize>(
    name: &str,
    indices: &[usize],
    value: impl Fn(usize, &mut TranspositionTable) -> [u8; BYTES] + Sync,
) -> io::Result<Vec<[u8; BYTES]>> {
    fs::create_dir_all(path(FOLDER))?;
    let file = |number: usize| path(FOLDER).join(format!("{name}-{number}"));
    let batches: Vec<&[usize]> = indices.chunks(BATCH).collect();
    let (next, start) = (AtomicUsize::new(0), Instant::now());
    let work = || -> io::Result<()> {
        let mut table = TranspositionTable::new();
        loop {
            let number = next.fetch_add(1, Ordering::Relaxed);
            let Some(batch) = batches.get(number) else { return Ok(()) };
            if fs::read(file(number)).is_ok_and(|saved| saved.len() == batch.len() * BYTES) {
                continue;
            }
            let bytes: Vec<u8> = batch.iter().flat_map(|&index| value(index, &mut table)).collect();
            fs::write(file(number), bytes)?;
            eprintln!("{name}: batch {} of {}, {} s", number + 1, batches.len(), start.elapsed().as_secs());
        }
    };
    let cores = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        let threads: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        threads.into_iter().try_for_each(|thread| thread.join().expect("no thread has panicked"))
    })?;
    let saved: io::Result<Vec<_>> = (0..batches.len()).map(|number| fs::read(file(number))).collect();
    Ok(saved?.concat().as_chunks().0.to_vec())
}

/// Removes what was saved, so that the next run solves afresh.
pub fn forget() -> io::Result<()> {
    fs::remove_dir_all(path(FOLDER))
}
