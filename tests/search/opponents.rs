//! The levels. `npm run bench` plays the long matches between them.

use std::collections::BTreeSet;

use fastrand::Rng;
use sinapsis::ai::{Level, choose_move};
use sinapsis::rules::{Illegal, Lines, Move, Position, RuleSet};
use sinapsis::solver::{Outcome, Search, TranspositionTable, analyse};

use crate::positions::{exact, position, random_game, solved};
use crate::slicing::ticking_clock;

fn choose(position: &Position, level: Level, seed: u32, table: &mut TranspositionTable) -> Move {
    choose_move(position, level, seed, None).unwrap().complete(table)
}

fn level(number: f64) -> Level {
    number.try_into().unwrap()
}

#[test]
fn any_number_from_1_to_6_is_a_level_and_a_higher_one_sees_no_less() {
    let horizons: Vec<_> = (0..=255).filter_map(Level::new).map(Level::horizon).collect();
    assert_eq!(horizons, [Some(0), Some(2), Some(3), Some(6), Some(8), None]);
    let levels: Vec<_> = (100..600).map(|hundredths| level(f64::from(hundredths) / 100.0)).collect();
    assert!(levels.is_sorted_by(|low, high| low < high && low.horizon() <= high.horizon()));
    assert!(
        [0.999, 6.001, f64::NAN, f64::INFINITY].into_iter().all(|number| Level::try_from(number).is_err())
    );
}

#[test]
fn a_level_errs_only_beyond_its_horizon_and_a_higher_one_less_often() {
    let levels = [1.0, 1.5, 2.0, 3.0, 4.0, 5.0, 5.6].map(level);
    let (mut table, mut errors) = (TranspositionTable::new(), [0; 7]);
    for (seed, row) in (0..).zip(exact().filter(|row| row.plies != Some(0))) {
        for (level, errors) in levels.into_iter().zip(&mut errors) {
            let (best, horizon) = (row.plies.unwrap(), level.horizon().unwrap());
            let plies = row.plies_of(choose(row.game.position(), level, seed, &mut table));
            // On a turn of perfect play, a lost game is defended by the best trap and not the longest line.
            let may_set_trap = level > levels[5] && best % 2 == 0;
            if best <= horizon {
                assert!(plies == best || may_set_trap, "{level:?} took {plies} tiles, not {best}");
            } else {
                assert!(plies > horizon || may_set_trap, "{level:?} walked into a loss in {plies}");
            }
            *errors += usize::from(plies % 2 < best % 2);
        }
    }
    assert!(errors.is_sorted_by(|weaker, stronger| weaker > stronger) && errors[6] > 0, "{errors:?}");
}

#[test]
fn of_two_wins_of_one_length_the_quiet_one_is_missed() {
    let (mut table, mut found, mut tried) = (TranspositionTable::new(), [0; 2], [0; 2]);
    for (seed, row) in (0..).zip(exact().filter(|row| row.plies == Some(7))) {
        let position = row.game.position();
        let answers = |mv| position.after(mv).legal_moves().count();
        let fewest = position.legal_moves().map(answers).min();
        let is_quiet = !position.legal_moves().any(|mv| row.plies_of(mv) == 7 && Some(answers(mv)) == fewest);
        let plies = row.plies_of(choose(position, level(3.7), seed, &mut table));
        tried[usize::from(is_quiet)] += 1;
        found[usize::from(is_quiet)] += usize::from(plies == 7);
    }
    assert!(found[0] == tried[0] && tried[0] > 10 && found[1] < tried[1], "{found:?} of {tried:?}");
}

#[test]
fn from_level_3_the_opening_keeps_short_tiles_in_faisca_and_avoids_twos_in_classic() {
    let mut table = TranspositionTable::new();
    for level in [3.0, 4.0].map(level) {
        let (mut spent, mut twos) = (0, 0);
        for seed in 0..50 {
            let mut position = Position::new(RuleSet::FAISCA);
            for _ in 0..16 {
                if position.end().is_none() {
                    position = position.after(choose(&position, level, seed, &mut table));
                }
            }
            spent += usize::from(position.tiles(position.to_move()).counts()[0] <= 1);
            twos += usize::from(
                choose(&Position::new(RuleSet::CLASSIC), level, seed, &mut table).lines() == Lines::Two,
            );
        }
        assert!(spent <= 8 && twos == 0, "{level}: {spent} and {twos} of 50");
    }
}

#[test]
fn level_6_takes_the_quickest_win_late_and_keeps_it_early() {
    let mut table = TranspositionTable::new();
    for (seed, row) in (0..).zip(exact().filter(|row| row.result == Outcome::Win)) {
        let plies = row.plies_of(choose(row.game.position(), Level::PERFECT, seed, &mut table));
        let is_late = row.game.position().empty_cells().count() <= 18 || row.plies <= Some(5);
        assert!(if is_late { Some(plies) == row.plies } else { plies % 2 == 1 });
    }
    let rows = ["faisca-early", "faisca-middle"].into_iter().flat_map(solved);
    for (seed, row) in (0..).zip(rows.filter(|row| row.result == Outcome::Win)) {
        assert_eq!(row.value_of(choose(row.game.position(), Level::PERFECT, seed, &mut table)), "win");
    }
}

#[test]
fn level_6_when_lost_leaves_fewer_winning_replies_than_level_5() {
    let (mut table, mut shares) = (TranspositionTable::new(), [0.0; 2]);
    for row in solved("faisca-middle")
        .iter()
        .filter(|row| row.result == Outcome::Loss && row.game.moves().len() >= 8)
    {
        for (level, share) in [5, 6].into_iter().filter_map(Level::new).zip(&mut shares) {
            let next = row.game.position().after(choose(row.game.position(), level, 1, &mut table));
            let replies = analyse(&next, Search::UNLIMITED).complete(&mut table);
            let winning = replies.iter().filter(|(_, verdict)| verdict.result == Outcome::Win);
            *share += winning.count() as f64 / replies.len() as f64;
        }
    }
    assert!(shares[1] < shares[0] * 0.75, "{shares:?}");
}

#[test]
fn the_seed_varies_every_level_from_the_first_tiles() {
    let mut table = TranspositionTable::new();
    for (record, min) in [("classic:", 15), ("faisca:", 15), ("faisca: c4 c1", 3)] {
        for level in (1..=6).filter_map(Level::new) {
            let choices = (0..40).map(|seed| choose(&position(record), level, seed, &mut table));
            let different: BTreeSet<_> = choices.map(|mv| (mv.from(), mv.to())).collect();
            assert!(different.len() >= min, "{record} {level:?}: {}", different.len());
        }
    }
}

#[test]
fn on_a_board_too_large_every_level_moves_within_a_second_of_its_clock() {
    let start = position("6x6-each-6-6-6: c3 c4");
    for level in (1..=6).filter_map(Level::new) {
        let clock = ticking_clock();
        let mv = choose_move(&start, level, 1, None).unwrap().finish(&mut TranspositionTable::new(), &clock);
        assert!(start.legal_moves().any(|legal| legal == mv) && clock() < 1000.0);
    }
}

#[test]
fn with_no_time_at_all_the_move_is_still_legal() {
    let mut rng = Rng::with_seed(5);
    for level in (1..=6).filter_map(Level::new) {
        let position = *random_game(RuleSet::FAISCA, 6, &mut rng).position();
        let mv = choose_move(&position, level, 1, Some(0.0))
            .unwrap()
            .finish(&mut TranspositionTable::new(), &ticking_clock());
        assert!(position.legal_moves().any(|legal| legal == mv));
    }
}

#[test]
fn a_finished_game_has_no_move() {
    let end = position("d4 d3 d2 a2 a4 a3 c3 c4 c1 b1 d1 a1");
    assert_eq!(choose_move(&end, Level::PERFECT, 0, None).err(), Some(Illegal::GameOver));
}

#[test]
fn no_sight_reaches_the_end_from_the_first_tile_of_faisca() {
    let search = Search { plies: true, ..Search::UNLIMITED };
    let moves = analyse(&Position::new(RuleSet::FAISCA), search).complete(&mut TranspositionTable::new());
    assert!(moves.iter().all(|(_, verdict)| verdict.result == Outcome::Loss && verdict.plies > Some(12)));
}
