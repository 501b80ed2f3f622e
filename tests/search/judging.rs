//! Attempts at puzzles, against plain minimax.

use fastrand::Rng;
use sinapsis::ai::advise;
use sinapsis::puzzle::{self, AttemptResult, judge};
use sinapsis::rules::{Game, RuleSet};
use sinapsis::solver::{Search, TranspositionTable};

use crate::minimax;
use crate::positions::{game, solved};
use crate::slicing::ticking_clock;

#[test]
fn the_first_tile_that_lets_the_rival_win_is_the_mistake() {
    let (mut rng, mut table) = (Rng::with_seed(5), TranspositionTable::new());
    let (mut good, mut last_wrong, mut earlier_wrong) = (0, 0, 0);
    for puzzle in puzzle::all(RuleSet::CLASSIC).take(200) {
        let (mut attempt, mut expected) = (puzzle.game.clone(), AttemptResult::Good);
        while let Some(mv) = rng.choice(attempt.position().legal_moves().collect::<Vec<_>>()) {
            attempt.play(mv.from(), mv.to()).unwrap();
            let (position, tile) = (attempt.position(), attempt.moves().len());
            if position.to_move() == puzzle.game.position().to_move() {
                continue;
            }
            let plies = minimax::length(position, 16).unwrap();
            if plies % 2 == 1 && expected == AttemptResult::Good {
                expected = AttemptResult::Mistake(tile);
            }
            let judgement = judge(&puzzle.game, &attempt, Search::UNLIMITED).unwrap().complete(&mut table);
            assert_eq!(judgement.result, expected);
            assert_eq!(judgement.reply, advise(position, Search::UNLIMITED).complete(&mut table).step);
            assert_eq!(judgement.plies, Some(plies.saturating_sub(1)));
            match expected {
                AttemptResult::Mistake(wrong) if wrong == tile => last_wrong += 1,
                AttemptResult::Mistake(_) => earlier_wrong += 1,
                _ => good += 1,
            }
        }
    }
    assert!(good > 20 && last_wrong > 20 && earlier_wrong > 20);
}

#[test]
fn a_search_that_runs_out_of_time_praises_nothing() {
    let within = |start: &Game, attempt: &Game, time_ms| {
        let task = judge(start, attempt, Search { time_ms, ..Search::UNLIMITED });
        task.unwrap().finish(&mut TranspositionTable::new(), &ticking_clock())
    };
    let judgement = within(&game("6x6-each-15-15-15: c3 c4"), &game("6x6-each-15-15-15: c3 c4 d4"), 200.0);
    assert_eq!((judgement.result, judgement.plies), (AttemptResult::Unknown, None));
    assert!(judgement.reply.is_some());

    let rows = solved("faisca-late");
    let row = rows.iter().find(|row| row.plies.is_some_and(|plies| plies % 2 == 1 && plies >= 9)).unwrap();
    for mv in row.game.position().legal_moves() {
        let mut attempt = row.game.clone();
        attempt.play(mv.from(), mv.to()).unwrap();
        let mistake = AttemptResult::Mistake(attempt.moves().len());
        let expected = if row.plies_of(mv) % 2 == 1 { AttemptResult::Good } else { mistake };
        let mut results = (0..).map(|time_ms| within(&row.game, &attempt, f64::from(time_ms)).result);
        assert_eq!(results.find(|&result| result != AttemptResult::Unknown), Some(expected));
    }
}

#[test]
fn an_attempt_continues_the_start_and_ends_with_the_solvers_move() {
    for record in ["b2 b3", "", "b2 b3 d3 d1", "b2 b1 d1", "faisca: b2 b3 d3"] {
        assert!(judge(&game("b2 b3"), &game(record), Search::UNLIMITED).is_none(), "{record}");
    }
}
