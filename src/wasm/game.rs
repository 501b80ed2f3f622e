//! The exported `Game`.

use std::cell::{Cell, RefCell};

use wasm_bindgen::prelude::*;

use super::argument::Argument;
use super::error::Failure;
use super::reader::read_text;
use super::value::{Move, Snapshot, State, to_js};
use crate::notation;
use crate::rules::{self, Relation, RuleSet};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** @internal How one game stands to another. */
export type GameRelation = "same" | "continues" | "precedes" | "differs";
"#;

/// A game under way, or over. Only legal moves get into it.
#[wasm_bindgen]
pub struct Game(RefCell<rules::Game>);

#[wasm_bindgen]
impl Game {
    /// The empty game under the named rule set, `classic` by default.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "string")] rules: JsValue,
    ) -> Result<Self, Failure> {
        let rules = Argument::new("rules", rules).optional(Argument::rules)?;
        Ok(rules::Game::new(rules.unwrap_or(RuleSet::CLASSIC)).into())
    }

    /// Reads a record, or the main line of a study. A rule set named in the text overrides `rules`.
    pub fn parse(
        #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "string")] rules: JsValue,
    ) -> Result<Self, Failure> {
        Ok(read_text(text, rules, Argument::text, notation::read)?.into())
    }

    /// Plays a move, given by its cells or as a record spells it. A refused move changes nothing.
    #[wasm_bindgen(unchecked_return_type = "Move")]
    pub fn play(
        &self,
        #[wasm_bindgen(js_name = "move", unchecked_param_type = "{ from?: Cell; to: Cell } | string")]
        mv: JsValue,
    ) -> Result<JsValue, Failure> {
        let mv = Argument::new("move", mv).written_move()?;
        let played = mv.play(&mut self.0.borrow_mut())?;
        Ok(to_js(&Move::from(played)))
    }

    /// Takes back the last move and returns it, or `null` before the first.
    #[wasm_bindgen(unchecked_return_type = "Move | null")]
    pub fn undo(&self) -> Result<JsValue, Failure> {
        let mv = self.0.borrow_mut().undo();
        Ok(to_js(&mv.map(Move::from)))
    }

    /// @internal The state, with what the front end needs besides.
    #[wasm_bindgen(unchecked_return_type = "Snapshot")]
    pub fn snapshot(&self) -> Result<JsValue, Failure> {
        Ok(to_js(&Snapshot::from(&*self.0.borrow())))
    }

    /// @internal Leaves a copy where the module can pick it up.
    #[wasm_bindgen(js_name = __lend, skip_typescript)]
    pub fn lend(&self) {
        LENT.set(Some(self.0.borrow().clone()));
    }

    /// The game as it stands.
    #[wasm_bindgen(unchecked_return_type = "State")]
    pub fn state(&self) -> Result<JsValue, Failure> {
        Ok(to_js(&State::from(&*self.0.borrow())))
    }

    /// The moves open to the player to move; none once the game is over.
    #[wasm_bindgen(js_name = legalMoves, unchecked_return_type = "Move[]")]
    pub fn legal_moves(&self) -> Result<JsValue, Failure> {
        Ok(to_js(&self.0.borrow().position().legal_moves().map(Move::from).collect::<Vec<_>>()))
    }

    /// The record.
    #[wasm_bindgen(js_name = toString)]
    pub fn record(&self) -> String {
        notation::write(&self.0.borrow())
    }
}

/// @internal How the game of `record` stands to that of `other`. It `continues` if it has further moves.
#[wasm_bindgen(js_name = compareGames, unchecked_return_type = "GameRelation")]
pub fn compare_games(
    #[wasm_bindgen(unchecked_param_type = "string")] record: JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] other: JsValue,
) -> Result<JsValue, Failure> {
    let (game, other) = (Argument::new("record", record).game()?, Argument::new("other", other).game()?);
    Ok(JsValue::from_str(match game.compare(&other) {
        Relation::Same => "same",
        Relation::Continues => "continues",
        Relation::Precedes => "precedes",
        Relation::Differs => "differs",
    }))
}

thread_local! {
    static LENT: Cell<Option<rules::Game>> = const { Cell::new(None) };
}

#[wasm_bindgen]
extern "C" {
    pub(super) type Lender;

    #[wasm_bindgen(catch, method, js_name = __lend)]
    pub(super) fn lend(this: &Lender) -> Result<(), JsValue>;
}

impl Game {
    /// A copy of the game in an argument, or a plain error if that is freed or not a `Game` of this module.
    ///
    /// wasm-bindgen's own conversions either consume the object or throw past Rust's destructors. So the
    /// object is asked to lend itself, which only a live `Game` can do.
    pub(super) fn from_argument(value: &JsValue) -> Result<rules::Game, Failure> {
        LENT.set(None);
        _ = value.unchecked_ref::<Lender>().lend();
        LENT.take().ok_or_else(|| Failure::plain("expected a Game that has not been freed"))
    }
}

impl From<rules::Game> for Game {
    fn from(game: rules::Game) -> Self {
        Self(RefCell::new(game))
    }
}
