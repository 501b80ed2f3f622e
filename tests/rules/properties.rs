//! Random games under random rule sets, played beside the model.

use proptest::prelude::*;
use sinapsis::notation::{Error, Fault};
use sinapsis::rules::{Cell, EndReason, Game, Player, Relation, Supply, perft};

use crate::model::{Coordinates, Model, every_pair};
use crate::random::{config, continued, rule_sets};

fn coordinates(cell: Cell) -> Coordinates {
    (cell.column().into(), cell.row().into())
}

fn cell((column, row): Coordinates) -> Cell {
    Cell::new(column as u8, row as u8).unwrap()
}

fn assert_matches_model(game: &Game, model: &Model) {
    let (position, legal) = (game.position(), model.moves_with(None));
    let mut found: Vec<_> =
        position.legal_moves().map(|mv| (coordinates(mv.from()), coordinates(mv.to()))).collect();
    found.sort_unstable();
    assert_eq!(found, legal);

    let players = [Player::First, Player::Second];
    assert_eq!(position.to_move(), players[model.placed() % 2]);
    assert_eq!(position.forced_cell().map(coordinates), model.path.last().copied());
    for (index, player) in players.into_iter().enumerate() {
        assert_eq!(position.tiles(player).counts(), [1, 2, 3].map(|steps| model.left(index, steps)));
    }

    let has_free_cell = !model.moves_with(Some("no-tile-left")).is_empty();
    let reason = if has_free_cell { EndReason::NoSuitableTile } else { EndReason::NoFreeCell };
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
    #![proptest_config(config())]

    #[test]
    fn a_whole_game_agrees_with_the_model(rules in rule_sets(), seed: u64) {
        let (mut game, mut rng) = (Game::new(rules), fastrand::Rng::with_seed(seed));
        let mut model = Model {
            columns: rules.columns().into(),
            rows: rules.rows().into(),
            shared: rules.supply() == Supply::Shared,
            tiles: rules.tiles().counts(),
            path: Vec::new(),
        };
        assert_matches_model(&game, &model);
        while let Some((from, to)) = rng.choice(model.moves_with(None)) {
            let mv = game.play(cell(from), cell(to)).unwrap();
            let ((right, up), steps) = (mv.direction().delta(), i32::from(mv.lines().steps()));
            prop_assert_eq!((from.0 + right * steps, from.1 + up * steps), to);
            model.path.pop();
            model.path.extend([from, to]);
            assert_matches_model(&game, &model);
        }
    }

    #[test]
    fn perft_counts_the_legal_moves_of_any_position(rules in rule_sets(), seed: u64, tiles in 0..20usize) {
        let position = *continued(Game::new(rules), tiles, &mut fastrand::Rng::with_seed(seed)).position();
        let after = |position: sinapsis::rules::Position| position.legal_moves().map(move |mv| position.after(mv));
        prop_assert_eq!(perft(&position, 3), after(position).flat_map(after).flat_map(after).count() as u64);
    }

    #[test]
    fn undo_restores_each_earlier_game(rules in rule_sets(), seed: u64) {
        let (mut game, mut rng) = (Game::new(rules), fastrand::Rng::with_seed(seed));
        let mut earlier = Vec::new();
        while let Some(mv) = rng.choice(game.position().legal_moves().collect::<Vec<_>>()) {
            earlier.push((game.clone(), mv));
            game.play(mv.from(), mv.to()).unwrap();
        }
        let finished = game.clone();
        for (before, mv) in earlier.into_iter().rev() {
            prop_assert_eq!(game.undo(), Some(mv));
            prop_assert_eq!(&finished.position_after(before.moves().len()), before.position());
            prop_assert_eq!(&game, &before);
        }
        prop_assert_eq!(game.undo(), None);
    }

    #[test]
    fn a_game_continues_its_beginnings_and_differs_from_its_siblings(rules in rule_sets(), seed: u64) {
        let game = continued(Game::new(rules), 36, &mut fastrand::Rng::with_seed(seed));
        prop_assert_eq!(game.compare(&game.truncated(99)), Relation::Same);
        prop_assert_eq!(game.placers().count(), game.moves().len());
        for (tiles, placer) in game.placers().enumerate() {
            let before = game.truncated(tiles);
            prop_assert_eq!(placer, before.position().to_move());
            prop_assert_eq!(game.compare(&before), Relation::Continues);
            prop_assert_eq!(before.compare(&game), Relation::Precedes);
            for mv in before.position().legal_moves().filter(|&mv| mv != game.moves()[tiles]) {
                let mut sibling = before.clone();
                sibling.play(mv.from(), mv.to()).unwrap();
                prop_assert_eq!([game.compare(&sibling), sibling.compare(&game)], [Relation::Differs; 2]);
            }
        }
    }
}
