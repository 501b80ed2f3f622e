//! Calendar dates.

use std::fmt;
use std::str::FromStr;

use crate::notation::ParseError;

/// A day of the Gregorian calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date {
    /// Counted from a Monday before the year 0.
    pub(super) day: u32,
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

impl FromStr for Date {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::parse(text).ok_or(ParseError { expected: "a date that exists, as YYYY-MM-DD" })
    }
}

/// `YYYY-MM-DD`.
impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // No year has more than 366 days, so this estimate is never late.
        let mut year = (self.day - first_day(0, 1)) / 366;
        while first_day(year + 1, 1) <= self.day {
            year += 1;
        }
        let month = (1..=12).rfind(|&month| first_day(year, month) <= self.day).unwrap_or(1);
        f.pad(&format!("{year:04}-{month:02}-{:02}", self.day - first_day(year, month) + 1))
    }
}

/// The number of a month's first day. Month 13 is the next January.
fn first_day(year: u32, month: u32) -> u32 {
    // Years that start in March end with their leap day. 400 years are a whole number of weeks.
    let months = (year + 400) * 12 + month - 3;
    let (year, month) = (months / 12, months % 12);
    year * 365 + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + 2
}
