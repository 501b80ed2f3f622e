//! An opponent's strength, and what it gives: sight, care, and turns of perfect play.

use std::fmt;
use std::str::FromStr;

use super::lookahead::Horizon;
use crate::notation::ParseError;

/// The parts of one whole level.
const STEPS: u16 = 1000;
/// At each whole level, the tiles seen along a forcing line, the level's own move among them.
const SIGHT: [f64; 6] = [0.0, 2.0, 5.0, 8.0, 10.0, 10.0];
/// At each whole level, how much the rules of thumb weigh against chance.
const CARE: [f64; 6] = [0.0, 0.1, 0.7, 0.85, 1.0, 1.0];
/// At each whole level, the share of turns in which it sees to the end.
const INSIGHT: [f64; 6] = [0.0, 0.0, 0.0, 0.0, 0.0, 1.0];

/// An opponent's strength: any number from 1 to 6, kept to three decimals. A higher one is stronger.
///
/// ```
/// use sinapsis::ai::Level;
///
/// let level: Level = "5.4".parse()?;
/// assert!(Level::new(5) < Some(level) && level < Level::PERFECT);
/// assert_eq!(Level::try_from(5.4), Ok(level));
/// # Ok::<(), sinapsis::notation::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u16);

impl Level {
    /// Level 6, which sees to the end.
    pub const PERFECT: Self = Self(6 * STEPS);

    /// A whole level, or `None` outside 1 to 6.
    pub const fn new(number: u8) -> Option<Self> {
        if matches!(number, 1..=6) { Some(Self(number as u16 * STEPS)) } else { None }
    }

    /// How many tiles ahead it sees on every turn and along every line, or `None` if it sees to the end.
    pub fn horizon(self) -> Option<u32> {
        (self != Self::PERFECT).then(|| Horizon::human(self.sight() as u32).quiet)
    }

    pub(super) fn sight(self) -> f64 {
        self.interpolate(SIGHT)
    }

    pub(super) fn care(self) -> f64 {
        self.interpolate(CARE)
    }

    pub(super) fn insight(self) -> f64 {
        self.interpolate(INSIGHT)
    }

    fn interpolate(self, values: [f64; 6]) -> f64 {
        let below = usize::from(self.0 / STEPS) - 1;
        let (low, high) = (values[below], values[(below + 1).min(5)]);
        low + (high - low) * f64::from(self.0 % STEPS) / f64::from(STEPS)
    }
}

const NOT_A_LEVEL: ParseError = ParseError { expected: "a level from 1 to 6" };

impl TryFrom<f64> for Level {
    type Error = ParseError;

    fn try_from(number: f64) -> Result<Self, ParseError> {
        let steps = (number * f64::from(STEPS)).round() as u16;
        (1.0..=6.0).contains(&number).then_some(Self(steps)).ok_or(NOT_A_LEVEL)
    }
}

impl FromStr for Level {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        text.trim().parse::<f64>().map_err(|_| NOT_A_LEVEL)?.try_into()
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f64::from(self.0) / f64::from(STEPS)).fmt(f)
    }
}
