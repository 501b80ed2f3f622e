//! The exported searches of `Engine`, each of which blocks until it answers.

use wasm_bindgen::prelude::*;

use super::answer::ToJs;
use super::argument::Argument;
use super::engine::{Engine, move_task};
use super::error::Failure;
use super::game::Game;
use super::host;
use crate::ai;
use crate::solver::{self, Search, Task};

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

#[wasm_bindgen]
impl Engine {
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

    /// The move of any level from 1 to 6, by default 6. The same position, level and seed give the same move,
    /// unless time runs out. With no `timeMs`, level 6 finishes its proof on the two presets, and
    /// anything else takes a second at most. A finished game is `game-over`.
    #[wasm_bindgen(js_name = chooseMove, unchecked_return_type = "Move")]
    pub fn choose_move(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Game")] game: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "{ level?: number; seed?: number; timeMs?: number }")]
        options: JsValue,
    ) -> Result<JsValue, Failure> {
        Ok(self.finish(move_task(
            Game::from_argument(&game)?.position(),
            &Argument::new("options", options),
            None,
        )?))
    }

    /// The best move, with no chance in it. It is exact in the two presets; elsewhere `plies: true` insists on that.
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
}

impl Engine {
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
