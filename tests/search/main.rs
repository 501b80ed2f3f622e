//! The solver, the opponents and the puzzles, against reference values and plain minimax.
#![cfg(not(target_arch = "wasm32"))]

mod book;
mod effort;
mod judging;
mod minimax;
mod opponents;
mod positions;
mod puzzles;
mod slicing;
mod teaching;
mod values;
