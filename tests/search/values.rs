//! Results and lengths are exact.

use fastrand::Rng;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sinapsis::rules::{Game, RuleSet, Supply, Tiles};
use sinapsis::solver::{Outcome, Search, TranspositionTable, Verdict, analyse, solve};

use crate::minimax;
use crate::positions::{exact, mirrored, position, random_game, solved};

const NO_BOOK: Search = Search { book: false, ..Search::UNLIMITED };
const EXACT: Search = Search { plies: true, ..NO_BOOK };

#[test]
fn one_table_gives_every_reference_length_of_every_rule_set() {
    let mut table = TranspositionTable::new();
    for row in exact() {
        let verdict = solve(row.game.position(), EXACT).complete(&mut table);
        assert_eq!((verdict.result, verdict.plies), (row.result, row.plies));
        let moves = analyse(row.game.position(), EXACT).complete(&mut table);
        assert_eq!(moves.len(), row.moves.split_whitespace().count());
        for (mv, verdict) in moves {
            let plies = row.plies_of(mv);
            assert_eq!((verdict.result, verdict.plies), (Outcome::proven(plies % 2 == 1), Some(plies)));
        }
    }
}

#[test]
fn faisca_middle_games_have_their_reference_results() {
    let mut table = TranspositionTable::new();
    for row in solved("faisca-middle") {
        assert_eq!(solve(row.game.position(), NO_BOOK).complete(&mut table).result, row.result);
        for (mv, verdict) in analyse(row.game.position(), NO_BOOK).complete(&mut table) {
            assert_eq!(verdict.result, Outcome::proven(row.value_of(mv) == "win"));
        }
    }
}

#[test]
fn the_classic_openings_win_in_13_lose_in_14_or_win_in_15() {
    let moves = analyse(&position("classic:"), EXACT).complete(&mut TranspositionTable::new());
    let count = |plies| moves.iter().filter(|(_, verdict)| verdict.plies == Some(plies)).count();
    assert_eq!([13, 14, 15].map(count), [40, 24, 32]);
}

#[test]
fn a_finished_game_is_a_loss_in_no_plies() {
    let end = position("d4 d3 d2 a2 a4 a3 c3 c4 c1 b1 d1 a1");
    let verdict = solve(&end, Search::default()).complete(&mut TranspositionTable::new());
    assert_eq!(verdict, Verdict { result: Outcome::Loss, plies: Some(0), nodes: 0 });
    assert_eq!(analyse(&end, Search::default()).complete(&mut TranspositionTable::new()), []);
}

#[test]
fn an_empty_board_is_solved_whatever_its_shape() {
    let mut table = TranspositionTable::new();
    for rules in [
        "3x3-shared-4-4-0",
        "3x4-each-2-1-1",
        "4x3-shared-0-0-5",
        "3x3-each-15-0-0",
        "6x6-each-1-0-0",
        "5x3-shared-1-2-2",
    ] {
        let start = position(&format!("{rules}:"));
        assert_eq!(solve(&start, EXACT).complete(&mut table).plies, minimax::length(&start, 36), "{rules}");
    }
}

#[test]
fn short_games_on_an_open_board_agree_with_minimax() {
    let (mut rng, mut table) = (Rng::with_seed(8), TranspositionTable::new());
    for rules in ["6x6-each-3-1-0:", "6x5-shared-5-0-2:", "6x6-each-0-2-3:"] {
        let start = *random_game(position(rules).rules(), 2, &mut rng).position();
        for (mv, verdict) in analyse(&start, NO_BOOK).complete(&mut table) {
            let plies = minimax::length(&start.after(mv), 36).unwrap();
            assert_eq!(verdict.result, Outcome::proven(plies.is_multiple_of(2)), "{rules}");
        }
    }
}

/// Random games under random rule sets, played until only `free_cells` are empty or the game ends.
fn late_games(free_cells: usize) -> impl Strategy<Value = Game> {
    let supply = prop_oneof![Just(Supply::Shared), Just(Supply::Each)];
    let parts = (3..=6u8, 3..=6u8, supply, [0..=15u8, 0..=15, 0..=15], any::<u64>());
    parts.prop_filter_map("no first move", move |(columns, rows, supply, tiles, seed)| {
        let rules = RuleSet::new(columns, rows, supply, Tiles::new(tiles)?)?;
        Some(random_game(rules, rules.cells().count().saturating_sub(free_cells), &mut Rng::with_seed(seed)))
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(1976),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_rule_set_agrees_with_minimax(game in late_games(11)) {
        let verdict = solve(game.position(), EXACT).complete(&mut TranspositionTable::new());
        let plies = minimax::length(game.position(), 36).unwrap();
        prop_assert_eq!((verdict.result, verdict.plies), (Outcome::proven(plies % 2 == 1), Some(plies)));
    }

    #[test]
    fn a_mirrored_position_has_the_same_value(game in late_games(19), across: bool) {
        let [plain, mirror] = [&game, &mirrored(&game, across)].map(|game| {
            solve(game.position(), EXACT).complete(&mut TranspositionTable::new())
        });
        prop_assert_eq!((plain.result, plain.plies), (mirror.result, mirror.plies));
    }
}
