//! The stages of finishing a win. `generators/strategy` uses them too.

use sinapsis::rules::RuleSet;

/// The tiles placed at each stage, and the length of its quickest win, or 0 for any.
pub fn of(rules: RuleSet) -> [(u32, u32); 7] {
    if rules == RuleSet::CLASSIC {
        [(9, 3), (8, 5), (6, 7), (4, 9), (3, 9), (2, 11), (0, 0)]
    } else {
        [(22, 3), (20, 5), (18, 7), (16, 9), (12, 13), (7, 0), (1, 0)]
    }
}
