use serde::Deserialize;
use sinapsis_tournament::{Outcome, System};

use crate::with_players;

/// The standings were computed by Otto Milvang's TieBreakServer.
#[derive(Deserialize)]
struct Reference {
    players: usize,
    rounds: Vec<Vec<(usize, Option<usize>, Outcome)>>,
    standings: Vec<(usize, f64, usize)>,
}

fn entered(
    system: System,
    players: usize,
    rounds: &[Vec<(usize, Option<usize>, Outcome)>],
) -> Vec<sinapsis_tournament::Standing> {
    let mut tournament = with_players(system, players, 0);
    for (round, games) in rounds.iter().enumerate() {
        tournament.pair_by_hand(&games.iter().map(|game| (game.0, game.1)).collect::<Vec<_>>()).unwrap();
        for (board, game) in games.iter().enumerate() {
            tournament.set_result(round, board, Some(game.2)).unwrap();
        }
    }
    tournament.standings()
}

#[test]
fn swiss_tie_breaks_are_those_of_an_outside_referee() {
    let references: Vec<Reference> =
        serde_json::from_str(include_str!("../../../../tests/data/tournaments.json")).unwrap();
    assert!(references.len() > 10);
    for Reference { players, rounds, standings } in references {
        for row in entered(System::Swiss, players, &rounds) {
            let own = standings[row.player];
            assert_eq!((row.points, row.buchholz, row.progressive), own);
            assert_eq!(row.rank, 1 + standings.iter().filter(|&&other| other > own).count());
        }
    }
}

#[test]
fn a_round_robin_breaks_ties_by_the_games_between_them_and_then_by_sonneborn_berger() {
    let ranks = |players, wins: &[(usize, usize)]| {
        let rounds: Vec<_> =
            wins.iter().map(|&(winner, loser)| vec![(winner, Some(loser), Outcome::First)]).collect();
        entered(System::RoundRobin, players, &rounds)
            .iter()
            .map(|row| (row.player, row.rank))
            .collect::<Vec<_>>()
    };
    assert_eq!(ranks(4, &[(1, 0), (0, 2), (0, 3), (1, 2), (3, 1), (2, 3)]), [(1, 1), (0, 2), (2, 3), (3, 4)]);
    // 0, 1 and 2 have two points and beat each other in a circle. Only 2 has beaten the leader.
    let wins = [(0, 1), (1, 2), (2, 0), (3, 0), (3, 1), (2, 3), (3, 4), (0, 4), (1, 4), (4, 2)];
    assert_eq!(ranks(5, &wins), [(3, 1), (2, 2), (0, 3), (1, 3), (4, 5)]);
}
