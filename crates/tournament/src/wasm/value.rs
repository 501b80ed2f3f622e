//! Values on their way between JavaScript and Rust. No argument, of whatever type, can trap the module.

use js_sys::{Array, Reflect};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use crate::{Error, MAX_PLAYERS};

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        // A new error refuses no field.
        _ = Reflect::set(&thrown, &"code".into(), &error.code().into());
        thrown.into()
    }
}

/// `value` as a number, a text, a truth value or a name. `expected` says what it should have been.
pub fn read<T: DeserializeOwned>(value: JsValue, expected: &str) -> Result<T, Error> {
    let is_simple = !value.is_object();
    let read = is_simple.then(|| serde_wasm_bindgen::from_value(value).ok());
    read.flatten().ok_or_else(|| Error::bad_option(format!("expected {expected}")))
}

pub fn field(object: &JsValue, name: &str) -> Result<JsValue, Error> {
    Reflect::get(object, &name.into())
        .map_err(|_| Error::bad_option(format!("expected an object with `{name}`")))
}

/// The items of an array with no more of them than there can be players.
pub fn items(value: &JsValue, expected: &str) -> Result<Vec<JsValue>, Error> {
    let array: &Array = value.dyn_ref().ok_or_else(|| Error::bad_option(format!("expected {expected}")))?;
    if array.length() as usize > MAX_PLAYERS {
        return Err(Error::TooLong(MAX_PLAYERS, "players"));
    }
    Ok(array.to_vec())
}

/// A plain object, with `null` for what is missing.
pub fn plain(value: &impl Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_or(JsValue::NULL)
}
