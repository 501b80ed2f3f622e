//! The exported `Engine`.

use std::cell::Cell;

use wasm_bindgen::prelude::*;

use super::answer::ToJs;
use super::argument::Argument;
use super::error::Failure;
use super::game::{Game, Lender};
use super::host;
use super::table_pool::TableKey;
use crate::ai::{self, Level};
use crate::rules::{Move, Position};
use crate::solver::{self, Search, Task, TranspositionTable};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** What a search may spend and use. */
export interface Search {
  /** Default 10000. When it runs out, the answer says what is proven and no more. */
  timeMs?: number;
  /** Also find the exact length of the game. Default false. */
  plies?: boolean;
  /** Use stored results. Default true. */
  book?: boolean;
}
"#;

/// Searches under any rule set, and remembers what it has proven.
#[wasm_bindgen]
pub struct Engine(TableKey);

impl Default for Engine {
    fn default() -> Self {
        Self(TableKey::unique())
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        drop(self.0.take());
    }
}

#[wasm_bindgen]
impl Engine {
    /// An engine that has searched nothing yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Who wins, for the player to move. A finished game is a loss in 0 plies.
    #[wasm_bindgen(unchecked_return_type = "Verdict")]
    pub fn solve(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Game")] game: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Search")] search: JsValue,
    ) -> Result<JsValue, Failure> {
        Ok(self.finish(solver::solve(Game::from_argument(&game)?.position(), read_search(search)?)))
    }

    /// Every legal move, judged for the player who makes it. `plies` counts the move itself.
    #[wasm_bindgen(unchecked_return_type = "(Move & Verdict)[]")]
    pub fn analyse(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Game")] game: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Search")] search: JsValue,
    ) -> Result<JsValue, Failure> {
        Ok(self.finish(solver::analyse(Game::from_argument(&game)?.position(), read_search(search)?)))
    }

    /// The move of level 1 to 6, by default 6. The same position, level and seed give the same move,
    /// unless time runs out. With no `timeMs`, level 6 finishes its proof on the two presets, and
    /// anything else takes a second at most. A finished game is `game-over`.
    #[wasm_bindgen(js_name = chooseMove, unchecked_return_type = "Move")]
    pub fn choose_move(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Game")] game: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "{ level?: number; seed?: number; timeMs?: number }")]
        options: JsValue,
    ) -> Result<JsValue, Failure> {
        Ok(self
            .finish(move_task(Game::from_argument(&game)?.position(), &Argument::new("options", options))?))
    }

    /// The best move, with no chance in it. `plies: true` insists on the exact length, whatever it costs.
    #[wasm_bindgen(unchecked_return_type = "Advice")]
    pub fn hint(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Game")] game: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Search")] search: JsValue,
    ) -> Result<JsValue, Failure> {
        Ok(self.finish(ai::advise(Game::from_argument(&game)?.position(), read_search(search)?)))
    }

    /// Who was winning after each tile, and the moves that threw a win. It works from the last tile
    /// backwards, so when time runs out it is the opening that stays unproven.
    #[wasm_bindgen(unchecked_return_type = "Review")]
    pub fn review(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Game")] game: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Search")] search: JsValue,
    ) -> Result<JsValue, Failure> {
        Ok(self.finish(ai::review(&Game::from_argument(&game)?, read_search(search)?)))
    }

    /// A proof of who wins, with the fewest endings. A finished game is a loss with no branches and one ending.
    #[wasm_bindgen(unchecked_return_type = "Proof")]
    pub fn explain(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Game")] game: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Search")] search: JsValue,
    ) -> Result<JsValue, Failure> {
        Ok(self.finish(solver::prove(Game::from_argument(&game)?.position(), read_search(search)?)))
    }

    /// @internal Leaves its table's key where the module can pick it up.
    #[wasm_bindgen(js_name = __lend, skip_typescript)]
    pub fn lend(&self) {
        LENT.set(Some(self.0));
    }
}

thread_local! {
    static LENT: Cell<Option<TableKey>> = const { Cell::new(None) };
}

impl Engine {
    /// The table key of the engine in an argument, on the terms of [`Game::from_argument`].
    pub(super) fn table_key(value: &JsValue) -> Result<TableKey, Failure> {
        LENT.set(None);
        _ = value.unchecked_ref::<Lender>().lend();
        LENT.take().ok_or_else(|| Failure::plain("expected an Engine that has not been freed"))
    }

    /// Runs `search` with this engine's table.
    pub(super) fn with_table<T>(&self, search: impl FnOnce(&mut TranspositionTable) -> T) -> T {
        self.0.with_table(search)
    }

    fn finish(&self, mut task: Task<impl ToJs>) -> JsValue {
        self.0.with_table(|table| task.finish(table, &host::now)).to_js()
    }
}

fn read_search(search: JsValue) -> Result<Search, Failure> {
    let (search, default) = (Argument::new("search", search), Search::default());
    Ok(Search {
        time_ms: search.field("timeMs")?.optional(Argument::milliseconds)?.unwrap_or(default.time_ms),
        plies: search.field("plies")?.optional(Argument::boolean)?.unwrap_or(default.plies),
        book: search.field("book")?.optional(Argument::boolean)?.unwrap_or(default.book),
    })
}

/// The search for a move that `options` describes by its `level`, `seed` and `timeMs`.
pub(super) fn move_task(position: &Position, options: &Argument) -> Result<Task<Move>, Failure> {
    let level = options.field("level")?.optional(|level| level.integer(1..=6))?;
    let level = level.and_then(|level| Level::new(level as u8)).unwrap_or(Level::PERFECT);
    let seed = options.field("seed")?.optional(|seed| seed.integer(0..=u32::MAX))?;
    let time_ms = options.field("timeMs")?.optional(Argument::milliseconds)?;
    Ok(ai::choose_move(position, level, seed.unwrap_or_else(host::random_seed), time_ms)?)
}
