//! The waits of the crate, as JSON. It reads a study and then a line for each game, and compiles against the release too.

use std::io::{self, Read};
use std::time::Instant;

use sinapsis::notation;
use sinapsis::solver::{Search, prove, solve};

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (work(), start.elapsed().as_secs_f64() * 1e3)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input)?;
    let (study, records) = input.split_once("\n\n").ok_or("no games")?;
    let (studies, reading) = timed(|| notation::read_studies(study, None));
    let studies = studies?;
    let writing = timed(|| notation::write_studies(&studies)).1;
    let (mut table, mut solving, mut proving) = (Default::default(), 0.0, 0.0);
    for record in records.lines() {
        let game = notation::read(record, None)?;
        solving += timed(|| solve(game.position(), Search::UNLIMITED).complete(&mut table)).1;
        proving += timed(|| prove(game.position(), Search::UNLIMITED).complete(&mut table)).1;
    }
    println!(
        r#"{{"reading in ms":{reading},"writing in ms":{writing},"solving in ms":{solving},"proving in ms":{proving}}}"#
    );
    Ok(())
}
