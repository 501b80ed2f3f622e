//! A tournament as versioned JSON. Reading checks all that the calls which made it would have.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{Error, Outcome, Pairing, Player, System, Tournament};

const FORMAT: &str = "sinapsis-tournament";
const VERSION: u32 = 1;

#[derive(Deserialize)]
struct Header {
    format: String,
    v: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct File {
    format: String,
    v: u32,
    system: System,
    seed: u32,
    best_of: usize,
    planned_rounds: Option<usize>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    ended: bool,
    players: Vec<Player>,
    rounds: Vec<Vec<Pairing>>,
}

impl From<&Tournament> for File {
    fn from(tournament: &Tournament) -> Self {
        let Tournament { system, seed, best_of, planned_rounds, is_ended: ended, players, rounds } =
            tournament.clone();
        Self {
            format: FORMAT.into(),
            v: VERSION,
            system,
            seed,
            best_of,
            planned_rounds,
            ended,
            players,
            rounds,
        }
    }
}

fn is_consistent(pairing: &Pairing, best_of: usize) -> bool {
    let mut replayed = pairing.clone();
    replayed.set_games(&pairing.games, best_of);
    match pairing.second {
        None => pairing.result == Some(Outcome::First) && pairing.games.is_empty(),
        Some(_) => pairing.games.is_empty() || replayed == *pairing,
    }
}

fn read(text: &str) -> Result<Tournament, Box<dyn std::error::Error>> {
    let Header { format, v } = serde_json::from_str(text)?;
    if format != FORMAT || v != VERSION {
        return Err(format!("its format is not version {VERSION} of {FORMAT}").into());
    }
    let file: File = serde_json::from_str(text)?;
    let mut tournament = Tournament::new(file.system, file.seed);
    tournament.set_best_of(file.best_of)?;
    file.planned_rounds.map_or(Ok(()), |rounds| tournament.plan_rounds(rounds))?;
    for Player { name, group, present, is_removed } in file.players {
        let player = tournament.add(&name, &group)?;
        tournament.players[player].is_removed = is_removed;
        tournament.set_present(player, present)?;
    }
    for round in file.rounds {
        if !round.iter().all(|pairing| is_consistent(pairing, file.best_of)) {
            return Err("a result does not fit its pairing".into());
        }
        tournament.push_round(round)?;
    }
    tournament.is_ended = file.ended;
    Ok(tournament)
}

impl FromStr for Tournament {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        read(text.trim_start_matches('\u{feff}')).map_err(|cause| Error::Unreadable(cause.to_string()))
    }
}

impl fmt::Display for Tournament {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&serde_json::to_string(&File::from(self)).map_err(|_| fmt::Error)?)
    }
}
