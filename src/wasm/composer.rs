//! The exported search for a new problem.
