//! Random games in every spelling, and random text.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use sinapsis::notation;
use sinapsis::rules::{Direction, Game, Move};

fn games() -> impl Strategy<Value = Game> {
    let names = ["classic", "faisca", "3x3-shared-4-4-0", "3x6-each-1-0-2", "6x6-each-15-15-15"];
    (select(names.to_vec()), 0..36usize, any::<u64>()).prop_map(|(name, length, seed)| {
        let (mut game, mut rng) =
            (Game::new(notation::rule_set(name).unwrap()), fastrand::Rng::with_seed(seed));
        for _ in 0..length {
            let Some(mv) = rng.choice(game.position().legal_moves().collect::<Vec<_>>()) else { break };
            game.play(mv.from(), mv.to()).unwrap();
        }
        game
    })
}

/// Ways to write a move, any of which may follow any other on one line.
const MOVES: [&str; 9] = ["FT", "F-T!?", "F-T", "#. F – T", "#) F→T", "F,L,W", "F LA", "\"F\" \"T\"", "T"];
/// Ways to write a move on a row of its own.
const ROWS: [&str; 5] = ["F,T", "#;F;T;;", "#\tF\tL\tW", "# F -> T.", "#. F L A"];

fn spell(form: &str, index: usize, mv: Move, language: usize) -> String {
    let (arrow, words) = match mv.direction() {
        Direction::Up => ("↑", ["up", "arriba", "cima", "haut", "n"]),
        Direction::Down => ("↓", ["down", "abajo", "baixo", "bas", "s"]),
        Direction::Left => ("←", ["left", "izquierda", "esquerda", "gauche", "o"]),
        Direction::Right => ("→", ["right", "derecha", "direita", "droite", "e"]),
    };
    let form = if index == 0 && form == "T" { "F T" } else { form };
    form.replace('#', &(index + 1).to_string())
        .replace('F', &mv.from().to_string())
        .replace('T', &mv.to().to_string())
        .replace('L', &mv.lines().steps().to_string())
        .replace('A', arrow)
        .replace('W', words[language])
}

/// Fragments of records, which reach far more of the reader than random characters do.
fn fragments() -> impl Strategy<Value = String> {
    let fragments = "b2|b3|d3|z99|a0|1|0|2|99999|up|D|-|→|←|>|=|:|.|)|*|#|,| | |\n|\r|\u{301}|é|!|?|;|\"|\t|De;Para|classic|5x5|each";
    let fragment = prop_oneof![
        20 => select(fragments.split('|').collect::<Vec<_>>()).prop_map(String::from),
        1 => any::<char>().prop_map(String::from),
    ];
    prop::collection::vec(fragment, 0..16).prop_map(|fragments| fragments.concat())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 4000,
        rng_seed: RngSeed::Fixed(1976),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_written_record_reads_back(game in games()) {
        prop_assert_eq!(notation::read(&notation::write(&game), None), Ok(game));
    }

    #[test]
    fn spellings_mix_on_one_line(game in games(), seed: u64) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut text = notation::name(game.rules()) + ":";
        for (index, &mv) in game.moves().iter().enumerate() {
            text += rng.choice([" ", ", ", ";", "\u{a0}"]).unwrap();
            text += &spell(rng.choice(MOVES).unwrap(), index, mv, rng.usize(..5));
        }
        prop_assert_eq!(notation::read(&text.to_uppercase(), None), Ok(game));
    }

    #[test]
    fn spellings_mix_row_by_row(game in games(), seed: u64, end in select(vec!["\n", "\r\n", "\r", "\n\n"])) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut text = format!("Room B2{end}{}{end}move;from;to", notation::name(game.rules()));
        for (index, &mv) in game.moves().iter().enumerate() {
            text += end;
            text += &spell(rng.choice(ROWS).unwrap(), index, mv, rng.usize(..5));
        }
        prop_assert_eq!(notation::read(&text, None), Ok(game));
    }

    #[test]
    fn any_text_gives_a_game_or_an_error_that_quotes_it(text in prop_oneof![4 => fragments(), 1 => ".{0,40}"]) {
        let mut game = notation::read("b2 b3", None).unwrap();
        let results = [
            notation::read(&text, None).err(),
            notation::read(&format!("b2 {text}"), None).err().filter(|error| error.line > Some(1)),
            notation::rule_set(&text).err(),
            notation::play(&mut game, &text).err(),
        ];
        for error in results.into_iter().flatten() {
            let quoted = error.text.unwrap();
            prop_assert!(text.contains(quoted.trim_end_matches('…')), "{:?}", quoted);
        }
    }
}
