//! Studies as people write them, each beside the one form that is written.

use sinapsis::notation::{self, MAX_STUDY_BYTES, MAX_VARIATION_DEPTH, Study};

pub fn study(text: &str) -> Study {
    notation::read_study(text, None).unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

#[track_caller]
fn assert_written(cases: &[(&str, &str)]) {
    for (text, written) in cases {
        let studies = notation::read_studies(text, None).unwrap_or_else(|error| panic!("{text:?}: {error}"));
        assert_eq!(notation::write_studies(&studies).unwrap(), *written, "{text:?}");
    }
}

#[test]
fn a_comment_goes_with_the_move_before_it() {
    assert_written(&[
        ("{One.} classic: {Two.} b2 {Three.} b3", "classic: {One. Two. Three.} b2 b3"),
        ("b2 b3{a}{ b }{}d3{c}", "classic: b2 b3 {a b} d3 {c}"),
        (
            "b2 b3 d3 ({Or} a3 {first.}) {Best.} 1-0 {Won.}",
            "classic: b2 b3 d3 {Best. Won.} ({Or} a3 {first.})",
        ),
        (
            "b2 b3 {one\r\ntwo\rfaisca: f3 c3\n[A \"b\"] (} d3",
            "classic: b2 b3 {one\ntwo\nfaisca: f3 c3\n[A \"b\"] (} d3",
        ),
        ("# a { here\nb2 b3\n# and a } here", "classic: b2 b3"),
        ("{As in Faísca}\nb2 b3", "classic: {As in Faísca} b2 b3"),
    ]);
}

#[test]
fn a_backslash_that_starts_no_escape_is_kept() {
    let comment = |text: &str| study(&format!("classic: {{{text}}}")).tree.notes().comment.clone();
    assert_eq!(comment(r"C:\users\new \ ¯\_(ツ)_/¯ \ud800"), r"C:\users\new \ ¯\_(ツ)_/¯ \ud800");
    assert_eq!(comment(r"\u0020\{a\} \\ \[%cal Ga1a2] [%clk 1:00]"), r" {a} \ [%cal Ga1a2] [%clk 1:00]");
}

#[test]
fn arrows_and_circles_are_taken_out_of_the_words() {
    assert_written(&[
        ("classic: {a [%cal gb2b4, Ra1A3] b}", "classic: {a b [%cal Gb2b4,Ra1a3]}"),
        ("classic: { [%csl Yb2][%cal Ba1a1,Bd4a1] a }", "classic: {a [%csl Yb2,Ba1] [%cal Bd4a1]}"),
    ]);
}

#[test]
fn every_spelling_of_a_move_takes_a_glyph_and_a_variation() {
    let texts = [
        "b2b3!(c1c4)d3?!(a3??)",
        "b2! b3 (c1 c4) d3⁈ (a3⁇)",
        "b2 1 up ! （c1 3↑） b3 2 derecha\u{202f}?! (b3,1,W??)",
        "Spring final (B)\n1) b2-b3! (1. c1-c4)\n2) b3-d3?!\n( 2... a3?? ) *",
        "N;Name;From;To\n1;Inês;b2;b3! (c1 c4)\n2;Rui (U12);b3;d3?! (a3??)",
    ];
    assert_written(&texts.map(|text| (text, "classic: b2 b3! (c1 c4) d3?! (a3??)")));
}

#[test]
fn a_variation_never_changes_the_main_line() {
    assert_written(&[
        ("b2 b3 d3 (d3 d1) d4", "classic: b2 b3 d3 (d3 d1) d4"),
        ("b2 b3 d3 (a3 (b4 (b1)) a1) d1", "classic: b2 b3 d3 (a3 a1) (b4) (b1) d1"),
    ]);
    assert_eq!(notation::read("b2 b3 d3 (d3 d1)", None).unwrap().to_string(), "classic: b2 b3 d3");
}

#[test]
fn brackets_in_titles_and_remarks_are_no_markup() {
    let texts = [
        "Final :-{\nb2 b3 d3",
        "Final (second game\n[draft]\nb2 b3 d3",
        "Room B2 (A1)\nclassic: b2 b3 d3",
        "From;To;Comment\nb2;b3;(a3) :-{\nb3;d3;sad :-(",
        "From;To;Comment\nb2;b3;classic: a trap\nb3;d3;ok :-}",
    ];
    assert_written(&texts.map(|text| (text, "classic: b2 b3 d3")));
}

#[test]
fn tags_take_any_quotes_and_may_name_the_rule_set() {
    assert_written(&[
        ("[ Nom d'équipe « Les Bleus » ][A 'b']", "[Nom d\\'équipe \"Les Bleus\"]\n[A \"b\"]\nclassic:"),
        ("[Second \"Rui \"Flash\" {1}\"] b2 b3", "[Second \"Rui \\\"Flash\\\" {1}\"]\nclassic: b2 b3"),
        ("[Site \"B2\"] [Variant \"faisca\"] f3 c3", "[Site \"B2\"]\n[Variant \"faisca\"]\nfaisca: f3 c3"),
        ("faisca\n[Round \"2\"]\nf3 c3", "[Round \"2\"]\nfaisca: f3 c3"),
    ]);
}

#[test]
fn a_tag_or_a_rule_set_starts_the_next_study() {
    assert_written(&[
        ("b2 b3 [A \"1\"] c1 c4", "classic: b2 b3\n\n[A \"1\"]\nclassic: c1 c4"),
        ("b2 1 up (c1 c4)\nfaisca\nf3 c3", "classic: b2 b3 (c1 c4)\n\nfaisca: f3 c3"),
        ("classic: b2b3! {a} 5x5-each-4-4-4: {b} e5 e4", "classic: b2 b3! {a}\n\n5x5-each-4-4-4: {b} e5 e4"),
        (
            "[A \"1\"] classic: {a} [A \"2\"] classic: faisca:",
            "[A \"1\"]\nclassic: {a}\n\n[A \"2\"]\nclassic:\n\nfaisca:",
        ),
        ("classic\nTo;From\nb3;b2\nfaisca\nTo;From\nc3;f3", "classic: b2 b3\n\nfaisca: f3 c3"),
    ]);
}

#[test]
fn a_record_keeps_the_setup_and_no_other_note() {
    for (text, record) in [
        (
            "[A \"b\"] [Start \"B3\"] [Filled \"c4, a1\"] b3 d3! {c}",
            "[Filled \"a1 c4\"] [Start \"b3\"] classic: b3 d3",
        ),
        ("[Start \"b3\"] classic: b3", "[Start \"b3\"] classic:"),
        ("[Start \"b3\"] b3 d3 (a3) (b3 b4)", "[Start \"b3\"] classic: b3 d3"),
        ("[Tiles \"2-1-1\"] faisca:", "[Tiles \"2-1-1 2-1-1\"] faisca:"),
        ("[Tiles \"2–1–1, 0-3-1\"] faisca:", "[Tiles \"2-1-1 0-3-1\"] faisca:"),
        ("[Filled \"\"] [Start \"\"] [Tiles \"6-5-4\"]", "classic:"),
    ] {
        assert_eq!(notation::read(text, None).unwrap().to_string(), record);
    }
}

#[test]
fn a_study_may_reach_each_limit() {
    let nested = |depth| format!("b2 b3 d3 {}{}", "(a3 ".repeat(depth), ")".repeat(depth));
    let padded = |length: usize| "b2 b3".to_owned() + &" ".repeat(length - 5);
    assert_eq!(study(&nested(MAX_VARIATION_DEPTH)).tree.lines().len(), 65);
    assert_eq!(study(&padded(MAX_STUDY_BYTES)), study("b2 b3"));
    for text in [nested(MAX_VARIATION_DEPTH + 1), padded(MAX_STUDY_BYTES + 1)] {
        assert_eq!(notation::read_studies(&text, None).unwrap_err().code(), "too-long");
    }
}
