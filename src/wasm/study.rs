//! The exported studies.
