//! `Engine`, `Job` and the puzzles in a real browser, as JavaScript sees them.
#![cfg(target_arch = "wasm32")]

mod javascript;

use javascript::{fields, json, parse, thrown};
use js_sys::{Array, JSON, Reflect};
use sinapsis::wasm::{Engine, Job, daily_puzzle, find_puzzle, puzzles};
use wasm_bindgen::JsValue;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

const NONE: JsValue = JsValue::UNDEFINED;
const FINISHED: &str = "d4 d3 d2 a2 a4 a3 c3 c4 c1 b1 d1 a1";
const WIN_IN_THREE: &str = "faisca: f3 c3 c1 f1 f2 c2 c5 f5 f4 c4 a4 a2 a5 b5 b4 d4 d1 e1 b1 b2 b3 d3 e3";

fn object(text: &str) -> JsValue {
    JSON::parse(text).unwrap()
}

fn game(record: &str) -> JsValue {
    parse(record).into()
}

fn list(value: &JsValue, name: &str) -> Array {
    Array::from(&Reflect::get(value, &name.into()).unwrap())
}

fn job(kind: &str, record: &str) -> Job {
    Job::new(object(&format!(r#"{{"kind":"{kind}","record":"{record}","level":6,"seed":7}}"#))).unwrap()
}

#[wasm_bindgen_test]
fn solve_says_what_is_proven_and_no_more() {
    let engine = Engine::new();
    let solve = |record, search| fields(&engine.solve(game(record), object(search)).unwrap(), "result plies");
    assert_eq!(solve("classic:", r#"{"plies":true}"#), r#"["win",13]"#);
    assert_eq!(solve("faisca:", "{}"), r#"["loss",null]"#);
    assert_eq!(solve("faisca:", r#"{"book":false,"timeMs":1}"#), r#"["unknown",null]"#);
    assert_eq!(solve(FINISHED, "null"), r#"["loss",0]"#);
}

#[wasm_bindgen_test]
fn analyse_gives_flat_objects_whose_plies_count_the_move() {
    let moves = Engine::new().analyse(game("3x3-shared-4-4-0: a2 a1 c1 c2"), object(r#"{"plies":true}"#));
    let rows = Array::from(&moves.unwrap())
        .iter()
        .map(|row| fields(&row, "from to lines direction result plies"))
        .collect::<String>();
    assert_eq!(rows, r#"["c2","c3",1,"up","loss",4]["c2","b2",1,"left","win",3]"#);
}

#[wasm_bindgen_test]
fn choose_move_checks_its_arguments_and_the_engine_goes_on() {
    let engine = Engine::new();
    let code = |game, options| fields(&thrown(engine.choose_move(game, object(options))), "code");
    assert_eq!(code(game(FINISHED), "{}"), r#"["game-over"]"#);
    assert_eq!(code(game(""), r#"{"level":7}"#), r#"["bad-option"]"#);
    assert!(!Reflect::has(&thrown(engine.choose_move(Engine::new().into(), NONE)), &"code".into()).unwrap());
    let hint = engine.hint(game(WIN_IN_THREE), NONE).unwrap();
    assert_eq!(fields(&hint, "result plies"), r#"["win",3]"#);
    assert_eq!(
        fields(&engine.hint(game(FINISHED), NONE).unwrap(), "result plies move"),
        r#"["loss",0,null]"#
    );
}

#[wasm_bindgen_test]
fn a_review_names_the_slip_and_a_line() {
    let review = Engine::new().review(game(&format!("{WIN_IN_THREE} e4 e2 d2 d5")), NONE).unwrap();
    assert_eq!(
        json(&list(&review, "leaders").slice(22, 99)),
        r#"["first","second","second","second","second"]"#
    );
    let slip = list(&review, "slips").pop();
    assert_eq!(
        fields(&slip, "tile player played"),
        r#"[23,"first",{"from":"e3","to":"e4","lines":1,"direction":"up"}]"#
    );
    assert!(fields(&slip, "line").starts_with(&format!(r#"["{WIN_IN_THREE} "#)));
}

#[wasm_bindgen_test]
fn interleaved_jobs_answer_as_the_engine_does() {
    let (record, shared) = ("faisca: c4 c1 c2 f2 d2 d4", JsValue::from(Engine::new()));
    let jobs = [
        job("move", record),
        job("advice", "classic: b2 b3"),
        job("review", WIN_IN_THREE),
        job("appraise", record),
    ];
    let endless = job("analyse", "6x6-each-15-15-15:");
    let step = |job: &Job| job.step(shared.clone(), 0.into()).unwrap();
    while jobs.iter().filter(|job| !step(job)).count() > 0 {
        assert!(!step(&endless));
    }
    let engine = Engine::new();
    let direct = [
        engine.choose_move(game(record), object(r#"{"seed":7}"#)),
        engine.hint(game("classic: b2 b3"), NONE),
        engine.review(game(WIN_IN_THREE), NONE),
    ];
    for (job, answer) in jobs.iter().zip(direct) {
        assert_eq!(json(&job.answer().unwrap()), json(&answer.unwrap()));
    }
    let winning = r#"[{"from":"d4","to":"a4","lines":3,"direction":"left"}]"#;
    assert_eq!(
        fields(&jobs[3].answer().unwrap(), "result plies unique winning"),
        format!(r#"["win",23,true,{winning}]"#)
    );
}

#[wasm_bindgen_test]
fn a_job_has_an_answer_before_its_first_step() {
    assert_eq!(json(&job("review", "b2 b3").answer().unwrap()), r#"{"leaders":[null,null],"slips":[]}"#);
    assert_eq!(
        fields(&job("appraise", "b2 b3").answer().unwrap(), "result plies winning unique"),
        r#"["unknown",null,[],null]"#
    );
    assert_eq!(fields(&job("move", "b2 b3").answer().unwrap(), "from"), r#"["b3"]"#);
    assert_eq!(
        fields(&thrown(Job::new(object(r#"{"kind":"dance","record":""}"#))), "code text"),
        r#"["bad-option","dance"]"#
    );
}

#[wasm_bindgen_test]
fn puzzles_are_listed_found_and_chosen_by_date() {
    let today = daily_puzzle("2027-02-19".into(), "faisca".into()).unwrap();
    let id = Reflect::get(&today, &"id".into()).unwrap();
    assert_eq!(
        fields(&find_puzzle(id).unwrap(), "id record plies grade"),
        fields(&today, "id record plies grade")
    );
    assert_eq!(fields(&Array::from(&puzzles(NONE).unwrap()).get(0), "id grade"), r#"["c-1",1]"#);
    assert_eq!(json(&puzzles("5x5-each-4-4-4".into()).unwrap()), "[]");
    let codes = [
        daily_puzzle("2027-02-30".into(), NONE),
        daily_puzzle("2027-02-19".into(), "5x5-each-4-4-4".into()),
        find_puzzle("c-0".into()),
    ];
    let codes = codes.map(|result| fields(&thrown(result), "code")).concat();
    assert_eq!(codes, r#"["bad-option"]["unknown-puzzle"]["unknown-puzzle"]"#);
}
