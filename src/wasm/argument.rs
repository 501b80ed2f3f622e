//! Checks what JavaScript passes in. `undefined` and `null` both mean that a value is left out.

use std::ops::RangeInclusive;

use js_sys::{JsString, Reflect};
use wasm_bindgen::prelude::*;

use super::error::Failure;
use crate::notation::{self, Fault};
use crate::rules::{Game, RuleSet};

#[wasm_bindgen]
extern "C" {
    /// Spares the module Rust's own formatting of floats.
    #[wasm_bindgen(js_name = String)]
    fn primitive_text(value: &JsValue) -> JsString;

    /// Throws on a revoked proxy.
    #[wasm_bindgen(catch, js_namespace = Array, js_name = isArray)]
    fn is_array(value: &JsValue) -> Result<bool, JsValue>;
}

/// A value from JavaScript, with the name by which an error calls it.
///
/// ```ignore
/// let options = Argument::new("options", options);
/// let level = options.field("level")?.optional(|level| level.integer(1..=6))?.unwrap_or(6);
/// ```
pub(super) struct Argument {
    name: &'static str,
    value: JsValue,
}

impl Argument {
    pub const fn new(name: &'static str, value: JsValue) -> Self {
        Self { name, value }
    }

    pub fn is_absent(&self) -> bool {
        self.value.is_null_or_undefined()
    }

    pub fn is_text(&self) -> bool {
        self.value.is_string()
    }

    pub fn is_object(&self) -> bool {
        self.value.is_object() && is_array(&self.value).is_ok_and(|is_array| !is_array)
    }

    /// `None` if it is left out, or else what `read` makes of it.
    pub fn optional<T>(&self, read: impl FnOnce(&Self) -> Result<T, Failure>) -> Result<Option<T>, Failure> {
        (!self.is_absent()).then(|| read(self)).transpose()
    }

    /// A field of an object. If the object is left out, so are its fields.
    pub fn field(&self, name: &'static str) -> Result<Self, Failure> {
        let read = |object: &Self| {
            let value = object.is_object().then(|| Reflect::get(&object.value, &name.into()).ok());
            value.flatten().ok_or_else(|| object.bad_option("an object whose fields can be read"))
        };
        Ok(Self::new(name, self.optional(read)?.unwrap_or(JsValue::UNDEFINED)))
    }

    /// A string within [`notation::MAX_TEXT_BYTES`]. A longer one is not even copied.
    pub fn text(&self) -> Result<String, Failure> {
        let text = self.value.dyn_ref::<JsString>().ok_or_else(|| self.bad_option("a string"))?;
        let copy = (text.length() as usize <= notation::MAX_TEXT_BYTES).then(|| text.as_string()).flatten();
        copy.filter(|copy| copy.len() <= notation::MAX_TEXT_BYTES)
            .ok_or_else(|| notation::Error::from(Fault::TooLong).into())
    }

    /// The name of a rule set.
    pub fn rules(&self) -> Result<RuleSet, Failure> {
        Ok(notation::rule_set(&self.text()?)?)
    }

    /// A record, of `classic` unless it names a rule set.
    pub fn game(&self) -> Result<Game, Failure> {
        Ok(notation::read(&self.text()?, None)?)
    }

    /// The items of an array that has at most `max_length`. An error calls each by the array's name.
    pub fn items(&self, max_length: u32) -> Result<Vec<Self>, Failure> {
        let bad_option = || self.bad_option(&format!("an array of at most {max_length} items"));
        let get = |key: JsValue| Reflect::get(&self.value, &key).map_err(|_| bad_option());
        if is_array(&self.value) != Ok(true) {
            return Err(bad_option());
        }
        let length = get("length".into())?.as_f64().filter(|&length| length <= f64::from(max_length));
        let mut items = Vec::new();
        for index in 0..length.ok_or_else(bad_option)? as u32 {
            items.push(Self::new(self.name, get(index.into())?));
        }
        Ok(items)
    }

    /// Any number, `NaN` included.
    pub fn number(&self) -> Result<f64, Failure> {
        self.value.as_f64().ok_or_else(|| self.bad_option("a number"))
    }

    /// A whole number or an infinity, brought within the range of a `u32`.
    pub fn clamped_integer(&self) -> Result<u32, Failure> {
        let whole = self.value.as_f64().filter(|&number| number.trunc() == number);
        whole.map(|number| number as u32).ok_or_else(|| self.bad_option("a whole number"))
    }

    pub fn integer(&self, range: RangeInclusive<u32>) -> Result<u32, Failure> {
        let whole = self.value.as_f64().filter(|&number| f64::from(number as u32) == number);
        whole.map(|number| number as u32).filter(|number| range.contains(number)).ok_or_else(|| {
            self.bad_option(&format!("a whole number from {} to {}", range.start(), range.end()))
        })
    }

    /// A number from 0 up, `Infinity` included.
    pub fn milliseconds(&self) -> Result<f64, Failure> {
        self.value
            .as_f64()
            .filter(|&number| number >= 0.0)
            .ok_or_else(|| self.bad_option("a number from 0 up"))
    }

    pub fn boolean(&self) -> Result<bool, Failure> {
        self.value.as_bool().ok_or_else(|| self.bad_option("true or false"))
    }

    /// A `bad-option` error: this must be `wanted`, and is not.
    pub fn bad_option(&self, wanted: &str) -> Failure {
        // Turning an object into text would run the caller's code.
        let text = if self.value.is_object() || self.value.is_function() {
            self.value.js_typeof()
        } else {
            primitive_text(&self.value).slice(0, 80).into()
        };
        let text = text.as_string().unwrap_or_default();
        let quote = if self.is_text() { "\"" } else { "" };
        let message = format!("{} must be {wanted}; got {quote}{text}{quote}", self.name);
        Failure::coded("bad-option", &message, Some(&text))
    }
}
