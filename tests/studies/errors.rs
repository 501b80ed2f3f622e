//! Studies that are refused, and the place of each fault.

use sinapsis::notation::{self, Fault, Tag};
use sinapsis::rules::{Colour, Illegal, InvalidSetup, Shape};

use crate::reading::study;

#[test]
fn a_fault_has_its_code_and_its_text() {
    let b3 = "b3".parse().unwrap();
    let cases = [
        ("b2 b3 {oh\nd3", Fault::OpenComment, "incomplete", "{oh\nd3"),
        ("classic: {oh\nb2 b3", Fault::OpenComment, "incomplete", "{oh\nb2 b3"),
        ("{oh\\}", Fault::OpenComment, "incomplete", "{oh\\}"),
        ("b2 b3 d3 (a3 (b4)", Fault::OpenVariation, "incomplete", "("),
        ("b2 b3 d3 ({why})", Fault::EmptyVariation, "incomplete", "({why})"),
        ("b2 (c1 c4) b3", Fault::EarlyVariation, "unreadable", "("),
        ("b2 b3 d3 ((a3) b4)", Fault::EarlyVariation, "unreadable", "("),
        ("b2 b3 d3 (2) a3)", Fault::EmptyVariation, "incomplete", "(2)"),
        ("b2 b3 )", Fault::StrayWord, "unreadable", ")"),
        ("b2 b3 {[%cal Xa1a2]}", Fault::UnreadableShape, "unreadable", "Xa1a2"),
        ("b2 b3 {[%csl Ga1}", Fault::UnreadableShape, "unreadable", "[%csl Ga1"),
        ("b2 b3 {[%cal Ga1a2,Ga1e1]}", Fault::NoSuchCell, "off-board", "Ga1e1"),
        ("[Start \"z9\"]", Fault::NoSuchCell, "off-board", "[Start \"z9\"]"),
        ("[Filled \"a1-a4\"]", Fault::UnreadableSetup, "bad-setup", "[Filled \"a1-a4\"]"),
        ("[Tiles \"1-1\"]", Fault::UnreadableSetup, "bad-setup", "[Tiles \"1-1\"]"),
        (
            "[Tiles \"1-1-1 1-1-1 1-1-1\"]",
            Fault::UnreadableSetup,
            "bad-setup",
            "[Tiles \"1-1-1 1-1-1 1-1-1\"]",
        ),
        ("[Tiles \"1-257-1\"]", Fault::TooManyTiles, "bad-setup", "[Tiles \"1-257-1\"]"),
        ("[Start \"a1 a2\"]", Fault::RepeatedSetup, "bad-setup", "[Start \"a1 a2\"]"),
        ("[Filled \"a1\"][Filled \"a2\"]", Fault::RepeatedSetup, "bad-setup", "[Filled \"a2\"]"),
        (
            "[Start \"a1\"][Filled \"a1\"]",
            Fault::BadSetup(InvalidSetup::StartFilled),
            "bad-setup",
            "[Filled \"a1\"]",
        ),
        ("[Start \"b3\"] d3 d1", Fault::Illegal(Illegal::WrongCell(b3)), "wrong-cell", "d3"),
    ];
    for (text, fault, code, part) in cases {
        let error = notation::read_studies(text, None).expect_err(text);
        assert_eq!((error.fault, error.code(), &text[error.span.unwrap()]), (fault, code, part));
    }
}

#[test]
fn the_earliest_fault_is_reported_with_the_line_that_leads_to_it() {
    let place = |text| {
        let error = notation::read_studies(text, None).unwrap_err();
        (error.code(), error.line.unwrap(), error.tile, error.before.unwrap().to_string())
    };
    assert_eq!(
        place("faisca: f3 c3\nclassic: b2 b3 {é\r\né} d3 (a3\nc4) oops"),
        ("not-in-line", 4, Some(3), "classic: b2 b3 a3".into())
    );
    assert_eq!(place("b2 b3 oops d3 (c4)"), ("unreadable", 1, None, "classic: b2 b3".into()));
    assert_eq!(
        place("[Tiles \"2-1-1\"]\nb3 d3 d1"),
        ("no-tile-left", 2, Some(2), "[Tiles \"2-1-1\"] classic: b3 d3".into())
    );
}

#[test]
fn two_studies_are_not_one_game() {
    for text in ["b2 b3\n[Round \"2\"]\nc1 c4", "classic: b2 b3 faisca: f3 c3", "classic:\nclassic:"] {
        assert_eq!(notation::read(text, None).unwrap_err().fault, Fault::TwoGames, "{text:?}");
    }
}

#[test]
fn what_could_not_be_read_back_is_not_written() {
    let [mut unnamed, mut outside, mut long] = [(); 3].map(|()| study("b2 b3"));
    let (root, cell) = (Vec::new().into(), "f6".parse().unwrap());
    unnamed.tags.push(Tag::default());
    outside.tree.notes_mut(&root).unwrap().shapes.push(Shape { from: cell, to: cell, colour: Colour::Red });
    long.tree.notes_mut(&root).unwrap().comment = "}".repeat(notation::MAX_STUDY_BYTES / 2);
    let faults = [unnamed, outside, long].map(|study| notation::write_studies(&[study]).unwrap_err().fault);
    assert_eq!(faults, [Fault::UnnamedTag, Fault::NoSuchCell, Fault::StudyTooLong]);
}
