//! The puzzle of the day.

use super::collection::{Puzzle, Shelf};
use crate::rules::RuleSet;

/// The first so many puzzles of a rule set take turns as the daily one, so puzzles added later
/// change no day's. It is 53 weeks: more than a year, and each puzzle keeps its weekday.
pub(super) const CYCLE: usize = 371;

/// A day of the Gregorian calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date {
    /// Counted from a Monday before the year 0.
    day: u32,
}

impl Date {
    /// Reads `YYYY-MM-DD`. `None` for any other form, or a day that does not exist.
    pub fn parse(text: &str) -> Option<Self> {
        let &[y0, y1, y2, y3, b'-', m0, m1, b'-', d0, d1] = text.trim().as_bytes() else { return None };
        let number = |digits: &[u8]| {
            digits.iter().try_fold(0, |number, &digit| Some(number * 10 + char::from(digit).to_digit(10)?))
        };
        let (year, month, day) = (number(&[y0, y1, y2, y3])?, number(&[m0, m1])?, number(&[d0, d1])?);
        let exists = (1..=12).contains(&month)
            && (1..=first_day(year, month + 1) - first_day(year, month)).contains(&day);
        exists.then(|| Self { day: first_day(year, month) + day - 1 })
    }
}

/// The number of a month's first day. Month 13 is the next January.
fn first_day(year: u32, month: u32) -> u32 {
    // Years that start in March end with their leap day. 400 years are a whole number of weeks.
    let months = (year + 400) * 12 + month - 3;
    let (year, month) = (months / 12, months % 12);
    year * 365 + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + 2
}

/// The puzzle of that day, if the rule set has puzzles.
pub fn daily(date: Date, rules: RuleSet) -> Option<Puzzle> {
    Shelf::of(rules)?.get(date.day as usize % CYCLE)
}
