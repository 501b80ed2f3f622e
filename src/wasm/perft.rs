//! The exported `perft`, which refuses a count that would not finish.

use wasm_bindgen::prelude::*;

use super::argument::Argument;
use super::error::Failure;
use crate::rules::{self, Position};

/// The most positions that one call may have to visit, so that it ends within ten seconds on a slow device.
const MAX_POSITIONS: f64 = 1e8;

/// The number of move sequences of exactly `depth` tiles from the empty board.
/// A depth that would visit more than about 100 million positions is `bad-option`.
#[wasm_bindgen]
pub fn perft(
    #[wasm_bindgen(unchecked_param_type = "string")] rules: JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] depth: JsValue,
) -> Result<f64, Failure> {
    let rules = Argument::new("rules", rules).rules()?;
    let argument = Argument::new("depth", depth);
    let depth = argument.integer(0..=u32::MAX)?;
    // The last tile needs an empty cell to point at.
    if depth as usize >= rules.cells().count() {
        return Ok(0.0);
    }
    let start = Position::new(rules);
    if positions_visited(&start, depth) > MAX_POSITIONS {
        return Err(argument.bad_option("small enough to count within 100 million positions"));
    }
    Ok(rules::perft(&start, depth) as f64)
}

/// Knuth's estimate of a tree's size from random paths down it. The seed is fixed, so the limit is too.
fn positions_visited(start: &Position, depth: u32) -> f64 {
    const PATHS: u32 = 256;
    let mut rng = fastrand::Rng::with_seed(0);
    let mut total = 0.0;
    for _ in 0..PATHS {
        let (mut position, mut width) = (*start, 1.0);
        for _ in 1..depth {
            let count = position.legal_moves().count();
            let Some(mv) = position.legal_moves().nth(rng.usize(..count.max(1))) else { break };
            position = position.after(mv);
            width *= count as f64;
            total += width;
        }
    }
    total / f64::from(PATHS)
}
