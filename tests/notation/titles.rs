//! The lines above the moves: which are skipped, and which rule set they name.

use sinapsis::notation;

use crate::spellings::assert_all_give;

/// The record, or the error's code.
fn read(text: &str, chosen: Option<&str>) -> String {
    let game = notation::read(text, chosen.map(|name| name.parse().unwrap()));
    game.map_or_else(|error| error.code().to_owned(), |game| game.to_string())
}

#[test]
fn a_line_that_may_hold_a_move_is_never_skipped() {
    let lines = [
        "(b2)", "[b2]", "b2+", "•b2", "• b2!", "1b2", "b2/b3", "b2xb3", "b21N", "b 2", "1. b-2", "в2",
        "Ana b2!", "Ana (b2)",
    ];
    for line in lines {
        for text in [format!("{line}\nb3\nd3"), format!("classic: {line}\nb3 d3"), format!("classic\n{line}")]
        {
            assert_eq!(read(&text, None), "unreadable", "{text:?}");
        }
    }
    for text in ["b2! b3!\nclassic: c1 c4", "b2 b3 won by Ana\nclassic: c1 c4", "Ana b2 b3\nfaisca"] {
        assert_eq!(read(text, None), "ambiguous", "{text:?}");
    }
}

#[test]
fn a_title_that_only_looks_like_a_move_is_skipped() {
    let titles = [
        "Who wins from B2?",
        "Final (U12)",
        "Go U12!",
        "Classe 6e2",
        "Sub12",
        "Jogadores de Salamanca",
        "A de Salamanca",
        "De 1 a 5 de maio",
        "2B",
        "第3局",
        "Bravo!",
    ];
    assert_all_give("classic: b2 b3 d3", titles.map(|title| format!("{title}\nb2 b3 d3")));
}

#[test]
fn a_title_or_a_tag_names_the_rule_set() {
    let titles = [
        "Torneio de Faísca",
        "[Variant \"faisca\"]",
        "[Event “Final de FAÍSCA!”]\n[Round \"2\"]",
        "Clube Sinapsis (Faísca/2027)",
        "Synapse-Ice cup",
        "Regras: 6x5-each-5-5-5",
        "[Event \"Spring Classic\"] [Variant \"Faísca\"]",
    ];
    for (title, chosen) in titles.into_iter().flat_map(|title| [(title, None), (title, Some("classic"))]) {
        assert_eq!(read(&format!("{title}\nb2 b3 d3"), chosen), "faisca: b2 b3 d3", "{title}");
    }
    assert_eq!(read("Club 5x5-each-4-4-4, round 2\nb2 b3", None), "5x5-each-4-4-4: b2 b3");
}

#[test]
fn the_clearest_name_decides() {
    for (text, chosen, expected) in [
        ("Torneio de Faísca\nclassic: b2 b3", None, "classic: b2 b3"),
        ("[Variant \"sinapsis\"]\nb2 b3", Some("faisca"), "classic: b2 b3"),
        ("[Variant \"Standard\"]\nb2 b3", Some("faisca"), "faisca: b2 b3"),
        ("Sinapsis club night\nb2 b3", Some("faisca"), "faisca: b2 b3"),
        ("Classic game\nb2 b3", Some("faisca"), "classic: b2 b3"),
        ("Club Sinapsis classic\nb2 b3", Some("faisca"), "classic: b2 b3"),
        ("Spring Classic\nb2 b3", Some("faisca"), "faisca: b2 b3"),
        ("Faísca Classic\nb2 b3", None, "faisca: b2 b3"),
        ("Classic traps\nf3 c3", Some("faisca"), "faisca: f3 c3"),
        ("Classic and Faísca\nb2 b3", Some("faisca"), "faisca: b2 b3"),
        ("Classic and Faísca\nb2 b3", None, "ambiguous"),
        ("[Variant \"7x7-each-5-5-5\"]\nb2 b3", None, "unknown-rules"),
        ("Club 3x3-shared-1-1-0\na1 a2 a3", Some("classic"), "no-tile-left"),
    ] {
        assert_eq!(read(text, chosen), expected, "{text:?}");
    }
}
