//! A proof is whole, and no other has fewer endings.

use sinapsis::puzzle;
use sinapsis::rules::{Position, RuleSet};
use sinapsis::solver::{Branch, MAX_ENDINGS, Outcome, Proof, Search, TranspositionTable, prove};

use crate::plain::Plain;
use crate::positions::{position, samples};

/// The endings and the longest line of a proof that the mover `wins` or loses. Panics at a hole.
fn measure(position: &Position, branches: &[Branch], wins: bool) -> (u32, u32) {
    let (given, legal): (Vec<_>, Vec<_>) =
        (branches.iter().map(|branch| branch.mv).collect(), position.legal_moves().collect());
    assert!(
        if wins { given.len() == 1 && legal.contains(&given[0]) } else { given == legal },
        "{position:?}"
    );
    let parts = branches.iter().map(|branch| measure(&position.after(branch.mv), &branch.replies, !wins));
    parts
        .map(|(endings, longest)| (endings, longest + 1))
        .reduce(|a, b| (a.0 + b.0, a.1.max(b.1)))
        .unwrap_or((1, 0))
}

#[test]
fn a_proof_has_the_fewest_endings_and_then_the_shortest_longest_line() {
    let mut table = TranspositionTable::new();
    for position in samples(1, 600) {
        let value = Plain::default().value(&position);
        let proof = prove(&position, Search::UNLIMITED).complete(&mut table);
        assert_eq!(proof.result, Outcome::proven(value.wins()), "{position:?}");
        assert_eq!(proof.endings, Some(value.proof.0).filter(|&endings| endings <= MAX_ENDINGS));
        let size = proof.branches.map(|branches| measure(&position, &branches, value.wins()));
        assert_eq!(size, proof.endings.map(|_| value.proof), "{position:?}");
    }
}

#[test]
fn every_puzzle_has_a_proof_that_can_be_walked() {
    let mut table = TranspositionTable::new();
    for puzzle in RuleSet::PRESETS.into_iter().flat_map(puzzle::all) {
        let proof = prove(puzzle.game.position(), Search::UNLIMITED).complete(&mut table);
        let (endings, longest) = measure(puzzle.game.position(), &proof.branches.unwrap(), true);
        assert_eq!(proof.endings, Some(endings));
        assert!(endings <= sinapsis::ai::MAX_ENDINGS_TO_WALK && longest >= puzzle.plies, "{}", puzzle.id);
    }
}

#[test]
fn an_empty_board_has_a_proof_where_one_is_small_enough() {
    let mut table = TranspositionTable::new();
    for record in ["3x3-shared-4-4-0:", "3x3-each-1-2-0:", "4x3-shared-2-1-1:", "3x3-shared-2-0-0:"] {
        let (position, mut plain) = (position(record), Plain::default());
        let (proof, value) =
            (prove(&position, Search::UNLIMITED).complete(&mut table), plain.value(&position));
        assert_eq!(measure(&position, &proof.branches.unwrap(), value.wins()), value.proof, "{record}");
    }
    assert_eq!(
        prove(&position("faisca:"), Search::UNLIMITED).complete(&mut table),
        Proof { result: Outcome::Loss, branches: None, endings: None }
    );
}
