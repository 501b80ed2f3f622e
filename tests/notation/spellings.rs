//! Texts that are read, and the game that each gives.

use sinapsis::notation::{self, MAX_TEXT_BYTES};

const CLASSIC: &str = "classic: b2 b3 d3 d1";
const FAISCA: &str = "faisca: f3 c3 c1 f1";

#[track_caller]
pub fn assert_all_give<T: AsRef<str>>(record: &str, texts: impl IntoIterator<Item = T>) {
    for text in texts {
        let game = notation::read(text.as_ref(), None).map_err(|error| error.to_string());
        assert_eq!(game.as_ref().map(notation::write).as_deref(), Ok(record), "{:?}", text.as_ref());
    }
}

#[test]
fn the_reference_records_give_their_game_or_their_error() {
    let cases: Vec<serde_json::Value> = serde_json::from_str(include_str!("../data/records.json")).unwrap();
    assert!(cases.len() > 50);
    for case in cases {
        let rules = case["rules"].as_str().map(|name| notation::rule_set(name).unwrap());
        match notation::read(case["text"].as_str().unwrap(), rules) {
            Ok(game) => assert_eq!(notation::write(&game), case["record"], "{case}"),
            Err(error) => {
                assert_eq!(error.code(), case["code"], "{case}");
                assert!(case["move"].is_null() || case["move"] == error.tile.unwrap(), "{case}");
            }
        }
    }
}

#[test]
fn every_space_and_separator_parts_cells() {
    let spaces = (char::MIN..=char::MAX).filter(|character| character.is_whitespace());
    let others = "\u{200b}\u{2060}\u{feff},;|，；、\"'`´‘’‚“”„«»‹›′″「」".chars();
    assert_all_give(
        CLASSIC,
        spaces.chain(others).map(|gap| format!("{gap}b2{gap}b3{gap}{gap}d3{gap}d1{gap}")),
    );
}

#[test]
fn every_dash_and_arrow_joins_cells() {
    let dashes = "- -- ‐ ‑ ‒ – — ― − ﹣ －";
    let arrows = "-> --> –> —> => ==> > ＞ → ⇒ ⟶ ⟹ ↦ ⇨ ➔ ➜ ➡ ➡\u{fe0f} ⮕ ⭢ ￫ 🡒 🡪 \u{f0e0}";
    for link in dashes.split(' ').chain(arrows.split(' ')) {
        let forms = ["b2~b3~d3~d1", "b2 ~ b3 b3 ~ d3 d3~ d1", "b2~b3~\nd3~d1", "b2\n~ b3\n~ d3\n~ d1"];
        assert_all_give(CLASSIC, forms.map(|form| form.replace('~', link)));
    }
    for dash in dashes.split(' ') {
        assert_all_give(FAISCA, [format!("Synapse{dash}Ice: f3 c3 c1 f1 1{dash}0")]);
        assert_all_give(FAISCA, [format!("6×5{dash}each{dash}5 {dash} 5{dash}5\nf3 c3 c1 f1 0 {dash} 1.")]);
    }
    assert_all_give(CLASSIC, ["b2 ↑ b3 → d3 ↓ d1"]);
}

#[test]
fn every_word_and_arrow_for_a_direction_is_known() {
    for (target, names) in [
        ("b3", "up arriba cima haut N ↑ ⬆\u{fe0f} ⇧ ⇑ ▲ 🡑 ￪"),
        ("b1", "down abajo baixo bas S ↓ ⬇\u{fe0f} ⇩ ⇓ ▼ 🡓 ￬"),
        ("a2", "left izquierda esquerda gauche W O ← ⬅\u{fe0f} ⇦ ⇐ ◀ <- <-- <= 🡐 ￩"),
        ("c2", "right derecha direita droite E → ➡\u{fe0f} ⇨ ⇒ ▶ -> => 🡒 ￫"),
    ] {
        for name in names.split(' ') {
            let texts = [format!("b2 1 {name}"), format!("B2,1{}.", name.to_uppercase())];
            assert_all_give(&format!("classic: b2 {target}"), texts);
        }
    }
}

#[test]
fn names_survive_accents_widths_and_typography() {
    let names = [
        "FAÍSCA:",
        "Fai\u{301}sca :",
        "faìsca\u{202f}:",
        "FAİSCA\n",
        "Fa\u{ad}ísca.\n",
        "ｆａｉｓｃａ：",
        "\"Faísca\";;\r\n",
        "\u{200e}«faisca:»",
        "Synapse Ice:",
        "faisca∶",
        "6✕5-each-5-5-5:",
    ];
    assert_all_give(FAISCA, names.map(|name| format!("{name} f3 c3 c1 f1")));
    assert_all_give(CLASSIC, ["１．ｂ２－ｂ３　２）Ｂ３，２，Ｅ　ｄ１。", "4x4-shared-6-5-4:b2 b3 d3 d1"]);
    assert_all_give("6x3-shared-0-15-1:", ["6X3-SHARED-0-15-01"]);
}

#[test]
fn titles_comments_numbers_and_results_are_skipped() {
    assert_all_give(
        CLASSIC,
        [
            "Sinapsis club night, 12/05/2027 19:30\n\nMoves:\nb2 b3 d3 d1",
            "Room: B2\nTable A1 v. B2\n4x4\nclassic\nround 2\nb2 b3 d3 d1",
            "Sinapsis: the final\nb2 b3 d3 d1",
            "  # faisca: a1 a2\nb2 b3\n\"# not d4, then\";;\nd3 d1\n# the end",
            "#;from;to\nb2 b3\n#WOW! a1\n#Why?, a1\n#NO!\nd3 d1",
            "1.b2 b3 2.d3 d1 *",
            "2027\nclassic: b2 b3 d3 d1 ∗",
            "1.- b2-b3\n2.- b3-d3\n3.- d3-d1\n0-1\n",
            "1 - b2 1 haut.\n2 - b3 2 droite.\n3 - d3 2 bas.",
            "1: b2 b3\r2: d3 d1\r\u{1a}",
            "- b2-b3\n- b3-d3\n- d3-d1",
            "1 b2\n2 b3\n3 d3\n4 d1\n5",
        ],
    );
    assert_all_give(
        "classic:",
        ["", "# nothing yet", ";;\n,,", ".", "classic: *", "classic\nmove;from;to\n"],
    );
}

#[test]
fn judgement_marks_are_skipped() {
    for mark in ["!", "?", "!!", "??", "!?", "?!", "！", "‼", "⁉\u{fe0f}", " !", "\u{202f}?"] {
        let forms = [
            "b2~\nb3\nd3\nd1",
            "b2 b3~ d3~ d1~",
            "classic: b2~\nb3~\nd3 d1",
            "b2 1 up~ b3 2→~ d3 2down~ 1-0",
            "b2b3~\nb3d3~\nd1",
        ];
        assert_all_give(CLASSIC, forms.map(|form| form.replace('~', mark)));
    }
}

#[test]
fn cells_may_be_run_together() {
    assert_all_give(CLASSIC, ["b2b3d3d1", "B2B3 B3D3 D3D1", "b2b3\nd3\nd1", "1.b2b3 2.d3 d1", "b2b3-d3d1"]);
}

#[test]
fn spreadsheets_are_read_row_by_row() {
    assert_all_give(
        CLASSIC,
        [
            "sep=;\r\nJugada;De;A\r\n1;b2;b3\r\n2;b3;d3\r\n3;d3;d1\r\n;;\r\n",
            "\u{feff}sep=,\nclassic,,\nNº,de,para\n1,b2,b3\n2,b3,d3\n3,d3,d1\n1-0,,",
            "cell\tlines\tdirection\nb2\t1\tup\nb3\t2\tright\nd3\t2\tdown",
            "1,b2,1,N\n2,b3,2,E\n3,d3,2,S\n4,,,",
            "1.0,b2,1.0,N\n2.0,b3,2.00,E\n3.0,d3,2.0,S",
            "b2,b3\nd3,d1",
            "b2 b3 b3 d3 d3 d1",
            "b2 b3\nb3 d3\nd1",
            "b2 1 up d3 d3 2 down",
        ],
    );
}

#[test]
fn the_limit_counts_bytes() {
    assert_eq!(MAX_TEXT_BYTES, 65_536);
    assert_all_give("classic: b2 b3", ["b2 b3".to_owned() + &" ".repeat(MAX_TEXT_BYTES - 5)]);
    for text in ["b2 b3".to_owned() + &" ".repeat(MAX_TEXT_BYTES - 4), "é".repeat(MAX_TEXT_BYTES / 2 + 1)] {
        assert_eq!(notation::read(&text, None).unwrap_err().code(), "too-long");
    }
}
