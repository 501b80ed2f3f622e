//! Links the exports of `sinapsis` into the wasm module that is shipped.
//!
//! It is a crate of its own because Cargo skips link-time optimisation for a `cdylib` that is also an `rlib`,
//! and because a library must not choose its users' panic hook.
#![cfg(target_arch = "wasm32")]

pub use sinapsis::wasm::*;
use wasm_bindgen::prelude::wasm_bindgen;

/// Without a hook a panic only traps, and its message is lost.
#[wasm_bindgen(start, skip_typescript)]
fn log_panics() {
    console_error_panic_hook::set_once();
}
