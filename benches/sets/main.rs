//! Solves the fixed Faísca sets natively, with the baseline and with the engine, and checks both.
//! It prints a line for each position as soon as it is solved, for `benches/report.mjs` to time the
//! wasm on: set, path, result, then milliseconds and nodes for the baseline and for the engine.

mod baseline;

use std::io::{self, BufRead};
use std::time::Instant;

use baseline::Baseline;
use sinapsis::notation;
use sinapsis::rules::{Position, RuleSet};
use sinapsis::solver::{Outcome, Search, TranspositionTable, solve};

const SETS: [(&str, &str); 2] = [
    ("middle", include_str!("../../tests/data/faisca-middle.tsv")),
    ("early", include_str!("../../tests/data/faisca-early.tsv")),
];

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (work(), start.elapsed().as_secs_f64() * 1e3)
}

fn main() -> io::Result<()> {
    // With `--in-turn` it waits for a line after each of its own, so that the two never run at once.
    let in_turn = std::env::args().any(|argument| argument == "--in-turn");
    let unaided = Search { book: false, ..Search::UNLIMITED };
    for (set, rows) in SETS {
        for row in rows.lines().skip(1) {
            let [_, path, result, ..] = row.split('\t').collect::<Vec<_>>()[..] else {
                panic!("a short row: {row}")
            };
            let game = notation::read(path, Some(RuleSet::FAISCA)).expect("a legal path");
            let (mut baseline, mut table) = (Baseline::new(), TranspositionTable::new());
            let (wins, baseline_ms) = timed(|| baseline.solve(game.position()));
            // The first search takes the table's memory, which is not what is measured.
            solve(&Position::new(RuleSet::CLASSIC), unaided).complete(&mut table);
            let (verdict, ms) = timed(|| solve(game.position(), unaided).complete(&mut table));
            assert_eq!((wins, verdict.result), (result == "win", Outcome::proven(result == "win")), "{path}");
            println!("{set}\t{path}\t{result}\t{baseline_ms}\t{}\t{ms}\t{}", baseline.nodes, verdict.nodes);
            if in_turn {
                io::stdin().lock().read_line(&mut String::new())?;
            }
        }
    }
    Ok(())
}
