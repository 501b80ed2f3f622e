//! Looks at what the exports return as JavaScript would.

use js_sys::{Array, JSON, Reflect};
use sinapsis::wasm::Game;
use wasm_bindgen::{JsCast, JsValue};

pub fn parse(text: &str) -> Game {
    Game::parse(text.into(), JsValue::UNDEFINED).unwrap()
}

pub fn json(value: &JsValue) -> String {
    JSON::stringify(value).unwrap().into()
}

/// The named fields of `value`, as a JSON array. One that is missing fails, rather than pass for `null`.
pub fn fields(value: &JsValue, names: &str) -> String {
    let field = |name: &str| Reflect::get(value, &name.into()).ok().filter(|field| !field.is_undefined());
    json(&names.split(' ').map(|name| field(name).expect(name)).collect::<Array>())
}

pub fn thrown<T>(result: Result<T, impl Into<JsValue>>) -> JsValue {
    let error = result.err().expect("an error").into();
    assert!(error.is_instance_of::<js_sys::Error>());
    error
}
