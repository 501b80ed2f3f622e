//! The search does no more work than it should. Nodes are the same on every machine, unlike time.

use sinapsis::solver::{Search, TranspositionTable, analyse, solve};

use crate::positions::{Solved, position, solved};

const NO_BOOK: Search = Search { book: false, ..Search::UNLIMITED };

#[test]
fn the_middle_set_takes_under_twenty_million_nodes() {
    let nodes =
        |row: &Solved| solve(row.game.position(), NO_BOOK).complete(&mut TranspositionTable::new()).nodes;
    let total: u64 = solved("faisca-middle").iter().map(nodes).sum();
    assert!(total < 20_000_000, "{total}");
}

#[test]
fn every_early_move_has_its_reference_length_within_four_million_nodes() {
    for row in solved("faisca-lengths") {
        let mut task = analyse(row.game.position(), Search { plies: true, ..Search::UNLIMITED });
        for (mv, verdict) in task.complete(&mut TranspositionTable::new()) {
            assert_eq!(verdict.plies, Some(row.plies_of(mv)));
        }
        let limit = if row.game.moves().len() < 5 { 0 } else { 4_000_000 };
        assert!(task.nodes() <= limit, "{}", task.nodes());
    }
}

#[test]
fn mirrored_openings_are_searched_once_and_each_move_is_charged_its_own_nodes() {
    let mut task = analyse(&position("classic:"), NO_BOOK);
    let moves = task.complete(&mut TranspositionTable::new());
    assert_eq!(moves.iter().map(|(_, verdict)| verdict.nodes).sum::<u64>(), task.nodes());
    // The board has eight symmetries, and no opening is its own image.
    assert_eq!(moves.iter().filter(|(_, verdict)| verdict.nodes > 1).count(), 96 / 8);
}
