//! Texts that are refused, and the fields of each error.

use sinapsis::notation;

const FINISHED: &str = "d2 d1 c1 a1 a3 c3 d3 d4 c4 a4 a2 b2";

/// Each case is a text, then the part of it at fault, that part's line and the move's number.
#[track_caller]
fn assert_refused(code: &str, cases: &[(&str, &str, usize, Option<usize>)]) {
    for &(text, part, line, tile) in cases {
        let error = notation::read(text, None).expect_err(text);
        let found = (error.code(), error.text.as_deref(), error.line, error.tile);
        assert_eq!(found, (code, Some(part), Some(line), tile), "{text:?}");
        assert!(error.to_string().contains(part), "{error}");
    }
}

#[test]
fn unknown_rules() {
    assert_refused(
        "unknown-rules",
        &[
            ("Title\nXadrez: e2 e4", "Xadrez", 2, None),
            ("tic-tac-toe: a1 b2", "tic-tac-toe", 1, None),
            ("chess: e2 e4\nclassic: b2 b3", "chess", 1, None),
            ("7x7-each-5-5-5\nb2 b3", "7x7-each-5-5-5", 1, None),
            ("5x5-each-4-4\nb2 b3", "5x5-each-4-4", 1, None),
            ("260x4-each-4-4-4:", "260x4-each-4-4-4", 1, None),
            ("4x4-each-16-4-65540:", "4x4-each-16-4-65540", 1, None),
            ("4÷4-each-4-4-4: a1 a2", "4÷4-each-4-4-4", 1, None),
            ("4x4-both-4-4-4: a1 a2", "4x4-both-4-4-4", 1, None),
        ],
    );
    for name in ["", "chess", "classic faisca", "2x4-each-1-1-1", "4x4-each-0-0-0", "4x4x4-each-1-1-1"] {
        assert_eq!(notation::rule_set(name).unwrap_err().code(), "unknown-rules", "{name:?}");
    }
}

#[test]
fn unreadable() {
    assert_refused(
        "unreadable",
        &[
            ("# a comment\nhasta el viernes", "hasta el viernes", 2, None),
            ("classic: oops", "oops", 1, None),
            ("classic b2 b3", "classic", 1, None),
            ("Room B2\nb2 b3", "Room", 1, None),
            ("b2 b3\r\n\r\nAdio\u{301}s", "Adio\u{301}s", 3, None),
            ("b2\rb3\u{2028}🙂", "🙂", 3, None),
            ("b2 b3 # good", "#", 1, None),
            ("#REF!,b2,b3\n2,b3,d3", "#REF!", 1, None),
            ("1;b2;b3\n#¡VALOR!;b3;d3", "#¡VALOR!", 2, None),
            ("#N/A\tb2\tb3", "#N/A", 1, None),
            ("1,b2,#DIV/0!,N", "#DIV/0!", 1, None),
            ("Round two: b2 b3", "Round", 1, None),
            ("b2 b3 5: d3", "5", 1, None),
            ("b2 b3 cafe\u{301}", "cafe\u{301}", 1, None),
            ("b2 b3 oops \u{301}", "oops", 1, None),
            ("b2 1 🡤", "🡤", 1, None),
            ("b2 b3 1-0 d3", "1-0", 1, None),
            ("b2 b3 *\nd3", "*", 1, None),
            ("b2 b3 2027", "2027", 1, None),
            ("b2 b100", "b100", 1, None),
            ("b2b3d d3", "b2b3d", 1, None),
            ("b2;b3;?;d1", "?", 1, None),
            ("b2 b3\n! d3", "!", 2, None),
            ("b2 b3 oops!", "oops!", 1, None),
            ("b2 b3 up", "up", 1, None),
            ("b2 1 upwards", "upwards", 1, None),
            ("b2-bee", "bee", 1, None),
            ("b2-b3 1 up", "1", 1, None),
            ("b2,b3\nb3,d3\nthanks", "thanks", 3, None),
        ],
    );
}

#[test]
fn incomplete() {
    assert_refused(
        "incomplete",
        &[
            ("b2 b3\nb3", "b3", 2, Some(2)),
            ("b2-", "b2-", 1, Some(1)),
            ("b2 b3 b3 →", "b3 →", 1, Some(2)),
            ("b2 b3-d3", "b2", 1, Some(1)),
            ("b2,1\nb3,2,E", "b2,1", 1, Some(1)),
            ("b2 1-0", "b2", 1, Some(1)),
        ],
    );
}

#[test]
fn ambiguous() {
    assert_refused(
        "ambiguous",
        &[
            ("classic\nFaísca: f3 c3", "Faísca", 2, None),
            ("1. b2-b3 1-0\nclassic: c1 c4", "1. b2-b3 1-0", 1, None),
            ("b2\nb3\nfaisca", "b2", 1, None),
            ("b2 1 up\nb3 1l", "b3 1l", 2, Some(2)),
            ("b2 ← c2", "b2 ← c2", 1, Some(1)),
        ],
    );
}

#[test]
fn illegal_moves_report_the_first_cause_that_holds() {
    assert_refused("game-over", &[(&format!("{FINISHED} z9"), "z9", 1, Some(12))]);
    assert_refused("game-over", &[(&format!("{FINISHED}\nb2"), "b2", 2, Some(12))]);
    assert_refused(
        "off-board",
        &[
            ("Z99 b2", "Z99", 1, Some(1)),
            ("a1\na0", "a0", 2, Some(1)),
            ("b2-b3 c3-c5", "c3-c5", 1, Some(2)),
            ("a1 99999999999 up", "a1 99999999999 up", 1, Some(1)),
        ],
    );
    for rows in ["b2;b3\nb3;d3\nd2;a1", "b2-b3\nb3;d3\nd2;a1", "b2;b3\nb3;d3\nd2;a1\nthanks"] {
        assert_refused("wrong-cell", &[(rows, "d2;a1", 3, Some(3))]);
    }
    assert_refused("wrong-cell", &[("b2 b3\nc3 1 up", "c3 1 up", 2, Some(2))]);
    assert_refused("not-in-line", &[("b2-b2", "b2-b2", 1, Some(1)), ("b2 c4 oops", "c4", 1, Some(1))]);
    assert_refused(
        "not-in-line",
        &[("faisca: a1 4E", "a1 4E", 1, Some(1)), ("faisca: a1 4→", "a1 4→", 1, Some(1))],
    );
    assert_refused("occupied", &[("3x3-shared-1-1-0: a1 a2 a1", "a1", 1, Some(2))]);
    assert_refused("no-tile-left", &[("3x3-shared-1-1-0: a1 a2 a3", "a3", 1, Some(2))]);
}

#[test]
fn an_error_keeps_the_moves_before_it_once_the_rule_set_is_known() {
    let before = |text| notation::read(text, None).unwrap_err().before.as_deref().map(notation::write);
    assert_eq!(before("faisca: f3 c3 c1 d2 d3").as_deref(), Some("faisca: f3 c3 c1"));
    assert_eq!(before("b2 b3 d").as_deref(), Some("classic: b2 b3"));
    assert_eq!(before("chess: e2 e4"), None);
}

#[test]
fn a_message_names_the_place_the_text_and_the_cause() {
    let message = |text: &str| notation::read(text, None).unwrap_err().to_string();
    assert_eq!(message("b2-b3\nc3-c4"), "line 2, move 2, \"c3-c4\": the tile has to go on b3");
    let long = message(&format!("b2 {}", "é".repeat(500)));
    assert_eq!(long, format!("line 1, \"{}…\": not part of a record", "é".repeat(80)));
}

#[test]
fn cells_run_together_are_refused_as_if_joined_by_dashes() {
    assert_refused("wrong-cell", &[("b2b3 c3c4!", "c3c4", 1, Some(2))]);
    assert_refused("not-in-line", &[("ｂ２b\u{301}3ｃ４d4", "ｃ４", 1, Some(2))]);
}

#[test]
fn an_error_spans_the_occurrence_at_fault() {
    let span = |text| notation::read(text, None).unwrap_err().span;
    assert_eq!(span("b2 b3 b2 c2 b2"), Some(6..8));
    assert_eq!(span("Inês\nb2b3b2"), Some(10..12));
    assert_eq!(span(&"é".repeat(40_000)), None);
}
