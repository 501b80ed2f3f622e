//! The JavaScript API, as docs/api.md describes it.

mod desk;
mod value;

use serde::Serialize;
use wasm_bindgen::prelude::*;

use self::value::{field, items, plain, read};
use crate::Error;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export type System = "swiss" | "round-robin" | "knockout";
export type Result = "first" | "second" | "first-by-forfeit" | "second-by-forfeit" | "both-absent";

export interface TournamentOptions {
  system: System;
  players: string[];
  /** A whole number below 2^32. The same seed and the same calls give the same pairings. */
  seed?: number;
}

/** `first` starts. A `second` of `null` is a bye, whose result is `first`. */
export interface Pairing {
  first: number;
  second: number | null;
  result: Result | null;
}

export interface Standing {
  player: number;
  name: string;
  rank: number;
  points: number;
  buchholz: number;
  progressive: number;
}
"#;

const SYSTEM: &str = "`system` to be swiss, round-robin or knockout";
const PLAYER: &str = "a player's number";
const ROUND: &str = "a round's number";
const BOARD: &str = "a board's number";
const NAME: &str = "a name as a string";

/// Without a hook a panic only traps, and its message is lost.
#[wasm_bindgen(start, skip_typescript)]
fn log_panics() {
    console_error_panic_hook::set_once();
}

#[derive(Serialize)]
struct Standing<'a> {
    player: usize,
    name: &'a str,
    rank: usize,
    points: usize,
    buchholz: f64,
    progressive: usize,
}

fn pair_by_hand(pair: &JsValue) -> Result<(usize, Option<usize>), Error> {
    const PAIR: &str = "each pairing as [first, second or null]";
    let [first, second] =
        items(pair, PAIR)?.try_into().map_err(|_| Error::bad_option(format!("expected {PAIR}")))?;
    Ok((read(first, PLAYER)?, read(second, PLAYER)?))
}

/// Players, rounds and boards are numbered from 0. A call that throws changes nothing.
#[wasm_bindgen]
pub struct Tournament(crate::Tournament);

#[wasm_bindgen]
impl Tournament {
    /// Throws `too-long` past 500 players.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "TournamentOptions")] options: JsValue,
    ) -> Result<Tournament, Error> {
        let seed: Option<u32> = read(field(&options, "seed")?, "`seed` to be a whole number below 2^32")?;
        let seed = seed.unwrap_or_else(|| (js_sys::Math::random() * f64::from(u32::MAX)) as u32);
        let mut tournament = crate::Tournament::new(read(field(&options, "system")?, SYSTEM)?, seed);
        for name in items(&field(&options, "players")?, "`players` to be an array of names")? {
            tournament.add(&read::<String>(name, NAME)?, "")?;
        }
        Ok(Self(tournament))
    }

    /// Reads what `toString` wrote, or the site's desk saved. Throws `unreadable` for anything else.
    pub fn parse(
        #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    ) -> Result<Tournament, Error> {
        text.as_string().ok_or_else(|| Error::Unreadable("it is not a string".into()))?.parse().map(Self)
    }

    /// Versioned JSON.
    #[wasm_bindgen(js_name = toString)]
    pub fn to_json(&self) -> String {
        self.0.to_string()
    }

    /// Enters a player, at any time, and gives their number. Two players may have one name.
    pub fn add(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] name: JsValue,
    ) -> Result<usize, Error> {
        self.0.add(&read::<String>(name, NAME)?, "")
    }

    /// For the rounds that are not yet paired.
    #[wasm_bindgen(js_name = setPresent)]
    pub fn set_present(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] player: JsValue,
        #[wasm_bindgen(unchecked_param_type = "boolean")] present: JsValue,
    ) -> Result<(), Error> {
        self.0.set_present(read(player, PLAYER)?, read(present, "true or false")?)
    }

    /// Throws `round-open` while a result is missing, and `finished` after the last round of a round robin or a
    /// knockout. Pairings by hand are taken in their order, and whoever is left out misses the round.
    #[wasm_bindgen(js_name = pairRound, unchecked_return_type = "Pairing[]")]
    pub fn pair_round(
        &mut self,
        #[wasm_bindgen(js_name = byHand, unchecked_optional_param_type = "[number, number | null][]")]
        by_hand: JsValue,
    ) -> Result<JsValue, Error> {
        if by_hand.is_null_or_undefined() {
            return Ok(plain(&self.0.pair_round()?));
        }
        let pairs = items(&by_hand, "an array of pairings")?;
        Ok(plain(&self.0.pair_by_hand(&pairs.iter().map(pair_by_hand).collect::<Result<Vec<_>, _>>()?)?))
    }

    /// Enters, corrects or clears a result, in earlier rounds too.
    #[wasm_bindgen(js_name = setResult)]
    pub fn set_result(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] round: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] board: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Result | null")] result: JsValue,
    ) -> Result<(), Error> {
        const RESULT: &str = "first, second, first-by-forfeit, second-by-forfeit, both-absent or null";
        if result.is_undefined() {
            return Err(Error::bad_option(format!("expected {RESULT}")));
        }
        self.0.set_result(read(round, ROUND)?, read(board, BOARD)?, read(result, RESULT)?)
    }

    /// Takes back the last round, with its results.
    #[wasm_bindgen(js_name = unpairRound)]
    pub fn unpair_round(&mut self) -> Result<(), Error> {
        self.0.unpair_round()
    }

    /// Every round that has been paired.
    #[wasm_bindgen(unchecked_return_type = "Pairing[][]")]
    pub fn rounds(&self) -> Result<JsValue, Error> {
        Ok(plain(&self.0.rounds()))
    }

    /// Every player, the best first.
    #[wasm_bindgen(unchecked_return_type = "Standing[]")]
    pub fn standings(&self) -> Result<JsValue, Error> {
        let named = |row: crate::Standing| {
            let crate::Standing { player, rank, points, buchholz, progressive, .. } = row;
            Standing { player, name: &self.0.players()[player].name, rank, points, buchholz, progressive }
        };
        Ok(plain(&self.0.standings().into_iter().map(named).collect::<Vec<_>>()))
    }
}
