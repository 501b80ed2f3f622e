//! The exported ratings.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::argument::Argument;
use super::error::Failure;
use super::value::to_js;
use crate::rating;

const MAX_RESULTS: u32 = 1_000_000;
const MAX_RATING: u32 = 10_000;
const MAX_PLIES: u32 = 36;

/// @internal A player's rating, in whole points.
#[derive(Serialize, Tsify)]
struct Rating {
    value: u32,
    deviation: u32,
    /// Whether it rests on too few results to be trusted.
    provisional: bool,
}

impl From<rating::Rating> for Rating {
    fn from(rating: rating::Rating) -> Self {
        Self {
            value: rating.value().round() as u32,
            deviation: rating.deviation().round() as u32,
            provisional: rating.is_provisional(),
        }
    }
}

/// @internal A newcomer's rating, and then the rating after each of `results`, oldest first.
#[wasm_bindgen(js_name = rateResults, unchecked_return_type = "[Rating, ...Rating[]]")]
pub fn rate_results(
    #[wasm_bindgen(unchecked_param_type = "readonly { rival: number; won: boolean }[]")] results: JsValue,
) -> Result<JsValue, Failure> {
    let mut rating = rating::Rating::NEWCOMER;
    let mut ratings = vec![Rating::from(rating)];
    for result in Argument::new("results", results).items(MAX_RESULTS)? {
        let rival = result.field("rival")?.integer(0..=MAX_RATING)?;
        rating = rating.after(rival.into(), result.field("won")?.boolean()?);
        ratings.push(rating.into());
    }
    Ok(to_js(&ratings))
}

/// @internal The rating of a puzzle, or with no `grade` that of any win in so many tiles.
#[wasm_bindgen(js_name = ratePuzzle)]
pub fn rate_puzzle(
    #[wasm_bindgen(unchecked_param_type = "{ plies: number; grade?: number }")] puzzle: JsValue,
) -> Result<u32, Failure> {
    let puzzle = Argument::new("puzzle", puzzle);
    let grade = puzzle.field("grade")?.optional(|grade| grade.integer(1..=5))?;
    Ok(rating::rate_puzzle(puzzle.field("plies")?.integer(1..=MAX_PLIES)?, grade.map(|grade| grade as u8)))
}
