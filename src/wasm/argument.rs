//! Checks what JavaScript passes in. `undefined` and `null` both mean that a value is left out.

use std::ops::RangeInclusive;

use js_sys::{JsString, Reflect};
use wasm_bindgen::prelude::*;

use super::error::Failure;
use super::value::interned;
use crate::notation::{self, Fault};
use crate::rules::{Game, Move, RuleSet};

#[wasm_bindgen]
extern "C" {
    /// Writes a number, a symbol or a big integer as the caller would.
    #[wasm_bindgen(js_name = String)]
    fn primitive_text(value: &JsValue) -> JsString;

    /// Throws on a revoked proxy.
    #[wasm_bindgen(catch, js_namespace = Array, js_name = isArray)]
    fn is_array(value: &JsValue) -> Result<bool, JsValue>;

    /// Throws if a getter does.
    #[wasm_bindgen(catch, js_namespace = Object)]
    fn entries(object: &JsValue) -> Result<JsValue, JsValue>;
}

/// A value from JavaScript, with the name by which an error calls it.
///
/// ```ignore
/// let options = Argument::new("options", options);
/// let grade = options.field("grade")?.optional(|grade| grade.integer(1..=5))?.unwrap_or(1);
/// ```
#[derive(Clone)]
pub(super) struct Argument {
    name: &'static str,
    value: JsValue,
}

impl Argument {
    pub const fn new(name: &'static str, value: JsValue) -> Self {
        Self { name, value }
    }

    /// As it was passed, unchecked.
    pub const fn value(&self) -> &JsValue {
        &self.value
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
        let read = |object: &Self| object.of_object(|object| Reflect::get(object, &interned(name)));
        Ok(Self::new(name, self.optional(read)?.unwrap_or(JsValue::UNDEFINED)))
    }

    /// A string within [`notation::MAX_TEXT_BYTES`].
    pub fn text(&self) -> Result<String, Failure> {
        self.text_within(notation::MAX_TEXT_BYTES, Fault::TooLong)
    }

    /// A string within [`notation::MAX_STUDY_BYTES`].
    pub fn long_text(&self) -> Result<String, Failure> {
        self.text_within(notation::MAX_STUDY_BYTES, Fault::StudyTooLong)
    }

    /// A longer string is not even copied.
    fn text_within(&self, max_bytes: usize, fault: Fault) -> Result<String, Failure> {
        let text = self.value.dyn_ref::<JsString>().ok_or_else(|| self.bad_option("a string"))?;
        let copy = (text.length() as usize <= max_bytes).then(|| text.as_string()).flatten();
        copy.filter(|copy| copy.len() <= max_bytes).ok_or_else(|| notation::Error::from(fault).into())
    }

    /// A move, given by its cells or as a record spells it.
    pub fn written_move(&self) -> Result<WrittenMove, Failure> {
        if self.is_text() {
            Ok(WrittenMove::Text(self.text()?))
        } else if self.is_object() {
            Ok(WrittenMove::Cells(self.field("from")?.optional(Self::text)?, self.field("to")?.text()?))
        } else {
            Err(self.bad_option("a string or { from, to }"))
        }
    }

    /// Plays [`Self::written_move`] in a game that JavaScript cannot reach meanwhile.
    pub fn play(&self, game: &mut Game) -> Result<Move, Failure> {
        self.written_move()?.play(game)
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
        let length = self.length()?;
        if length > max_length {
            return Err(self.bad_option(&format!("an array of at most {max_length} items")));
        }
        (0..length).map(|index| self.item(index)).collect()
    }

    /// The length of an array.
    pub fn length(&self) -> Result<u32, Failure> {
        self.of_array(&interned("length"))?.clamped_integer()
    }

    /// One item of an array. Past its end, the item is left out.
    pub fn item(&self, index: u32) -> Result<Self, Failure> {
        self.of_array(&index.into())
    }

    fn of_array(&self, key: &JsValue) -> Result<Self, Failure> {
        let value = (is_array(&self.value) == Ok(true)).then(|| Reflect::get(&self.value, key).ok());
        Ok(Self::new(self.name, value.flatten().ok_or_else(|| self.bad_option("an array"))?))
    }

    /// The names and values of an object, as an array of pairs. If the object is left out, so is the array.
    pub fn entries(&self) -> Result<Self, Failure> {
        let entries = self.optional(|object| object.of_object(entries))?;
        Ok(Self::new(self.name, entries.unwrap_or(JsValue::UNDEFINED)))
    }

    fn of_object(&self, read: impl Fn(&JsValue) -> Result<JsValue, JsValue>) -> Result<JsValue, Failure> {
        let value = self.is_object().then(|| read(&self.value).ok());
        value.flatten().ok_or_else(|| self.bad_option("an object whose fields can be read"))
    }

    /// Any number, `NaN` included.
    pub fn number(&self) -> Result<f64, Failure> {
        self.value.as_f64().ok_or_else(|| self.bad_option("a number"))
    }

    /// A number that is no byte becomes the largest one, which is outside every limit too.
    pub fn count(&self) -> Result<u8, Failure> {
        let number = self.number()?;
        Ok(if f64::from(number as u8) == number { number as u8 } else { u8::MAX })
    }

    /// How many tiles have one, two and three lines.
    pub fn counts(&self) -> Result<[u8; 3], Failure> {
        let [ones, twos, threes] = &*self.items(3)? else { return Err(self.bad_option("three counts")) };
        Ok([ones.count()?, twos.count()?, threes.count()?])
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

/// A move that has been copied from JavaScript, and not yet tried.
pub(super) enum WrittenMove {
    Text(String),
    Cells(Option<String>, String),
}

impl WrittenMove {
    /// A refused move changes nothing.
    pub fn play(&self, game: &mut Game) -> Result<Move, Failure> {
        Ok(match self {
            Self::Text(text) => notation::play(game, text),
            Self::Cells(from, to) => notation::play_cells(game, from.as_deref(), to),
        }?)
    }
}
