//! Pausing, sharing a table and running out of time never make an answer wrong.

use std::cell::Cell;
use std::fmt::Debug;

use fastrand::Rng;
use sinapsis::ai::{Level, advise, appraise, choose_move, review};
use sinapsis::rules::RuleSet;
use sinapsis::solver::{Outcome, Search, Task, TranspositionTable, analyse, solve};

use crate::minimax;
use crate::positions::{game, position, random_game, solved};

/// A clock on which a millisecond passes at each reading.
pub fn ticking_clock() -> impl Fn() -> f64 {
    let now = Cell::new(0.0);
    move || now.replace(now.get() + 1.0)
}

/// Runs `task` at one go, and again in the shortest slices on a table that an endless search keeps using.
fn assert_same_in_slices<T: Clone + PartialEq + Debug>(
    shared: &mut TranspositionTable,
    task: impl Fn() -> Task<T>,
) -> usize {
    let mut rival = solve(&position("6x6-each-15-15-15: c3 c4"), Search::UNLIMITED);
    let (mut sliced, mut slices) = (task(), 1);
    while !sliced.step(shared, &|| 0.0, 0.0) {
        rival.step(shared, &|| 0.0, 0.0);
        slices += 1;
    }
    assert_eq!(sliced.answer(), task().complete(&mut TranspositionTable::new()));
    slices
}

#[test]
fn slices_and_other_searches_change_no_answer() {
    let (mut rng, mut table, mut slices) = (Rng::with_seed(3), TranspositionTable::new(), 0);
    for seed in 0..24 {
        let (rules, tiles) = [(RuleSet::CLASSIC, seed % 5), (RuleSet::FAISCA, 7 + seed % 7)][seed % 2];
        let position = *random_game(rules, tiles, &mut rng).position();
        for level in (1..=6).filter_map(Level::new).filter(|_| position.end().is_none()) {
            slices += assert_same_in_slices(&mut table, || {
                choose_move(&position, level, seed as u32, None).unwrap()
            });
        }
        slices += assert_same_in_slices(&mut table, || advise(&position, Search::UNLIMITED));
        slices += assert_same_in_slices(&mut table, || appraise(&position, Search::UNLIMITED));
    }
    let game = random_game(RuleSet::FAISCA, 30, &mut rng);
    slices += assert_same_in_slices(&mut table, || review(&game, Search::UNLIMITED));
    assert!(slices > 5000);
}

#[test]
fn a_search_ends_even_if_every_slice_gets_another_table() {
    for row in solved("faisca-middle").iter().filter(|row| row.game.moves().len() == 9) {
        let mut task = solve(row.game.position(), Search::UNLIMITED);
        while !task.step(&mut TranspositionTable::new(), &|| 0.0, 0.0) {}
        assert_eq!(task.answer().result, row.result);
    }
}

#[test]
fn the_work_between_two_checks_of_the_clock_is_small() {
    let mut table = TranspositionTable::new();
    for record in ["6x6-each-15-15-15:", "4x4-each-15-15-15:", "5x5-shared-15-15-15: a1 a2", "faisca: c4 c1"]
    {
        let mut task = analyse(&position(record), Search { plies: true, book: false, ..Search::UNLIMITED });
        for _ in 0..2000 {
            let before = task.nodes();
            task.step(&mut table, &|| 0.0, 0.0);
            assert!(task.nodes() - before < 2500, "{record}");
        }
    }
}

#[test]
fn only_time_spent_in_steps_counts_against_the_limit() {
    let mut task = solve(&position("6x6-each-6-6-6:"), Search { time_ms: 100.0, ..Search::UNLIMITED });
    let (clock, mut table) = (ticking_clock(), TranspositionTable::new());
    let slices = (1..).find(|&slice| task.step(&mut table, &|| clock() + f64::from(slice) * 1e6, 10.0));
    assert_eq!(slices, Some(10));
    let verdict = task.answer();
    assert!(verdict.result == Outcome::Unknown && verdict.plies.is_none() && verdict.nodes > 0);
    assert!(task.step(&mut table, &clock, 10.0) && task.answer() == verdict);
}

#[test]
fn a_partial_analysis_is_true_and_has_all_results_before_any_length() {
    let (position, search) =
        (position("faisca: a3 d3 d4 f4 e4 e1 d1 f1 f3 e3 e5"), Search { plies: true, ..Search::UNLIMITED });
    let whole = analyse(&position, search).complete(&mut TranspositionTable::new());
    let (mut task, mut table) = (analyse(&position, search), TranspositionTable::new());
    assert!(task.answer().iter().all(|(_, verdict)| verdict.result == Outcome::Unknown));
    while !task.step(&mut table, &|| 0.0, 0.0) {
        let partial = task.answer();
        let is_settled = partial.iter().all(|(_, verdict)| verdict.result != Outcome::Unknown);
        for ((_, part), (_, full)) in partial.iter().zip(&whole) {
            assert!([Outcome::Unknown, full.result].contains(&part.result));
            assert!(part.plies.is_none() || is_settled && part.plies == full.plies);
        }
    }
}

#[test]
fn a_review_out_of_time_knows_the_end_and_not_the_opening() {
    let game = random_game(game("6x6-each-6-6-6:").rules(), 36, &mut Rng::with_seed(1));
    let search = Search { time_ms: 2000.0, ..Search::UNLIMITED };
    let leaders = review(&game, search).finish(&mut TranspositionTable::new(), &ticking_clock()).leaders;
    assert_eq!(leaders[game.moves().len()], game.position().end().map(|end| end.winner));
    assert!(leaders[0].is_none() && leaders.is_sorted_by_key(Option::is_some));
}

#[test]
fn a_quick_win_is_found_on_a_board_too_large_to_solve() {
    let (mut rng, mut table) = (Rng::with_seed(4), TranspositionTable::new());
    let rules = game("6x6-each-15-15-0:").rules();
    let positions = (0..50_000).map(|_| *random_game(rules, 7, &mut rng).position());
    let quick: Vec<_> =
        positions.filter(|position| minimax::length(position, 3) == Some(3)).take(2).collect();
    assert_eq!(quick.len(), 2);
    let search = Search { time_ms: 2000.0, ..Search::UNLIMITED };
    for position in quick {
        assert_eq!(solve(&position, search).finish(&mut table, &ticking_clock()).result, Outcome::Win);
        let moves = analyse(&position, search).finish(&mut table, &ticking_clock());
        assert!(moves.iter().any(|(_, verdict)| verdict.result == Outcome::Win));
        assert_eq!(appraise(&position, search).finish(&mut table, &ticking_clock()).plies, Some(3));
        assert_eq!(advise(&position, search).finish(&mut table, &ticking_clock()).plies, Some(3));
    }
}

#[test]
fn a_quick_loss_is_marked_while_earlier_moves_stay_unknown() {
    // From a4 the opponent points at a1, whose row and column are full.
    let position = position("6x6-each-15-15-15: b1 c1 d1 d2 a2 a3 b3 b4");
    let search = Search { time_ms: 500.0, ..Search::UNLIMITED };
    let moves = analyse(&position, search).finish(&mut TranspositionTable::new(), &ticking_clock());
    let known = moves.iter().filter(|(_, verdict)| verdict.result != Outcome::Unknown);
    let known: Vec<_> = known.map(|(mv, verdict)| (mv.to().to_string(), verdict.result)).collect();
    assert_eq!(known, [("a4".to_owned(), Outcome::Loss)]);
}
