use fastrand::Rng;
use sinapsis_tournament::{Error, MAX_PLAYERS, Outcome, System, Tournament};

use crate::{enter_results, meetings, play_round, repeats, with_players};

const SYSTEMS: [System; 3] = [System::Swiss, System::RoundRobin, System::Knockout];

fn play_out(tournament: &mut Tournament, rng: &mut Rng) {
    while !tournament.is_finished() {
        play_round(tournament, rng);
    }
}

fn largest_lead(tournament: &Tournament) -> usize {
    tournament.standings().iter().map(|row| (2 * row.starts).abs_diff(row.games)).max().unwrap()
}

#[test]
fn a_swiss_seats_everyone_with_no_repeat_and_even_starts() {
    let rng = &mut Rng::with_seed(1);
    for players in (14..40).chain([101]) {
        let mut tournament = with_players(System::Swiss, players, rng.u32(..));
        for _ in 0..7 {
            assert_eq!(play_round(&mut tournament, rng).len(), players.div_ceil(2));
            assert!(largest_lead(&tournament) <= 2);
        }
        assert_eq!(repeats(&tournament), 0);
    }
}

#[test]
fn six_players_who_plan_five_rounds_never_run_out_of_opponents() {
    let rng = &mut Rng::with_seed(2);
    let mut unplanned_repeats = 0;
    for seed in 0..200 {
        let mut planned = with_players(System::Swiss, 5 + seed as usize % 2, seed);
        let mut unplanned = planned.clone();
        planned.plan_rounds(5).unwrap();
        play_out(&mut planned, rng);
        assert_eq!(repeats(&planned), 0);
        (0..5).for_each(|_| drop(play_round(&mut unplanned, rng)));
        unplanned_repeats += repeats(&unplanned);
    }
    assert!(unplanned_repeats > 0);
}

#[test]
fn nobody_has_a_third_bye_before_everyone_has_had_two() {
    let rng = &mut Rng::with_seed(3);
    for seed in 0..100 {
        let players = [3, 5, 7][seed % 3];
        let mut tournament = with_players(System::Swiss, players, seed as u32);
        (0..2 * players).for_each(|_| drop(play_round(&mut tournament, rng)));
        let byes =
            |player| meetings(&tournament).iter().filter(|&&pair| pair == (player, usize::MAX)).count();
        assert!((0..players).all(|player| byes(player) == 2));
    }
}

#[test]
fn groups_are_kept_apart_in_the_first_round_as_far_as_they_can_be() {
    for (system, seed) in SYSTEMS.into_iter().flat_map(|system| (0..20).map(move |seed| (system, seed))) {
        for (members, others, least) in [(4, 4, 0), (6, 2, 2), (4, 3, 0)] {
            let mut tournament = with_players(system, others, seed);
            (0..members).for_each(|i| drop(tournament.add("Sibling", ["Silva", "SILVA"][i % 2])));
            let round = tournament.pair_round().unwrap();
            let together =
                round.iter().filter(|pairing| pairing.first >= others && pairing.second >= Some(others));
            assert_eq!(together.count(), least, "{system:?}");
        }
    }
}

#[test]
fn a_round_robin_takes_the_fewest_rounds_and_shares_the_starts() {
    let rng = &mut Rng::with_seed(4);
    for players in 2..20 {
        let mut tournament = with_players(System::RoundRobin, players, rng.u32(..));
        play_out(&mut tournament, rng);
        assert_eq!(tournament.rounds().len(), System::RoundRobin.rounds_for(players));
        assert_eq!((repeats(&tournament), tournament.pair_round()), (0, Err(Error::Finished)));
        assert!(tournament.standings().iter().all(|row| row.games == players - 1));
        assert!(largest_lead(&tournament) <= 1);
    }
}

#[test]
fn a_late_arrival_in_a_round_robin_meets_everyone_and_no_bye_tilts_the_scores() {
    let rng = &mut Rng::with_seed(5);
    for (players, early_rounds, most_rounds) in [(3, 2, 5), (5, 1, 6), (6, 1, 8), (7, 4, 11)] {
        let mut tournament = with_players(System::RoundRobin, players, 1);
        (0..early_rounds).for_each(|_| drop(play_round(&mut tournament, rng)));
        tournament.add("Late", "").unwrap();
        play_out(&mut tournament, rng);
        let standings = tournament.standings();
        assert!(standings.iter().all(|row| row.games == players));
        assert_eq!(standings.iter().map(|row| row.points).sum::<usize>(), players * (players + 1) / 2);
        assert_eq!(repeats(&tournament), 0);
        assert!(tournament.rounds().len() <= most_rounds);
    }
}

#[test]
fn a_knockout_has_one_winner_and_byes_in_the_first_round_only() {
    let rng = &mut Rng::with_seed(6);
    for players in 2..40 {
        let mut tournament = with_players(System::Knockout, players, rng.u32(..));
        play_out(&mut tournament, rng);
        assert_eq!(tournament.rounds().len(), System::Knockout.rounds_for(players));
        assert!(tournament.rounds()[1..].iter().flatten().all(|pairing| pairing.second.is_some()));
        let ranks: Vec<_> = tournament.standings().iter().map(|row| row.rank).take(4).collect();
        assert_eq!(ranks, [1, 2, 3, 3][..ranks.len()]);
    }
}

#[test]
fn a_corrected_winner_goes_on_unless_the_next_game_has_been_played() {
    let mut tournament = with_players(System::Knockout, 4, 0);
    tournament.pair_by_hand(&[(0, Some(1)), (2, Some(3))]).unwrap();
    (0..2).for_each(|board| tournament.set_result(0, board, Some(Outcome::First)).unwrap());
    tournament.pair_round().unwrap();
    tournament.set_result(0, 0, Some(Outcome::Second)).unwrap();
    assert_eq!(tournament.rounds()[1][0].players().sum::<usize>(), 1 + 2);
    enter_results(&mut tournament, &mut Rng::with_seed(0));
    tournament.set_result(0, 1, Some(Outcome::Second)).unwrap();
    assert_eq!(tournament.wrongly_advanced(), [2]);
}

#[test]
fn a_best_of_three_ends_at_two_wins_and_alternates_the_start() {
    let mut tournament = with_players(System::Knockout, 2, 0);
    tournament.set_best_of(3).unwrap();
    tournament.pair_by_hand(&[(0, Some(1))]).unwrap();
    for (game, winner) in [0, 1, 1].into_iter().enumerate() {
        assert!(!tournament.is_finished());
        tournament.set_game(0, 0, game, Some(winner)).unwrap();
    }
    assert_eq!(
        tournament.standings().iter().map(|row| (row.player, row.starts)).collect::<Vec<_>>(),
        [(1, 1), (0, 2)]
    );
    let starters: Vec<_> = tournament.rounds()[0][0].schedule().iter().map(|game| game.starter).collect();
    assert_eq!(starters, [0, 1, 0]);
    tournament.set_game(0, 0, 1, Some(0)).unwrap();
    let pairing = &tournament.rounds()[0][0];
    assert_eq!((pairing.games.len(), pairing.winner()), (2, Some(0)));
}

#[test]
fn the_largest_tournament_is_paired_and_one_more_player_is_refused() {
    for system in SYSTEMS {
        let mut tournament = with_players(system, MAX_PLAYERS, 0);
        assert_eq!(tournament.add("One more", "").unwrap_err().code(), "too-long");
        assert_eq!(
            tournament.pair_round().unwrap().iter().flat_map(|pairing| pairing.players()).count(),
            MAX_PLAYERS
        );
    }
}
