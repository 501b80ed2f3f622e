//! The exported `Job`: a search that the front end runs in slices.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;

use super::answer::ToJs;
use super::argument::Argument;
use super::engine::{Engine, move_task};
use super::error::Failure;
use super::host;
use crate::rules::{Player, RuleSet};
use crate::solver::{self, Search, Task, TranspositionTable};
use crate::{ai, puzzle};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** @internal What a `Job` works out. Its answer is a `Move`, `(Move & Verdict)[]`, `Advice`, `Review`, `Appraisal`, `Judgement`, `Explanation`, `Move[]`, `Annotation` or `Takeaway`. */
export type JobRequest =
  | { kind: "move"; record: string; level: number; seed: number; style?: string }
  | { kind: "analyse"; record: string }
  | { kind: "advice"; record: string }
  | { kind: "review"; record: string }
  | { kind: "takeaway"; record: string; player: Player | null; reach: number }
  | { kind: "appraise"; record: string }
  | { kind: "why"; record: string }
  | { kind: "line"; record: string }
  | { kind: "annotate"; record: string }
  | { kind: "judge"; start: string; record: string };
"#;

/// For answers that are shown as they fill in, and for proofs that are known to end.
const LONG_SEARCH: Search = Search { time_ms: 20_000.0, ..Search::UNLIMITED };
/// For a player who is waiting, on a board that may be too large to solve.
const SHORT_SEARCH: Search = Search { time_ms: 2_000.0, ..LONG_SEARCH };

fn read_player(player: &Argument) -> Result<Player, Failure> {
    let name = player.text()?;
    let known = [Player::First, Player::Second].into_iter().find(|player| player.to_string() == name);
    known.ok_or_else(|| player.bad_option("first or second"))
}

/// A [`Task`] of any kind.
trait AnyTask {
    fn step(&mut self, table: &mut TranspositionTable, slice_ms: f64) -> bool;
    fn answer(&self) -> JsValue;
}

impl<T: ToJs> AnyTask for Task<T> {
    fn step(&mut self, table: &mut TranspositionTable, slice_ms: f64) -> bool {
        self.step(table, &host::now, slice_ms)
    }

    fn answer(&self) -> JsValue {
        self.answer().to_js()
    }
}

/// @internal A search that runs in slices. Any number may share an engine, and each may be freed at any time.
#[wasm_bindgen]
pub struct Job(RefCell<Box<dyn AnyTask>>);

#[wasm_bindgen]
impl Job {
    /// Checks the request, and searches nothing yet.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "JobRequest")] request: JsValue,
    ) -> Result<Self, Failure> {
        let request = Argument::new("request", request);
        let record = request.field("record")?;
        let game = record.game()?;
        let (position, kind) = (game.position(), request.field("kind")?);
        let is_solved = RuleSet::PRESETS.contains(&game.rules()) && !position.is_composed();
        let hint = if is_solved { LONG_SEARCH } else { SHORT_SEARCH };
        let task: Box<dyn AnyTask> = match kind.text()?.as_str() {
            "move" => Box::new(move_task(position, &request, Some(&request.field("style")?))?),
            "analyse" => Box::new(solver::analyse(position, Search { plies: true, ..LONG_SEARCH })),
            "advice" => Box::new(ai::advise(position, hint)),
            "review" => Box::new(ai::review(&game, LONG_SEARCH)),
            "takeaway" => {
                let player = request.field("player")?.optional(read_player)?;
                let reach = request.field("reach")?.integer(1..=ai::MAX_REACH)?;
                Box::new(ai::takeaway(&game, player, reach, hint))
            }
            "appraise" => {
                Box::new(ai::appraise(position, Search { plies: position.is_composed(), ..LONG_SEARCH }))
            }
            "why" => Box::new(ai::explain(position, hint)),
            "line" => Box::new(ai::best_line(position, LONG_SEARCH)),
            "annotate" => Box::new(ai::annotate(&game, LONG_SEARCH)),
            "judge" => {
                let task = puzzle::judge(&request.field("start")?.game()?, &game, hint);
                Box::new(
                    task.ok_or_else(|| record.bad_option("start with further moves, the solver's last"))?,
                )
            }
            _ => {
                return Err(kind.bad_option(
                    "move, analyse, advice, review, takeaway, appraise, why, line, annotate or judge",
                ));
            }
        };
        Ok(Self(RefCell::new(task)))
    }

    /// Searches for about `sliceMs`. True when finished. A job's own time limit counts only time spent in here.
    pub fn step(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Engine")] engine: JsValue,
        #[wasm_bindgen(js_name = sliceMs, unchecked_param_type = "number")] slice_ms: JsValue,
    ) -> Result<bool, Failure> {
        let (key, slice_ms) =
            (Engine::table_key(&engine)?, Argument::new("sliceMs", slice_ms).milliseconds()?);
        Ok(key.with_table(|table| self.0.borrow_mut().step(table, slice_ms)))
    }

    /// The answer so far, which is valid at any time.
    #[wasm_bindgen(
        unchecked_return_type = "Move | (Move & Verdict)[] | Advice | Review | Appraisal | Judgement | Explanation | Move[] | Annotation | Takeaway"
    )]
    pub fn answer(&self) -> Result<JsValue, Failure> {
        Ok(self.0.borrow().answer())
    }
}
