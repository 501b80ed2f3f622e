//! `FromStr` and `Display`.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use sinapsis::ai::Level;
use sinapsis::puzzle::Date;
use sinapsis::rules::{Cell, Direction, Game, Move, Player, Position, RuleSet};

/// Each of `accepted` is a text and how its value displays, which must parse to the same value.
#[track_caller]
fn assert_parses<T: FromStr + Display + Debug + PartialEq>(accepted: &[(&str, &str)], refused: &[&str]) {
    for &(text, displayed) in accepted {
        let value = text.parse::<T>().ok();
        assert_eq!(value.as_ref().map(T::to_string).as_deref(), Some(displayed), "{text}");
        assert_eq!(displayed.parse().ok(), value);
    }
    for text in refused {
        assert_eq!(text.parse::<T>().ok(), None, "{text}");
    }
}

#[test]
fn each_type_reads_its_spellings_and_refuses_other_text() {
    assert_parses::<Cell>(&[("a1", "a1"), (" F6 ", "f6")], &["", "g1", "a7", "a0", "a1 a2", "1"]);
    assert_parses::<Move>(
        &[("B3 → D3", "b3-d3"), ("f6 3 down", "f6-f3")],
        &["", "b3", "b2-c3", "a1-e1", "a1 1 left"],
    );
    assert_parses::<Direction>(
        &[("Up", "up"), ("derecha", "right"), ("↓", "down"), ("W", "left")],
        &["", "D", "up up"],
    );
    assert_parses::<Player>(&[("first", "first"), (" Second", "second")], &["", "third"]);
    assert_parses::<RuleSet>(&[("Faísca", "faisca"), ("5X5-each-4-4-4", "5x5-each-4-4-4")], &["", "chess"]);
    assert_parses::<Game>(&[("", "classic:"), ("faísca: F3-C3", "faisca: f3 c3")], &["b2", "b2 c3"]);
    assert_parses::<Level>(
        &[("1", "1"), (" 6", "6"), ("5.40", "5.4")],
        &["", "0.99", "6.01", "NaN", "inf", "0", "7", "262", "-1"],
    );
    assert_parses::<Date>(&[(" 2028-02-29", "2028-02-29")], &["", "2027-02-29"]);
    assert_eq!("g1".parse::<Cell>().unwrap_err().to_string(), "expected a cell from a1 to f6");
}

#[test]
fn every_move_and_date_parses_back() {
    for mv in Position::new("6x6-each-1-1-1".parse().unwrap()).legal_moves() {
        assert_eq!(mv.to_string().parse(), Ok(mv));
    }
    for (year, month, day) in [0, 1900, 2000, 2027, 9999]
        .into_iter()
        .flat_map(|year| (0..12 * 31).map(move |index| (year, index / 31 + 1, index % 31 + 1)))
    {
        let text = format!("{year:04}-{month:02}-{day:02}");
        assert!(text.parse::<Date>().map_or(day > 28, |date| date.to_string() == text), "{text}");
    }
}
