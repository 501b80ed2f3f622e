//! The exported limits and names of rule sets.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::argument::Argument;
use super::error::Failure;
use super::value::to_js;
use crate::notation::{self, Fault};
use crate::rules::{Cell, InvalidRules, RuleSet, Supply, Tiles};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** @internal What a rule set is made of. */
export interface RuleParts {
  columns: number;
  rows: number;
  /** One pile for both players, and not a hand each. */
  shared: boolean;
  tiles: Tiles;
}
"#;

/// @internal What a rule set may be.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct RuleLimits {
    min_side: u8,
    max_side: u8,
    /// Of one length, in the pile or in one hand.
    max_tiles: u8,
    /// The rule sets that have names of their own, the default first.
    presets: Vec<String>,
}

/// @internal The limits of rule sets.
#[wasm_bindgen(js_name = ruleLimits, unchecked_return_type = "RuleLimits")]
pub fn rule_limits() -> Result<JsValue, Failure> {
    Ok(to_js(&RuleLimits {
        min_side: RuleSet::MIN_SIDE,
        max_side: Cell::MAX_SIDE,
        max_tiles: Tiles::MAX_COUNT,
        presets: RuleSet::PRESETS.iter().map(|&rules| notation::name(rules)).collect(),
    }))
}

/// @internal The name under which a rule set is written, or else `unknown-rules` with a `reason`.
#[wasm_bindgen(js_name = ruleSetName)]
pub fn rule_set_name(
    #[wasm_bindgen(unchecked_param_type = "RuleParts")] parts: JsValue,
) -> Result<String, Failure> {
    let parts = Argument::new("parts", parts);
    let (columns, rows) = (parts.field("columns")?.count()?, parts.field("rows")?.count()?);
    let supply = if parts.field("shared")?.boolean()? { Supply::Shared } else { Supply::Each };
    let rules = RuleSet::from_parts(columns, rows, supply, parts.field("tiles")?.counts()?);
    rules.map(notation::name).map_err(|invalid| {
        let reason = match invalid {
            InvalidRules::OutsideLimits => "outside-limits",
            InvalidRules::NoTiles => "no-tiles",
            InvalidRules::NoTileFits => "no-tile-fits",
        };
        Failure::from(notation::Error::from(Fault::UnknownRules)).with("reason", reason.into())
    })
}
