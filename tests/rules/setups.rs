//! Games from composed positions.

use fastrand::Rng;
use proptest::prelude::*;
use sinapsis::rules::{
    Cell, Cells, EndReason, Game, Illegal, InvalidSetup, Player, Position, Relation, RuleSet, Setup, Supply,
    Tiles, perft,
};

use crate::random::{config, continued, rule_sets};

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn classic(filled: &str, start: Option<&str>, hands: [[u8; 3]; 2]) -> Result<Setup, InvalidSetup> {
    let filled = filled.split_whitespace().map(cell).fold(Cells::default(), Cells::with);
    Setup::new(RuleSet::CLASSIC, filled, start.map(cell), hands.map(|hand| Tiles::new(hand).unwrap()))
}

const PILE: [[u8; 3]; 2] = [[6, 5, 4]; 2];

fn random_setup(rules: RuleSet, rng: &mut Rng) -> Setup {
    let filled = rules.cells().filter(|_| rng.u8(..3) == 0).fold(Cells::default(), Cells::with);
    let start = rng.choice(rules.cells().difference(filled).collect::<Vec<_>>()).filter(|_| rng.bool());
    let hands = [(); 2].map(|()| Tiles::new([(); 3].map(|()| rng.u8(..4))).unwrap());
    let hands = if rules.supply() == Supply::Shared { [hands[0]; 2] } else { hands };
    Setup::new(rules, filled, start, hands).unwrap()
}

/// Tries every pair of cells, so it shares nothing with the generator of moves.
fn count_by_trial(position: &Position, depth: u32) -> u64 {
    let Some(depth) = depth.checked_sub(1) else { return 1 };
    let cells = position.rules().cells();
    let moves = cells.flat_map(|from| cells.filter_map(move |to| position.validate_move(from, to).ok()));
    moves.map(|mv| count_by_trial(&position.after(mv), depth)).sum()
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn perft_counts_the_moves_that_may_be_played(rules in rule_sets(), seed: u64) {
        let setup = random_setup(rules, &mut Rng::with_seed(seed));
        prop_assert_eq!(setup.position().legal_moves().count() as u64, count_by_trial(setup.position(), 1));
        prop_assert_eq!(perft(setup.position(), 2), count_by_trial(setup.position(), 2));
    }

    #[test]
    fn a_game_avoids_filled_cells_reads_back_and_is_undone_to_its_setup(rules in rule_sets(), seed: u64) {
        let mut rng = Rng::with_seed(seed);
        let setup = random_setup(rules, &mut rng);
        let mut game = continued(setup.into(), 36, &mut rng);
        prop_assert!(game.moves().iter().all(|mv| !setup.filled().contains(mv.from()) && !setup.filled().contains(mv.to())));
        prop_assert_eq!(game.position().is_composed(), setup.is_composed());
        prop_assert_eq!(game.position().end().map(|end| end.winner), game.placers().last().or(Some(Player::Second)));
        prop_assert_eq!(game.to_string().parse(), Ok(game.clone()));
        while game.undo().is_some() {}
        prop_assert_eq!(game, setup.into());
    }
}

#[test]
fn a_setup_that_contradicts_itself_is_refused() {
    assert_eq!(classic("a1 e1", None, PILE), Err(InvalidSetup::OffBoard(cell("e1"))));
    assert_eq!(classic("", Some("a5"), PILE), Err(InvalidSetup::OffBoard(cell("a5"))));
    assert_eq!(classic("b2", Some("b2"), PILE), Err(InvalidSetup::StartFilled));
    assert_eq!(classic("", None, [[1, 1, 1], [2, 1, 1]]), Err(InvalidSetup::TwoHands));
}

#[test]
fn any_difference_from_the_empty_board_makes_another_game() {
    let plain = Game::new(RuleSet::CLASSIC);
    assert_eq!(Game::from(classic("", None, PILE).unwrap()), plain);
    assert!(!plain.position().is_composed());
    for setup in [classic("a1", None, PILE), classic("", Some("a1"), PILE), classic("", None, [[6, 5, 3]; 2])]
    {
        let game = Game::from(setup.unwrap());
        assert_eq!((game.position().is_composed(), game.compare(&plain)), (true, Relation::Differs));
    }
}

#[test]
fn the_first_tile_needs_a_free_cell_or_the_start_cell() {
    let play = |start, from, to| Game::from(classic("b2", start, PILE).unwrap()).play(cell(from), cell(to));
    assert_eq!(play(None, "b2", "b3"), Err(Illegal::Occupied));
    assert_eq!(play(None, "b3", "b2"), Err(Illegal::Occupied));
    assert_eq!(play(Some("a1"), "b3", "b4"), Err(Illegal::WrongCell(cell("a1"))));
}

#[test]
fn a_setup_may_be_lost_already() {
    let end = |setup: Result<Setup, _>| setup.unwrap().position().end().map(|end| (end.winner, end.reason));
    assert_eq!(end(classic("", None, [[0; 3]; 2])), Some((Player::Second, EndReason::NoSuitableTile)));
    assert_eq!(
        end(classic("a2 a3 a4 b1 c1 d1", Some("a1"), PILE)),
        Some((Player::Second, EndReason::NoFreeCell))
    );
}
