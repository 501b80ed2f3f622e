//! Byes, starts, families, the end of a tournament and its places.

use fastrand::Rng;
use sinapsis_tournament::{Error, Outcome, System};

use crate::{enter_results, play_round, with_players};

#[test]
fn the_bye_goes_to_the_lowest_score_and_nobody_has_one_side_three_games_running() {
    for seed in 0..20 {
        let (mut swiss, rng) = (with_players(System::Swiss, 23, seed), &mut Rng::with_seed(seed.into()));
        let (mut sides, mut rested) = (vec![String::new(); 23], Vec::new());
        for _ in 0..5 {
            let mut waiting = swiss.standings();
            waiting.retain(|row| !rested.contains(&row.player));
            for pairing in play_round(&mut swiss, rng) {
                let Some(second) = pairing.second else {
                    let own = waiting.iter().find(|row| row.player == pairing.first).unwrap();
                    assert_eq!(own.points, waiting.last().unwrap().points, "seed {seed}");
                    rested.push(pairing.first);
                    continue;
                };
                sides[pairing.first].push('1');
                sides[second].push('2');
            }
        }
        assert!(!sides.iter().any(|played| played.contains("111") || played.contains("222")), "seed {seed}");
    }
}

#[test]
fn a_family_is_kept_apart_in_later_rounds_where_others_have_the_same_points() {
    for seed in 0..40 {
        let (mut swiss, rng) = (with_players(System::Swiss, 16, seed), &mut Rng::with_seed(seed.into()));
        (0..2).for_each(|player| swiss.rename(player, "Twin", "Silva").unwrap());
        let pairings = [play_round(&mut swiss, rng), play_round(&mut swiss, rng)].concat();
        assert!(!pairings.iter().any(|pairing| pairing.players().all(|player| player < 2)), "seed {seed}");
    }
}

#[test]
fn pairing_a_round_changes_no_tie_break() {
    let (mut swiss, rng) = (with_players(System::Swiss, 9, 1), &mut Rng::with_seed(1));
    (0..2).for_each(|_| drop(play_round(&mut swiss, rng)));
    let tie_breaks = |swiss: &sinapsis_tournament::Tournament| {
        let mut rows = swiss.standings();
        rows.sort_by_key(|row| row.player);
        rows.iter().map(|row| (row.buchholz, row.progressive)).collect::<Vec<_>>()
    };
    let before = tie_breaks(&swiss);
    swiss.pair_round().unwrap();
    assert_eq!(tie_breaks(&swiss), before);
}

#[test]
fn any_tournament_can_be_ended_and_reopened() {
    for system in [System::Swiss, System::RoundRobin, System::Knockout] {
        let (mut tournament, rng) = (with_players(system, 8, 1), &mut Rng::with_seed(1));
        play_round(&mut tournament, rng);
        tournament.pair_round().unwrap();
        tournament.end();
        let mut read: sinapsis_tournament::Tournament = tournament.to_string().parse().unwrap();
        assert_eq!((read.is_finished(), read.rounds().len()), (true, 1));
        assert_eq!(read.pair_round().err(), Some(Error::Finished));
        read.reopen();
        assert!(!read.is_finished() && read.pair_round().is_ok());
    }
}

#[test]
fn a_knockout_gives_only_the_places_that_are_settled() {
    let (mut cup, rng) = (with_players(System::Knockout, 4, 1), &mut Rng::with_seed(1));
    let places = |cup: &sinapsis_tournament::Tournament| {
        let mut places: Vec<_> = cup.places().into_iter().flatten().collect();
        places.sort_unstable();
        places
    };
    cup.pair_round().unwrap();
    (0..2).for_each(|board| cup.set_result(0, board, Some(Outcome::First)).unwrap());
    assert_eq!(places(&cup), [0; 0]);
    cup.end();
    assert_eq!(places(&cup), [3, 3]);
    cup.reopen();
    cup.pair_round().unwrap();
    cup.set_result(1, 0, Some(Outcome::BothAbsent)).unwrap();
    assert_eq!(places(&cup), [3, 3]);
    cup.set_result(1, 0, None).unwrap();
    enter_results(&mut cup, rng);
    assert_eq!(places(&cup), [1, 2, 3, 3]);
    cup.set_result(0, 0, Some(Outcome::FirstByForfeit)).unwrap();
    assert_eq!(cup.standings().iter().map(|row| row.rank).collect::<Vec<_>>(), [1, 2, 3, 4]);
    cup.set_result(0, 0, Some(Outcome::Second)).unwrap();
    assert_eq!(places(&cup), [0; 0]);
}

#[test]
fn a_wrong_name_can_be_removed_until_it_has_played() {
    for system in [System::Swiss, System::RoundRobin, System::Knockout] {
        let mut tournament = with_players(system, 6, 1);
        tournament.pair_round().unwrap();
        tournament.remove(2).unwrap();
        assert_eq!(tournament.rounds()[0].iter().flat_map(|pairing| pairing.players()).count(), 5);
        let games: Vec<_> = (0..)
            .zip(tournament.rounds()[0].clone())
            .filter(|(_, pairing)| pairing.second.is_some())
            .collect();
        let (board, played) = &games[0];
        tournament.set_result(0, *board, Some(Outcome::First)).unwrap();
        assert!(tournament.remove(played.first).is_err());
        if let Some((_, open)) = games.get(1) {
            tournament.remove(open.first).unwrap();
        }
        let read: sinapsis_tournament::Tournament = tournament.to_string().parse().unwrap();
        assert_eq!((read.standings().len(), &read), (6 - games.len(), &tournament));
    }
}
