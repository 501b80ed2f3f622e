//! The exported puzzles.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::argument::Argument;
use super::error::Failure;
use super::value::to_js;
use crate::notation;
use crate::puzzle::{self, Date, Theme};
use crate::rules::RuleSet;

/// A position in which exactly one move wins for the player to move.
#[derive(Serialize, Tsify)]
struct Puzzle {
    /// Unique across rule sets, and the same in every release.
    id: String,
    record: String,
    /// The length of the win, in tiles.
    plies: u32,
    #[tsify(type = "1 | 2 | 3 | 4 | 5")]
    grade: u8,
}

impl From<puzzle::Puzzle> for Puzzle {
    fn from(puzzle: puzzle::Puzzle) -> Self {
        Self {
            record: notation::write(&puzzle.game),
            id: puzzle.id,
            plies: puzzle.plies,
            grade: puzzle.grade,
        }
    }
}

fn read_rules(rules: JsValue) -> Result<RuleSet, Failure> {
    Ok(Argument::new("rules", rules).optional(Argument::rules)?.unwrap_or(RuleSet::CLASSIC))
}

/// The puzzles of a rule set, `classic` by default. A custom rule set has none.
#[wasm_bindgen(unchecked_return_type = "Puzzle[]")]
pub fn puzzles(
    #[wasm_bindgen(unchecked_optional_param_type = "string")] rules: JsValue,
) -> Result<JsValue, Failure> {
    Ok(to_js(&puzzle::all(read_rules(rules)?).map(Puzzle::from).collect::<Vec<_>>()))
}

/// @internal The ids of a rule set's wins in one, which `findPuzzle` gives and `puzzles` does not.
#[wasm_bindgen(js_name = starterIds, unchecked_return_type = "string[]")]
pub fn starter_ids(
    #[wasm_bindgen(unchecked_param_type = "string")] rules: JsValue,
) -> Result<JsValue, Failure> {
    Ok(to_js(&puzzle::starter_ids(read_rules(rules)?).collect::<Vec<_>>()))
}

/// The puzzle of a date such as `2027-02-19`. A custom rule set is `unknown-puzzle`.
#[wasm_bindgen(js_name = dailyPuzzle, unchecked_return_type = "Puzzle")]
pub fn daily_puzzle(
    #[wasm_bindgen(unchecked_param_type = "string")] date: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "string")] rules: JsValue,
) -> Result<JsValue, Failure> {
    let date = Argument::new("date", date);
    let day =
        Date::parse(&date.text()?).ok_or_else(|| date.bad_option("a date that exists, as YYYY-MM-DD"))?;
    let rules = read_rules(rules)?;
    let missing = || {
        let name = notation::name(rules);
        Failure::coded(
            "unknown-puzzle",
            &format!("{name} has no puzzles; classic and faisca do"),
            Some(&name),
        )
    };
    Ok(to_js(&Puzzle::from(puzzle::daily(day, rules).ok_or_else(missing)?)))
}

/// @internal The puzzle with that id, of any rule set, or else `unknown-puzzle`.
#[wasm_bindgen(js_name = findPuzzle, unchecked_return_type = "Puzzle")]
pub fn find_puzzle(#[wasm_bindgen(unchecked_param_type = "string")] id: JsValue) -> Result<JsValue, Failure> {
    let id = Argument::new("id", id).text()?;
    Ok(to_js(&Puzzle::from(puzzle::find(&id).ok_or_else(|| unknown_id(&id))?)))
}

#[wasm_bindgen(typescript_custom_section)]
const THEME: &str = r#"/** @internal */
export type Theme = "two-hands" | "counting" | "dead-end" | "forcing" | "run-out" | "last-tile";"#;

/// @internal The themes of the puzzle with that id, or else `unknown-puzzle`.
#[wasm_bindgen(js_name = puzzleThemes, unchecked_return_type = "Theme[]")]
pub fn puzzle_themes(
    #[wasm_bindgen(unchecked_param_type = "string")] id: JsValue,
) -> Result<JsValue, Failure> {
    let id = Argument::new("id", id).text()?;
    let themes = puzzle::themes_of(&id).ok_or_else(|| unknown_id(&id))?;
    Ok(to_js(&themes.map(Theme::name).collect::<Vec<_>>()))
}

fn unknown_id(id: &str) -> Failure {
    let text: String = id.chars().take(80).collect();
    Failure::coded("unknown-puzzle", &format!("no puzzle has the id \"{text}\""), Some(&text))
}
