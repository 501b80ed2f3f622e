//! `npm run fit`: fits the move order to solved Faísca positions, and writes `src/solver/order.bin`.
//!
//! Positions are reached and solved with the order that is compiled in, so each run builds on the
//! last. The order affects only speed: no weights can make an answer wrong.

mod network;
mod sample;

use std::{fs, io, thread};

use fastrand::Rng;
use network::Network;

/// Positions are drawn in this many seeded batches, whatever the number of cores.
const BATCHES: u64 = 16;
const EPOCHS: usize = 8;

fn main() -> io::Result<()> {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let mut samples = Vec::new();
    for seeds in (0..BATCHES).collect::<Vec<_>>().chunks(cores) {
        let threads: Vec<_> = seeds.iter().map(|&seed| thread::spawn(move || sample::batch(seed))).collect();
        for (thread, seed) in threads.into_iter().zip(seeds) {
            samples.extend(thread.join().expect("no thread has panicked"));
            eprintln!("{} of {BATCHES} batches, {} positions", seed + 1, samples.len());
        }
    }
    let mut rng = Rng::with_seed(BATCHES);
    rng.shuffle(&mut samples);
    let (unseen, seen) = samples.split_at(samples.len() / 20);
    let mut network = Network::new(&mut rng);
    let steps = seen.len() * EPOCHS;
    for step in 0..steps {
        network.learn(&seen[rng.usize(..seen.len())], 1.0 - step as f32 / steps as f32);
    }
    let (seen, unseen) = (network.regret(seen), network.regret(unseen));
    println!("mean regret of the first choice: {seen:.3} where fitted, {unseen:.3} on other positions");
    fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/src/solver/order.bin"), network.bytes())
}
