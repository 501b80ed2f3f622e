//! `npm run mine [-- COUNT]`: writes the first COUNT puzzles of each preset to `src/puzzle/`.

use std::error::Error;
use std::{env, fs, thread};

use sinapsis::notation;
use sinapsis::puzzle::Miner;
use sinapsis::rules::RuleSet;

const COUNT: usize = 731;

type Failure = Box<dyn Error + Send + Sync>;

fn mine(rules: RuleSet, count: usize) -> Result<(), Failure> {
    let name = notation::name(rules);
    let mut miner = Miner::new(rules).ok_or("that rule set has no collection")?;
    let published = miner.published();
    let mut bytes = Vec::new();
    for number in 1..=count {
        bytes.extend(miner.next().ok_or_else(|| format!("{name}: no position is left for puzzle {number}"))?);
        if number % 100 == 0 || number == count {
            eprintln!("{name}: {number} of {count}");
        }
    }
    if !bytes.starts_with(published) {
        return Err(
            format!("{name}: not written, since published puzzles would be changed or dropped").into()
        );
    }
    Ok(fs::write(format!("{}/src/puzzle/{name}.bin", env!("CARGO_MANIFEST_DIR")), bytes)?)
}

fn main() -> Result<(), Failure> {
    let count = env::args().nth(1).map_or(Ok(COUNT), |count| count.parse());
    let count = count.map_err(|_| "the count of puzzles must be a whole number")?;
    let miners = RuleSet::PRESETS.map(|rules| thread::spawn(move || mine(rules, count)));
    let results = miners.map(|miner| miner.join().unwrap_or_else(|_| Err("a miner panicked".into())));
    results.into_iter().collect()
}
