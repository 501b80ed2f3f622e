//! Proofs, reasons and composed problems, against a plain search.
#![cfg(not(target_arch = "wasm32"))]

mod limits;
mod plain;
mod positions;
mod problems;
mod reasons;
mod smallest;
mod takeaways;
