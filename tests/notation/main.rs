//! Records as people write them, and what a refusal tells.
#![cfg(not(target_arch = "wasm32"))]

mod properties;
mod refusals;
mod single_moves;
mod spellings;
