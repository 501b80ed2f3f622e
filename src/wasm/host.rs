//! The clock and chance, from the globals that windows, workers and Node all have.

use wasm_bindgen::prelude::*;
use web_sys::{Crypto, Performance};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: Performance;

    #[wasm_bindgen(thread_local_v2, js_name = crypto)]
    static CRYPTO: Option<Crypto>;
}

/// Milliseconds since some fixed moment. It never runs backwards.
pub(super) fn now() -> f64 {
    PERFORMANCE.with(Performance::now)
}

/// A seed for a caller who gave none.
pub(super) fn random_seed() -> u32 {
    let mut bytes = [0; 4];
    let fill = |crypto: &Option<Crypto>| crypto.as_ref()?.get_random_values_with_u8_array(&mut bytes).ok();
    match CRYPTO.with(fill) {
        Some(_) => u32::from_le_bytes(bytes),
        None => (js_sys::Math::random() * f64::from(u32::MAX)) as u32,
    }
}
