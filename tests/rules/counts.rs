//! Fixed facts: move counts, the limits of a rule set and the two endings.

use sinapsis::notation;
use sinapsis::rules::{Cell, End, EndReason, Lines, Player, Position, RuleSet, Supply, Tiles, perft};

/// Counts the sequences of every length through `legal_moves`, which `perft` does not use.
fn count_by_depth(position: &Position, counts: &mut [u64]) {
    let [count, deeper @ ..] = counts else { return };
    for mv in position.legal_moves() {
        *count += 1;
        count_by_depth(&position.after(mv), deeper);
    }
}

#[test]
fn move_counts_match_the_reference() {
    let rows = include_str!("../data/perft.tsv").lines().skip(1);
    let rows: Vec<Vec<_>> = rows.map(|row| row.split('\t').collect()).collect();
    assert!(rows.len() > 40);
    for rows in rows.chunk_by(|one, next| one[0] == next[0]) {
        let start = Position::new(notation::rule_set(rows[0][0]).unwrap());
        let mut counts = vec![0; rows.len()];
        count_by_depth(&start, &mut counts);
        for row in rows {
            assert_eq!(counts[row[1].parse::<usize>().unwrap() - 1].to_string(), row[2], "{row:?}");
            assert_eq!(perft(&start, row[1].parse().unwrap()).to_string(), row[2], "{row:?}");
        }
        assert_eq!(perft(&start, 0), 1);
    }
}

#[test]
fn a_rule_set_keeps_to_the_limits_and_has_a_first_move() {
    let exists = |columns, rows, counts| {
        Tiles::new(counts).and_then(|tiles| RuleSet::new(columns, rows, Supply::Each, tiles)).is_some()
    };
    assert!(exists(3, 3, [0, 1, 0]) && exists(6, 6, [15, 15, 15]));
    assert!(exists(3, 4, [0, 0, 1]) && exists(4, 3, [0, 0, 1]));
    assert!(!exists(3, 3, [0, 0, 5]) && !exists(4, 4, [0, 0, 0]) && !exists(4, 4, [1, 16, 1]));
    for side in [0, 2, 7, 255] {
        assert!(!exists(side, 4, [1, 1, 1]) && !exists(4, side, [1, 1, 1]), "a side of {side}");
    }
}

#[test]
fn small_types_refuse_what_they_cannot_hold() {
    assert_eq!([0, 1, 2, 3, 4].map(|steps| Lines::new(steps).map_or(0, Lines::steps)), [0, 1, 2, 3, 0]);
    assert_eq!((Cell::new(6, 0), Cell::new(0, 6)), (None, None));
    assert_eq!(Cell::new(2, 1).map(Cell::index), Some(8));
    assert_eq!(RuleSet::CLASSIC.cells().bits(), 0b001111_001111_001111_001111);
}

#[test]
fn a_game_ends_for_one_of_two_reasons() {
    for (record, reason) in [
        ("d4 d3 d2 a2 a4 a3 c3 c4 c1 b1 d1 a1", EndReason::NoFreeCell),
        ("d2 d1 c1 a1 a3 c3 d3 d4 c4 a4 a2 b2", EndReason::NoSuitableTile),
    ] {
        let game = notation::read(record, None).unwrap();
        assert_eq!(game.position().end(), Some(End { winner: Player::First, reason }));
    }
}
