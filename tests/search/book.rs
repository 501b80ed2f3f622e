//! The book says what the search would.

use fastrand::Rng;
use sinapsis::rules::{Game, Move, Position, RuleSet};
use sinapsis::solver::internals::{DEPTH, leaves, openings};
use sinapsis::solver::{Outcome, Search, TranspositionTable, analyse, solve};

use crate::positions::{game, mirrored, position, random_game, solved};

const EXACT: Search = Search { plies: true, ..Search::UNLIMITED };
const PROVED: Search = Search { book: false, ..EXACT };

fn five_tiles() -> Vec<Position> {
    openings().flat_map(|opening| leaves(&opening, DEPTH - 1)).collect()
}

#[test]
fn a_seeded_sample_is_proved_again() {
    let (mut rng, mut table) = (Rng::with_seed(2005), TranspositionTable::new());
    // Losses are rare in the book, so each result has its own quota.
    for (tiles, result, count) in
        [(5, Outcome::Win, 20), (5, Outcome::Loss, 12), (4, Outcome::Loss, 4), (3, Outcome::Win, 3)]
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
            let proof = solve(&position, PROVED).complete(&mut table);
            assert_eq!(solve(&position, EXACT).complete(&mut table).plies, proof.plies, "{position:?}");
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
    let positions = five_tiles();
    assert_eq!(positions.len().div_ceil(8), bits.len());
    for (index, position) in positions.iter().enumerate().step_by(199) {
        let result = solve(position, Search::UNLIMITED).complete(&mut table).result;
        assert_eq!(result, Outcome::proven(bits[index / 8] >> (index % 8) & 1 == 0));
    }
}

/// The positions of a list of the book's, each with its byte.
fn listed(list: &[u8]) -> Vec<(Position, u8)> {
    let (positions, mut index) = (five_tiles(), 0);
    let entry = |&bytes: &[u8; 4]| {
        index += u32::from_le_bytes(bytes) as usize >> 8;
        (positions[index], bytes[0])
    };
    list.as_chunks().0.iter().map(entry).collect()
}

#[test]
fn unusual_lengths_are_proved_again_and_reach_the_positions_before_them() {
    let (unusual, mut table) =
        (listed(include_bytes!("../../src/solver/lengths.bin")), TranspositionTable::new());
    assert!(!unusual.is_empty());
    for (position, plies) in unusual.iter().step_by(unusual.len().div_ceil(12)) {
        for book in [true, false] {
            assert_eq!(
                solve(position, Search { book, ..EXACT }).complete(&mut table).plies,
                Some((*plies).into())
            );
        }
    }
    let (unusual, plies) = unusual[0];
    let mut parents = openings().flat_map(|opening| leaves(&opening, DEPTH - 2));
    let parent = parents.find(|parent| leaves(parent, 1).contains(&unusual)).unwrap();
    let lengths = analyse(&parent, EXACT).complete(&mut table).into_iter().map(|(_, verdict)| verdict.plies);
    assert!(lengths.into_iter().any(|length| length == Some(u32::from(plies) + 1)));
    assert_eq!(
        solve(&parent, EXACT).complete(&mut table).plies,
        solve(&parent, PROVED).complete(&mut table).plies
    );
}

#[test]
fn stored_moves_are_proved_again_in_every_mirror_image() {
    let mut table = TranspositionTable::new();
    let mut results = |game: &Game, book| {
        let mut task = analyse(game.position(), Search { book, ..Search::UNLIMITED });
        let moves = task.complete(&mut table);
        assert_eq!(task.nodes() == 0, book);
        moves.into_iter().map(|(mv, verdict)| (mv, verdict.result)).collect::<Vec<_>>()
    };
    for record in ["faisca: a1 a4 a5 a2 a3 c3", "faisca: a1 c1 e1 b1 d1 d4"] {
        let mut image = game(record);
        let mut proved = results(&image, false);
        for across in [true, false, true, false] {
            let mirror = |(mv, result): (Move, _)| {
                let mut next = image.clone();
                next.play(mv.from(), mv.to()).unwrap();
                (*mirrored(&next, across).moves().last().unwrap(), result)
            };
            proved = proved.into_iter().map(mirror).collect();
            image = mirrored(&image, across);
            assert!(results(&image, true).iter().all(|stored| proved.contains(stored)), "{record}");
        }
    }
}

#[test]
fn every_listed_position_is_found() {
    let mut table = TranspositionTable::new();
    let stored = listed(include_bytes!("../../src/solver/moves.bin"));
    assert!(!stored.is_empty());
    for (position, winners) in stored {
        let mut task = analyse(&position, Search::UNLIMITED);
        let wins =
            task.complete(&mut table).into_iter().filter(|(_, verdict)| verdict.result == Outcome::Win);
        assert_eq!((wins.count() as u32, task.nodes()), (winners.count_ones(), 0));
        assert_eq!(
            solve(&position, Search::UNLIMITED).complete(&mut table).result,
            Outcome::proven(winners != 0)
        );
    }
}
