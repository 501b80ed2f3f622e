//! Random games under random rule sets, played beside the model.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sinapsis::notation::{Error, Fault};
use sinapsis::rules::{Cell, EndReason, Game, Player, RuleSet, Supply, Tiles};

use crate::model::{Model, Spot, every_pair};

fn rule_sets() -> impl Strategy<Value = RuleSet> {
    let supply = prop_oneof![Just(Supply::Shared), Just(Supply::Each)];
    let tiles = prop_oneof![[0..=3u8, 0..=3, 0..=3], [0..=15u8, 0..=15, 0..=15]];
    (3..=6u8, 3..=6u8, supply, tiles).prop_filter_map("no first move", |(columns, rows, supply, tiles)| {
        RuleSet::new(columns, rows, supply, Tiles::new(tiles)?)
    })
}

fn spot(cell: Cell) -> Spot {
    (cell.column().into(), cell.row().into())
}

fn cell((column, row): Spot) -> Cell {
    Cell::new(column as u8, row as u8).unwrap()
}

fn assert_alike(game: &Game, model: &Model) {
    let (position, legal) = (game.position(), model.moves_with(None));
    let mut found: Vec<_> = position.legal_moves().map(|step| (spot(step.from()), spot(step.to()))).collect();
    found.sort_unstable();
    assert_eq!(found, legal);

    let players = [Player::First, Player::Second];
    assert_eq!(position.to_move(), players[model.placed() % 2]);
    assert_eq!(position.at().map(spot), model.path.last().copied());
    for (index, player) in players.into_iter().enumerate() {
        assert_eq!(position.tiles(player).counts(), [1, 2, 3].map(|steps| model.left(index, steps)));
    }

    let has_room = !model.moves_with(Some("no-tile-left")).is_empty();
    let reason = if has_room { EndReason::NoSuitableTile } else { EndReason::NoFreeCell };
    let end = legal.is_empty().then_some((players[1 - model.placed() % 2], reason));
    assert_eq!(position.end().map(|end| (end.winner, end.reason)), end);

    for (from, to) in every_pair() {
        let mut tried = game.clone();
        let refusal = tried.play(cell(from), cell(to)).err();
        let code = refusal.map(|illegal| Error::from(Fault::Illegal(illegal)).code());
        assert_eq!(code, if legal.is_empty() { Some("game-over") } else { model.fault(from, to) });
        assert_eq!(tried == *game, refusal.is_some());
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 128,
        rng_seed: RngSeed::Fixed(1976),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_whole_game_agrees_with_the_model(rules in rule_sets(), seed: u64) {
        let (mut game, mut random) = (Game::new(rules), fastrand::Rng::with_seed(seed));
        let mut model = Model {
            columns: rules.columns().into(),
            rows: rules.rows().into(),
            shared: rules.supply() == Supply::Shared,
            tiles: rules.tiles().counts(),
            path: Vec::new(),
        };
        assert_alike(&game, &model);
        while let Some((from, to)) = random.choice(model.moves_with(None)) {
            let step = game.play(cell(from), cell(to)).unwrap();
            let ((right, up), steps) = (step.direction().step(), i32::from(step.lines().steps()));
            prop_assert_eq!((from.0 + right * steps, from.1 + up * steps), to);
            model.path.pop();
            model.path.extend([from, to]);
            assert_alike(&game, &model);
        }
    }

    #[test]
    fn undo_restores_each_earlier_game(rules in rule_sets(), seed: u64) {
        let (mut game, mut random) = (Game::new(rules), fastrand::Rng::with_seed(seed));
        let mut earlier = Vec::new();
        while let Some(step) = random.choice(game.position().legal_moves().collect::<Vec<_>>()) {
            earlier.push((game.clone(), step));
            game.play(step.from(), step.to()).unwrap();
        }
        let finished = game.clone();
        for (before, step) in earlier.into_iter().rev() {
            prop_assert_eq!(game.undo(), Some(step));
            prop_assert_eq!(&finished.position_after(before.moves().len()), before.position());
            prop_assert_eq!(&game, &before);
        }
        prop_assert_eq!(game.undo(), None);
    }
}
