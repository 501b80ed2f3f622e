//! `Game` and `perft` in a real browser, as JavaScript sees them.
#![cfg(target_arch = "wasm32")]

mod javascript;

use javascript::{fields, json, parse, thrown};
use js_sys::{Array, JSON, Reflect};
use sinapsis::wasm::{Game, perft};
use wasm_bindgen::JsValue;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

#[wasm_bindgen_test]
fn a_new_game_is_plain_data_with_nulls() {
    let state = Game::new("Faísca".into()).unwrap().state().unwrap();
    let wanted = concat!(
        r#"{"rules":"faisca","columns":6,"rows":5,"filled":[],"moves":[],"toMove":"first","at":null,"#,
        r#""tiles":{"shared":false,"first":[5,5,5],"second":[5,5,5]},"end":null}"#
    );
    assert_eq!(json(&state), wanted);
    assert_eq!(Game::new(JsValue::UNDEFINED).unwrap().record(), "classic:");
}

#[wasm_bindgen_test]
fn moves_are_played_as_objects_or_text_and_taken_back() {
    let game = parse("");
    assert_eq!(Array::from(&game.legal_moves().unwrap()).length(), 96);
    game.play(JSON::parse(r#"{"from":"b2","to":"b3"}"#).unwrap()).unwrap();
    let second = r#"{"from":"b3","to":"d3","lines":2,"direction":"right"}"#;
    assert_eq!(json(&game.play("D3".into()).unwrap()), second);
    assert_eq!(game.record(), "classic: b2 b3 d3");
    assert_eq!(json(&game.undo().unwrap()), second);
    assert_eq!(fields(&game.state().unwrap(), "toMove at"), r#"["second","b3"]"#);
    game.undo().unwrap();
    assert!(game.undo().unwrap().is_null());
}

#[wasm_bindgen_test]
fn a_finished_game_names_the_winner_and_the_reason() {
    let game = parse("d2 d1 c1 a1 a3 c3 d3 d4 c4 a4 a2 b2");
    assert_eq!(fields(&game.state().unwrap(), "end"), r#"[{"winner":"first","reason":"no-suitable-tile"}]"#);
    assert_eq!(json(&game.legal_moves().unwrap()), "[]");
    assert_eq!(fields(&thrown(game.play("b4".into())), "code move"), r#"["game-over",12]"#);
}

#[wasm_bindgen_test]
fn a_snapshot_adds_the_grid_and_what_blocks_each_target() {
    let snapshot = parse("3x3-shared-1-2-0: a1 a2").snapshot().unwrap();
    let wanted =
        r#"["a2","3x3-shared-1-2-0: a1 a2",[["a3","b3","c3"],["a2","b2","c2"],["a1","b1","c1"]],[1,2,0]]"#;
    assert_eq!(fields(&snapshot, "at record grid start"), wanted);
    let reach = Array::from(&Reflect::get(&snapshot, &"reach".into()).unwrap());
    assert_eq!(
        reach.iter().map(|mv| fields(&mv, "to obstacle")).collect::<String>(),
        r#"["a3","no-tile-left"]["b2","no-tile-left"]["a1","occupied"]["c2",null]"#
    );
}

#[wasm_bindgen_test]
fn errors_carry_their_fields() {
    let error = thrown(Game::parse("b2-b3\nc3-c4".into(), JsValue::NULL));
    let wanted = r#"["wrong-cell","c3-c4",2,2,"classic: b2 b3","b3"]"#;
    assert_eq!(fields(&error, "code text line move before at"), wanted);

    let error = thrown(parse("a1 d1 d4 a4 a3 d3 d2").play("a2".into()));
    assert_eq!(fields(&error, "code text line move lines"), r#"["no-tile-left","a2",null,7,3]"#);
    assert_eq!(
        fields(&thrown(Game::new(7.into())), "code text line move"),
        r#"["bad-option","7",null,null]"#
    );
}

#[wasm_bindgen_test]
fn perft_counts_and_refuses_what_would_never_finish() {
    let count = |rules: &str, depth: f64| perft(rules.into(), depth.into());
    assert_eq!([0.0, 1.0, 5.0].map(|depth| count("classic", depth).unwrap()), [1.0, 96.0, 40896.0]);
    assert_eq!(count("3x3-shared-4-4-0", 8.0).unwrap(), 240.0);
    assert_eq!(count("faisca", 30.0).unwrap(), 0.0);
    for depth in [-1.0, 1.5, f64::NAN, 14.0, 29.0] {
        assert_eq!(fields(&thrown(count("faisca", depth)), "code"), r#"["bad-option"]"#);
    }
}
