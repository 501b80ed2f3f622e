//! Studies in and out, and the changes that an author makes to them.
#![cfg(not(target_arch = "wasm32"))]

mod edits;
mod errors;
mod properties;
mod reading;
mod reference;
