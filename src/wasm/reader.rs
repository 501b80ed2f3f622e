//! Reading the `text` and `rules` arguments that records and studies share.

use wasm_bindgen::prelude::*;

use super::argument::Argument;
use super::error::Failure;
use crate::notation::Error;
use crate::rules::RuleSet;

/// What `read` makes of the arguments `text` and `rules`. Every error has a `span`.
pub(super) fn read_text<T>(
    text: JsValue,
    rules: JsValue,
    copy: fn(&Argument) -> Result<String, Failure>,
    read: fn(&str, Option<RuleSet>) -> Result<T, Error>,
) -> Result<T, Failure> {
    let no_span = |failure: Failure| failure.with("span", JsValue::NULL);
    let text = copy(&Argument::new("text", text)).map_err(no_span)?;
    let rules = Argument::new("rules", rules).optional(Argument::rules).map_err(no_span)?;
    read(&text, rules).map_err(|error| Failure::in_text(error, &text))
}
