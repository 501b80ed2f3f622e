//! The exported search for a composed problem.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;

use super::argument::Argument;
use super::engine::Engine;
use super::error::Failure;
use super::host;
use crate::notation::{self, Study};
use crate::puzzle::{Composer, InvalidRequest, ProblemRequest, Theme};
use crate::rules::{GameTree, Glyph};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** @internal The problem that a `ProblemSearch` looks for. */
export interface ProblemRequest {
  rules: string;
  /** The exact length of the win: odd, and at most 15. */
  plies: number;
  theme: Theme | null;
  seed: number;
}
"#;

/// An author is waiting, and what is not found by then seldom exists.
const TIME_MS: f64 = 5_000.0;

/// @internal A search for a composed problem, which runs in slices and gives up after five seconds in them.
#[wasm_bindgen]
pub struct ProblemSearch {
    engine: Engine,
    composer: RefCell<Composer>,
}

#[wasm_bindgen]
impl ProblemSearch {
    /// Searches nothing yet. A request that no problem can meet is `bad-option`, with a `reason`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "ProblemRequest")] request: JsValue,
    ) -> Result<Self, Failure> {
        let request = Argument::new("request", request);
        let (plies, theme) = (request.field("plies")?, request.field("theme")?);
        let read_theme = |theme: &Argument| {
            Theme::from_name(&theme.text()?).ok_or_else(|| theme.bad_option("the name of a theme"))
        };
        let request = ProblemRequest {
            rules: request.field("rules")?.rules()?,
            plies: plies.clamped_integer()?,
            theme: theme.optional(read_theme)?,
            seed: request.field("seed")?.integer(0..=u32::MAX)?,
        };
        let composer = Composer::new(request, TIME_MS).map_err(|invalid| {
            let reason = match invalid {
                InvalidRequest::Length(_) => "length",
                InvalidRequest::NeedsTwoHands => "needs-two-hands",
                InvalidRequest::NeedsLongerWin => "needs-longer-win",
            };
            Failure::coded("bad-option", &invalid.to_string(), None).with("reason", reason.into())
        })?;
        Ok(Self { engine: Engine::new(), composer: RefCell::new(composer) })
    }

    /// Searches for about `sliceMs`. True once it has found a problem or given up.
    pub fn step(
        &self,
        #[wasm_bindgen(js_name = sliceMs, unchecked_param_type = "number")] slice_ms: JsValue,
    ) -> Result<bool, Failure> {
        let slice_ms = Argument::new("sliceMs", slice_ms).milliseconds()?;
        Ok(self.engine.with_table(|table| self.composer.borrow_mut().step(table, &host::now, slice_ms)))
    }

    /// The problem as a study, with best play as its main line, or `null` while none is found.
    #[wasm_bindgen(unchecked_return_type = "string | null")]
    pub fn answer(&self) -> Result<JsValue, Failure> {
        let Some(mut tree) = self.composer.borrow().solution().map(GameTree::new) else {
            return Ok(JsValue::NULL);
        };
        if let Some(key) = tree.notes_mut(&vec![0].into()) {
            key.glyph = Some(Glyph::Good);
        }
        Ok(notation::write_studies(&[Study { tags: Vec::new(), tree }])?.into())
    }
}
