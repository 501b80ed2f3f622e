//! The six opponents.

use std::fmt;
use std::str::FromStr;

use fastrand::Rng;

use super::lookahead::look_ahead;
use super::perfect::{self, Goal};
use crate::notation::ParseError;
use crate::rules::{Illegal, Move, Position, RuleSet};
use crate::solver::{Search, Task};

/// The tiles that levels 1 to 5 see ahead, their own move among them.
const HORIZONS: [u32; 5] = [0, 2, 4, 7, 10];
/// Leaves a tenth of the promised second for set-up and for the answer to travel.
const DEFAULT_TIME_MS: f64 = 900.0;

/// An opponent's strength, from 1 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

impl Level {
    /// Level 6, which sees to the end.
    pub const PERFECT: Self = Self(6);

    /// `None` outside 1 to 6.
    pub const fn new(number: u8) -> Option<Self> {
        if matches!(number, 1..=6) { Some(Self(number)) } else { None }
    }

    /// How many tiles ahead it sees, or `None` if it sees to the end.
    pub fn horizon(self) -> Option<u32> {
        HORIZONS.get(usize::from(self.0) - 1).copied()
    }
}

impl FromStr for Level {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        text.trim().parse().ok().and_then(Self::new).ok_or(ParseError { expected: "a level from 1 to 6" })
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The move of an opponent. It depends only on the position, level and seed, unless time runs out.
/// With no `time_ms`, level 6 finishes its proof on the presets, and all else takes under a second,
/// a composed position included.
///
/// # Errors
/// [`Illegal::GameOver`] if there is no move to make.
pub fn choose_move(
    position: &Position,
    level: Level,
    seed: u32,
    time_ms: Option<f64>,
) -> Result<Task<Move>, Illegal> {
    let position = *position;
    let has_no_limit =
        level == Level::PERFECT && RuleSet::PRESETS.contains(&position.rules()) && !position.is_composed();
    let time_ms = time_ms.unwrap_or(if has_no_limit { f64::INFINITY } else { DEFAULT_TIME_MS });
    // The position is mixed in so that one seed for a whole game does not repeat one choice.
    let mut rng = Rng::with_seed(u64::from(seed) << 32 ^ position.empty_cells().bits());
    let moves = if level == Level::PERFECT {
        perfect::ordered_moves(&position, Some(&mut rng))
    } else {
        let mut moves: Vec<Move> = position.legal_moves().collect();
        // `Rng::shuffle` draws a `usize`, which would give other games on 32 and 64 bits.
        (1..moves.len()).for_each(|last| moves.swap(last, rng.u32(..=last as u32) as usize));
        moves
    };
    let first = *moves.first().ok_or(Illegal::GameOver)?;
    Ok(Task::new(Search { time_ms, ..Search::UNLIMITED }, first, move |oracle, partial| async move {
        let propose = |mv| *partial.edit() = mv;
        match level.horizon() {
            Some(horizon) => drop(look_ahead(&oracle, &position, moves, horizon, &propose).await),
            None => {
                let on_update = |advice: super::Advice| advice.step.into_iter().for_each(propose);
                perfect::best_move(&oracle, &position, moves, Goal::Play, &on_update).await;
            }
        }
    }))
}
