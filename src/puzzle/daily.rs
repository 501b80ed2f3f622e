//! The puzzle of the day.

use super::collection::{Collection, Puzzle};
use super::date::Date;
use super::schedule::DAILY_CYCLE;
use crate::rules::RuleSet;

/// The puzzle of that day, if the rule set has puzzles.
pub fn daily(date: Date, rules: RuleSet) -> Option<Puzzle> {
    Collection::of(rules)?.get(date.day as usize % DAILY_CYCLE)
}
