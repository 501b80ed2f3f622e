//! Sinapsis, Pierre Berloquin's game of arrow tiles, and its 6×5 form Faísca.
//!
//! Each module uses only those listed before it: [`rules`], [`notation`], [`solver`], [`ai`], [`puzzle`].
//! The clock and the seed are always passed in, so everything here is deterministic.

pub mod ai;
pub mod notation;
pub mod puzzle;
pub mod rules;
pub mod solver;
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod wasm;
