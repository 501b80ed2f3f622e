//! What the site's desk calls beyond the public API.

use std::collections::BTreeSet;

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::value::{plain, read};
use super::{SYSTEM, Tournament};
use crate::{Error, Game, Outcome, Pairing, Player, Standing, System, round_robin};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** @internal A pairing as the desk shows it. */
export interface Board extends Pairing {
  /** `null` too for a bye that scores nothing. */
  winner: number | null;
  /** The games that have been played, and then the one to play if there is one. A forfeit has one, with no winner. */
  schedule: { starter: number; replier: number; winner: number | null }[];
  isRematch: boolean;
}

/** @internal All that the desk shows. */
export interface Overview {
  system: System;
  bestOf: number;
  plannedRounds: number | null;
  players: { name: string; group: string; present: boolean }[];
  rounds: Board[][];
  standings: (Omit<Standing, "name"> & Record<"direct" | "sonnebornBerger" | "starts" | "games", number>)[];
  isFinished: boolean;
  /** Whether the organiser has ended it. */
  isEnded: boolean;
  /** For each player, the rank that they have won for good. */
  places: (number | null)[];
  removable: boolean[];
  swappable: number[];
  canChangeOpponents: boolean;
  /** For each player, the board of the last round whose bye they could fill. */
  openByes: (number | null)[];
  wronglyAdvanced: number[];
}
"#;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Overview<'a> {
    system: System,
    best_of: usize,
    planned_rounds: Option<usize>,
    players: &'a [Player],
    rounds: Vec<Vec<Board>>,
    standings: Vec<Standing>,
    is_finished: bool,
    is_ended: bool,
    places: Vec<Option<usize>>,
    removable: Vec<bool>,
    swappable: Vec<usize>,
    can_change_opponents: bool,
    open_byes: Vec<Option<usize>>,
    wrongly_advanced: Vec<usize>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Board {
    first: usize,
    second: Option<usize>,
    result: Option<Outcome>,
    winner: Option<usize>,
    schedule: Vec<Game>,
    is_rematch: bool,
}

fn boards(tournament: &crate::Tournament) -> Vec<Vec<Board>> {
    let mut met = BTreeSet::new();
    let mut board = |pairing: &Pairing| {
        let Pairing { first, second, result, .. } = *pairing;
        let is_rematch = second.is_some_and(|second| !met.insert((first.min(second), first.max(second))));
        Board { first, second, result, winner: pairing.winner(), schedule: pairing.schedule(), is_rematch }
    };
    let mut rounds: Vec<Vec<_>> =
        tournament.rounds.iter().map(|round| round.iter().map(&mut board).collect()).collect();
    for (round, player) in round_robin::void_byes(tournament) {
        rounds[round].iter_mut().filter(|board| board.first == player).for_each(|board| board.winner = None);
    }
    rounds
}

/// @internal How many rounds this many players need.
#[wasm_bindgen(js_name = roundsFor)]
pub fn rounds_for(
    #[wasm_bindgen(unchecked_param_type = "System")] system: JsValue,
    players: usize,
) -> Result<usize, Error> {
    Ok(read::<System>(system, SYSTEM)?.rounds_for(players))
}

#[wasm_bindgen]
impl Tournament {
    /// @internal
    #[wasm_bindgen(unchecked_return_type = "Overview")]
    pub fn overview(&self) -> Result<JsValue, Error> {
        let tournament = &self.0;
        Ok(plain(&Overview {
            system: tournament.system,
            best_of: tournament.best_of,
            planned_rounds: tournament.planned_rounds,
            players: tournament.players(),
            rounds: boards(tournament),
            standings: tournament.standings(),
            is_finished: tournament.is_finished(),
            is_ended: tournament.is_ended,
            places: tournament.places(),
            removable: (0..tournament.players().len()).map(|player| tournament.can_remove(player)).collect(),
            swappable: tournament.swappable(),
            can_change_opponents: tournament.can_change_opponents(),
            open_byes: (0..tournament.players().len()).map(|player| tournament.open_bye(player)).collect(),
            wrongly_advanced: tournament.wrongly_advanced(),
        }))
    }

    /// @internal
    pub fn rename(&mut self, player: usize, name: &str, group: &str) -> Result<(), Error> {
        self.0.rename(player, name, group)
    }

    /// @internal
    #[wasm_bindgen(js_name = setBestOf)]
    pub fn set_best_of(&mut self, games: usize) -> Result<(), Error> {
        self.0.set_best_of(games)
    }

    /// @internal
    #[wasm_bindgen(js_name = planRounds)]
    pub fn plan_rounds(&mut self, rounds: usize) -> Result<(), Error> {
        self.0.plan_rounds(rounds)
    }

    /// @internal
    pub fn end(&mut self) {
        self.0.end();
    }

    /// @internal
    pub fn reopen(&mut self) {
        self.0.reopen();
    }

    /// @internal
    pub fn remove(&mut self, player: usize) -> Result<(), Error> {
        self.0.remove(player)
    }

    /// @internal
    pub fn swap(&mut self, a: usize, b: usize) -> Result<(), Error> {
        self.0.swap(a, b)
    }

    /// @internal
    #[wasm_bindgen(js_name = fillBye)]
    pub fn fill_bye(&mut self, player: usize) -> Result<(), Error> {
        self.0.fill_bye(player)
    }

    /// @internal
    #[wasm_bindgen(js_name = setGame)]
    pub fn set_game(
        &mut self,
        round: usize,
        board: usize,
        game: usize,
        winner: Option<usize>,
    ) -> Result<(), Error> {
        self.0.set_game(round, board, game, winner)
    }
}
