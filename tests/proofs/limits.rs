//! Pausing and running out of time never make a proof or a reason wrong.

use std::cell::Cell;

use fastrand::Rng;
use sinapsis::ai::{Explanation, Reason, appraise, explain};
use sinapsis::rules::RuleSet;
use sinapsis::solver::{Outcome, Proof, Search, Task, TranspositionTable, prove};

use crate::plain::Plain;
use crate::positions::{played, position, samples};

/// A clock on which a millisecond passes at each reading.
pub fn ticking_clock() -> impl Fn() -> f64 {
    let now = Cell::new(0.0);
    move || now.replace(now.get() + 1.0)
}

/// Runs `task` in the shortest slices, and counts them.
fn slices<T: Clone>(task: &mut Task<T>, table: &mut TranspositionTable) -> u32 {
    (1..).find(|_| task.step(table, &|| 0.0, 0.0)).unwrap()
}

#[test]
fn slices_and_a_used_table_change_no_proof() {
    let (mut rng, mut table) = (Rng::with_seed(1), TranspositionTable::new());
    for _ in 0..6 {
        let position = played(RuleSet::FAISCA, 19, &mut rng);
        let whole = prove(&position, Search::UNLIMITED).complete(&mut table);
        let mut task = prove(&position, Search::UNLIMITED);
        assert!(slices(&mut task, &mut table) > whole.endings.unwrap_or(0) / 16);
        assert_eq!(task.answer(), whole);
    }
}

#[test]
fn a_proof_that_is_far_too_large_is_soon_given_up() {
    let mut table = TranspositionTable::new();
    for record in ["faisca:", "faisca: c4 c1", "faisca: c4 c1 c2"] {
        let mut task = prove(&position(record), Search::UNLIMITED);
        let slices = slices(&mut task, &mut table);
        assert!((2..20_000).contains(&slices), "{record}: {slices}");
        assert!(task.answer().result != Outcome::Unknown && task.answer().branches.is_none());
    }
}

#[test]
fn a_proof_out_of_time_still_has_its_result() {
    let search = Search { time_ms: 5.0, ..Search::UNLIMITED };
    let proof =
        prove(&position("faisca: c4 c1"), search).finish(&mut TranspositionTable::new(), &ticking_clock());
    assert_eq!(proof, Proof { result: Outcome::Win, branches: None, endings: None });
}

#[test]
fn a_board_too_large_to_solve_has_no_winner_and_no_reason() {
    let search = Search { time_ms: 2000.0, ..Search::UNLIMITED };
    let mut task = explain(&position("6x6-each-15-15-15: c3 c4"), search);
    assert_eq!(task.finish(&mut TranspositionTable::new(), &ticking_clock()), Explanation::default());
}

#[test]
fn an_unfinished_explanation_claims_nothing_that_is_unproven() {
    let mut table = TranspositionTable::new();
    for position in samples(3, 60) {
        let (mut task, mut plain) = (explain(&position, Search::UNLIMITED), Plain::default());
        let whole = explain(&position, Search::UNLIMITED).complete(&mut table);
        while !task.step(&mut table, &|| 0.0, 0.0) {
            let part = task.answer();
            assert!([None, whole.winner].contains(&part.winner) && [None, whole.plies].contains(&part.plies));
            assert!(part.answer.is_none_or(|mv| !plain.value(&position.after(mv)).wins()));
            assert!(whole.endings.is_none() || !part.reasons.contains(&Reason::TooLarge));
        }
    }
}

#[test]
fn any_composed_position_is_appraised_exactly() {
    let mut table = TranspositionTable::new();
    for position in samples(4, 300).filter(|position| position.is_composed()) {
        let mut plain = Plain::default();
        let appraisal = appraise(&position, Search { plies: true, ..Search::UNLIMITED }).complete(&mut table);
        let winning = position.legal_moves().filter(|&mv| !plain.value(&position.after(mv)).wins()).count();
        assert_eq!(
            (appraisal.result, appraisal.plies, appraisal.winning.len(), appraisal.unique),
            (Outcome::proven(winning > 0), Some(plain.value(&position).plies), winning, Some(winning == 1))
        );
    }
}
