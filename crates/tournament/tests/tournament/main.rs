//! The three systems, the standings, and random sequences of every operation.
#![cfg(not(target_arch = "wasm32"))]

mod fairness;
mod operations;
mod standings;
mod systems;

use fastrand::Rng;
use sinapsis_tournament::{Outcome, Pairing, System, Tournament};

fn with_players(system: System, count: usize, seed: u32) -> Tournament {
    let mut tournament = Tournament::new(system, seed);
    for player in 0..count {
        tournament.add(&format!("Player {player}"), "").unwrap();
    }
    tournament
}

/// Gives every open board a random winner.
fn enter_results(tournament: &mut Tournament, rng: &mut Rng) {
    for (round, pairings) in tournament.rounds().to_vec().iter().enumerate() {
        for (board, _) in pairings.iter().enumerate().filter(|(_, pairing)| pairing.result.is_none()) {
            let result = if rng.bool() { Outcome::First } else { Outcome::Second };
            tournament.set_result(round, board, Some(result)).unwrap();
        }
    }
}

fn play_round(tournament: &mut Tournament, rng: &mut Rng) -> Vec<Pairing> {
    let pairings = tournament.pair_round().unwrap().to_vec();
    enter_results(tournament, rng);
    pairings
}

/// Every pairing so far, sorted, with the lower number first. A bye has `usize::MAX` for an opponent.
fn meetings(tournament: &Tournament) -> Vec<(usize, usize)> {
    let pairs = tournament
        .rounds()
        .iter()
        .flatten()
        .map(|pairing| (pairing.first, pairing.second.unwrap_or(usize::MAX)));
    let mut pairs: Vec<_> = pairs.map(|(a, b)| (a.min(b), a.max(b))).collect();
    pairs.sort_unstable();
    pairs
}

fn repeats(tournament: &Tournament) -> usize {
    meetings(tournament).windows(2).filter(|pair| pair[0] == pair[1]).count()
}
