//! The exported edits of a tree of moves.
