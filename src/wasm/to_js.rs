//! Turns Rust values into plain JavaScript ones. `serde-wasm-bindgen` does the same in a larger download.

use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;

/// A value that can cross to JavaScript. Name its type in the export's `unchecked_return_type`.
pub(super) trait ToJs {
    fn to_js(&self) -> JsValue;
}

/// Implements [`ToJs`] for a struct as its `Tsify` type declares it. Every field must be listed, and one
/// after `..` is flattened.
macro_rules! plain_object {
    ($name:ident { $(..$base:ident,)? $($field:ident),+ $(,)? }) => {
        impl $crate::wasm::to_js::ToJs for $name {
            fn to_js(&self) -> wasm_bindgen::JsValue {
                let Self { $($base,)? $($field),+ } = self;
                let base = None$(.or(Some($base.to_js())))?;
                $crate::wasm::to_js::object(base, &[$((stringify!($field), $field)),+])
            }
        }
    };
}
pub(super) use plain_object;

/// `base`, or else a new object, with `fields` added under their names in camel case.
pub(super) fn object(base: Option<JsValue>, fields: &[(&str, &dyn ToJs)]) -> JsValue {
    let object = base.unwrap_or_else(|| Object::new().into());
    for (name, value) in fields {
        let (mut key, mut previous) = (String::new(), 0);
        for byte in name.bytes() {
            match byte {
                // The end of the `r#` of a raw identifier.
                b'#' => key.clear(),
                b'_' => {}
                _ => key.push(char::from(if previous == b'_' { byte.to_ascii_uppercase() } else { byte })),
            }
            previous = byte;
        }
        // A new object refuses no field.
        _ = Reflect::set(&object, &key.to_js(), &value.to_js());
    }
    object
}

macro_rules! primitives {
    ($($type:ty),+) => {$(
        impl ToJs for $type {
            fn to_js(&self) -> JsValue {
                JsValue::from(*self)
            }
        }
    )+};
}
primitives!(bool, u8, u32, f64, &str);

impl ToJs for String {
    fn to_js(&self) -> JsValue {
        JsValue::from_str(self)
    }
}

/// `None` is `null`.
impl<T: ToJs> ToJs for Option<T> {
    fn to_js(&self) -> JsValue {
        self.as_ref().map_or(JsValue::NULL, T::to_js)
    }
}

impl<T: ToJs> ToJs for [T] {
    fn to_js(&self) -> JsValue {
        let array = Array::new();
        for item in self {
            array.push(&item.to_js());
        }
        array.into()
    }
}

impl<T: ToJs> ToJs for Vec<T> {
    fn to_js(&self) -> JsValue {
        self.as_slice().to_js()
    }
}
