//! The book says what the search would.

use fastrand::Rng;
use sinapsis::ai::advise;
use sinapsis::rules::RuleSet;
use sinapsis::solver::internals::{DEPTH, leaves, openings};
use sinapsis::solver::{Outcome, Search, TranspositionTable, analyse, solve};

use crate::positions::{position, random_game, solved};

#[test]
fn a_seeded_sample_is_proved_again() {
    let (mut rng, mut table) = (Rng::with_seed(2005), TranspositionTable::new());
    // Losses are rare in the book, so each result has its own quota.
    for (tiles, result, count) in
        [(5, Outcome::Win, 40), (5, Outcome::Loss, 20), (4, Outcome::Loss, 8), (3, Outcome::Win, 8)]
    {
        let stored = |position: &_| {
            let verdict = solve(position, Search::UNLIMITED).complete(&mut TranspositionTable::new());
            assert_eq!(verdict.nodes, 0);
            verdict.result == result
        };
        let positions = (0..5000).map(|_| *random_game(RuleSet::FAISCA, tiles, &mut rng).position());
        let sample: Vec<_> = positions.filter(stored).take(count).collect();
        assert_eq!(sample.len(), count);
        for position in sample {
            let proof = solve(&position, Search { book: false, ..Search::UNLIMITED }).complete(&mut table);
            assert!(proof.result == result && proof.nodes > 0, "{position:?}");
        }
    }
}

#[test]
fn it_holds_the_reference_results_of_the_early_set() {
    let mut table = TranspositionTable::new();
    for row in solved("faisca-early") {
        let verdict = solve(row.game.position(), Search::UNLIMITED).complete(&mut table);
        assert_eq!((verdict.result, verdict.nodes), (row.result, 0));
        for (mv, verdict) in analyse(row.game.position(), Search::UNLIMITED).complete(&mut table) {
            assert_eq!(verdict.result, Outcome::proven(row.value_of(mv) == "win"));
        }
    }
}

#[test]
fn all_228_faisca_openings_lose() {
    let (start, mut table) = (position("faisca:"), TranspositionTable::new());
    let moves = analyse(&start, Search::UNLIMITED).complete(&mut table);
    assert_eq!(moves.iter().filter(|(_, verdict)| verdict.result == Outcome::Loss).count(), 228);
    assert_eq!(solve(&start, Search::UNLIMITED).complete(&mut table).result, Outcome::Loss);
}

#[test]
fn other_tiles_on_the_same_board_do_not_use_it() {
    let verdict =
        solve(&position("6x5-each-1-1-0: a1 a2"), Search::UNLIMITED).complete(&mut TranspositionTable::new());
    assert!(verdict.nodes > 0);
}

#[test]
fn it_is_read_in_the_order_in_which_it_is_written() {
    let (bits, mut table) = (include_bytes!("../../src/solver/book.bin"), TranspositionTable::new());
    let positions: Vec<_> = openings().flat_map(|opening| leaves(&opening, DEPTH - 1)).collect();
    assert_eq!(positions.len().div_ceil(8), bits.len());
    for (index, position) in positions.iter().enumerate().step_by(199) {
        let result = solve(position, Search::UNLIMITED).complete(&mut table).result;
        assert_eq!(result, Outcome::proven(bits[index / 8] >> (index % 8) & 1 == 0));
    }
}

#[test]
fn a_stored_loss_is_not_taken_for_a_quick_one() {
    let advice = advise(&position("faisca:"), Search::UNLIMITED).complete(&mut TranspositionTable::new());
    assert_eq!((advice.result, advice.plies), (Outcome::Loss, None));
}
