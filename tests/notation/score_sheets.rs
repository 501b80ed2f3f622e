//! Random games written as tables: each is read as its game or refused, and never as another.

use fastrand::Rng;
use sinapsis::notation;
use sinapsis::rules::{Game, RuleSet};

use crate::sheet;

const SHEETS: u64 = 20_000;

fn random_game(rng: &mut Rng) -> Game {
    let mut game = Game::new(rng.choice(RuleSet::PRESETS).unwrap());
    for _ in 0..rng.usize(1..14) {
        let Some(mv) = rng.choice(game.position().legal_moves().collect::<Vec<_>>()) else { break };
        game.play(mv.from(), mv.to()).unwrap();
    }
    game
}

#[test]
fn a_table_gives_its_game_or_is_refused() {
    let mut refused = 0;
    for seed in 0..SHEETS {
        let mut rng = Rng::with_seed(seed);
        let game = random_game(&mut rng);
        let sheet =
            if seed % 8 == 0 { sheet::write_list(&game, &mut rng) } else { sheet::write(&game, &mut rng) };
        match notation::read(&sheet.text, Some(game.rules())) {
            Ok(read) => assert_eq!(read.to_string(), game.to_string(), "{:?}", sheet.text),
            Err(error) => {
                assert!(!sheet.is_plain, "{:?}: {error}", sheet.text);
                refused += 1;
            }
        }
    }
    // A remark that mentions a cell is refused under an unknown heading, and little else is.
    assert!(refused < SHEETS / 8, "{refused} were refused");
}
