//! The six levels. `npm run bench` plays the long matches between them.

use std::collections::BTreeSet;

use fastrand::Rng;
use sinapsis::ai::{Level, choose_move};
use sinapsis::rules::{Illegal, Move, Position, RuleSet};
use sinapsis::solver::{Outcome, Search, TranspositionTable, analyse};

use crate::positions::{exact, position, random_game, solved};
use crate::slicing::ticking_clock;

fn choose(position: &Position, level: Level, seed: u32, table: &mut TranspositionTable) -> Move {
    choose_move(position, level, seed, None).unwrap().complete(table)
}

#[test]
fn there_are_six_levels_that_see_ever_further() {
    let horizons: Vec<_> = (0..=255).filter_map(Level::new).map(Level::horizon).collect();
    assert_eq!(horizons, [Some(0), Some(2), Some(4), Some(7), Some(10), None]);
}

#[test]
fn a_level_errs_only_beyond_its_horizon() {
    let (mut table, mut errors) = (TranspositionTable::new(), [0; 5]);
    for (seed, row) in (0..).zip(exact().filter(|row| row.plies != Some(0))) {
        for (level, errors) in (1..=5).filter_map(Level::new).zip(&mut errors) {
            let (best, horizon) = (row.plies.unwrap(), level.horizon().unwrap());
            let plies = row.plies_of(choose(row.game.position(), level, seed, &mut table));
            if best <= horizon {
                assert_eq!(plies, best);
            } else {
                assert!(plies > horizon, "{level:?} walked into a loss in {plies}");
            }
            *errors += usize::from(plies % 2 < best % 2);
        }
    }
    assert!(errors.is_sorted_by(|weaker, stronger| weaker > stronger) && errors[4] > 0, "{errors:?}");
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
