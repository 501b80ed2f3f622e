//! The smallest proof of who wins.
