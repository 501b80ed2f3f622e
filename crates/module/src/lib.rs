//! Links the exports of `sinapsis` into the wasm module that is shipped.
//!
//! It is a crate of its own because Cargo skips link-time optimisation for a `cdylib` that is also an `rlib`,
//! and because a library must not choose its users' allocator.
#![cfg(target_arch = "wasm32")]

pub use sinapsis::wasm::*;

/// Smaller than the standard library's.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
