//! Records as people write them, and what a refusal tells.
#![cfg(not(target_arch = "wasm32"))]

mod errors;
mod properties;
mod score_sheets;
mod sheet;
mod single_moves;
mod spellings;
mod spreadsheets;
mod text_traits;
mod titles;
