//! A puzzle's own rating.

/// The rating of a win in `plies` tiles with a `grade` from 1 to 5. A position that is not in the collection
/// has no grade, and takes the usual one for its length.
pub fn rate_puzzle(plies: u32, grade: Option<u8>) -> u32 {
    let grade = grade.map_or((plies / 2).clamp(1, 5), u32::from);
    plies.saturating_add(grade + 2).saturating_mul(100)
}
