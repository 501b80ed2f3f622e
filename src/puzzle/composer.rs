//! The search for a new problem of a given length and theme.
