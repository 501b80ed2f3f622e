//! Counts of move sequences, to compare with other implementations.

use super::Position;

/// The number of sequences of exactly `depth` legal moves from `position`.
///
/// ```
/// use sinapsis::rules::{Position, RuleSet, perft};
///
/// assert_eq!(perft(&Position::new(RuleSet::FAISCA), 2), 1532);
/// ```
pub fn perft(position: &Position, depth: u32) -> u64 {
    match depth {
        0 => 1,
        1 => position.legal_moves().count() as u64,
        _ => position.legal_moves().map(|mv| perft(&position.after(mv), depth - 1)).sum(),
    }
}
