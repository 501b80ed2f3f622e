//! The rules, against reference counts and against a model too plain to be wrong.
#![cfg(not(target_arch = "wasm32"))]

mod counts;
mod model;
mod properties;
mod random;
mod rule_sets;
mod setups;
mod trees;
