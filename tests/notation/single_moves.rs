//! One move played on a game under way.

use sinapsis::notation::{self, Error};
use sinapsis::rules::{Game, Move};

/// The record after `action`, or its error's code once the game is seen to be unchanged.
fn after(record: &str, action: impl Fn(&mut Game) -> Result<Move, Error>) -> String {
    let start = notation::read(record, None).unwrap();
    let mut game = start.clone();
    match action(&mut game) {
        Ok(_) => notation::write(&game),
        Err(error) => {
            assert_eq!((&game, error.line), (&start, None));
            error.code().to_owned()
        }
    }
}

#[test]
fn a_move_is_spelled_as_in_a_record() {
    for text in ["d3", " D3. ", "b3-d3", "b3 d3", "b3,2,E", "2. b3 2→", "b3 → d3"] {
        assert_eq!(after("b2 b3", |game| notation::play(game, text)), "classic: b2 b3 d3", "{text}");
    }
}

#[test]
fn anything_but_one_legal_move_changes_nothing() {
    for (record, text, code) in [
        ("", "b2", "incomplete"),
        ("b2 b3", "b3", "incomplete"),
        ("b2 b3", "", "unreadable"),
        ("b2 b3", "d3 oops", "unreadable"),
        ("b2 b3", "b3-d3-d1", "unreadable"),
        ("b2 b3", "d3 d1", "wrong-cell"),
        ("b2 b3", "b3 1 D", "ambiguous"),
        ("b2 b3", "e3", "off-board"),
        ("d2 d1 c1 a1 a3 c3 d3 d4 c4 a4 a2 b2", "b2", "game-over"),
    ] {
        assert_eq!(after(record, |game| notation::play(game, text)), code, "{text}");
    }
}

#[test]
fn only_the_first_move_needs_its_own_cell() {
    for (record, from, to, result) in [
        ("", Some("B2"), " b3", "classic: b2 b3"),
        ("", None, "b3", "incomplete"),
        ("b2 b3", None, "d3", "classic: b2 b3 d3"),
        ("b2 b3", None, "b3", "not-in-line"),
        ("b2 b3", None, "b3-d3", "unreadable"),
        ("b2 b3", Some(""), "d3", "unreadable"),
        ("b2 b3", Some("a1"), "a2", "wrong-cell"),
    ] {
        assert_eq!(after(record, |game| notation::play_cells(game, from, to)), result, "{from:?} {to}");
    }
}
