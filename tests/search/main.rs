//! The solver, the opponents and the puzzles, against reference values and plain minimax.
#![cfg(not(target_arch = "wasm32"))]

mod advice;
mod book;
mod composed;
mod judging;
mod minimax;
mod node_counts;
mod opponents;
mod positions;
mod puzzles;
mod slicing;
mod values;
