//! The plain objects that proofs and explanations cross as.
