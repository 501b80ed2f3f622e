//! The six opponents.

use fastrand::Rng;

use super::perfect::{self, Aim};
use crate::rules::{Illegal, Move, Position, RuleSet};
use crate::solver::{Oracle, Search, Task};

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

/// The move of an opponent. It depends only on the position, level and seed, unless time runs out.
/// With no `time_ms`, level 6 finishes its proof on the presets, and all else takes under a second.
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
    let unhurried = level == Level::PERFECT && RuleSet::PRESETS.contains(&position.rules());
    let time_ms = time_ms.unwrap_or(if unhurried { f64::INFINITY } else { DEFAULT_TIME_MS });
    // The position is mixed in so that one seed for a whole game does not repeat one choice.
    let mut lot = Rng::with_seed(u64::from(seed) << 32 ^ position.empty().bits());
    let moves = if level == Level::PERFECT {
        perfect::candidates(&position, Some(&mut lot))
    } else {
        let mut moves: Vec<Move> = position.legal_moves().collect();
        // `Rng::shuffle` draws a `usize`, which would give other games on 32 and 64 bits.
        (1..moves.len()).for_each(|last| moves.swap(last, lot.u32(..=last as u32) as usize));
        moves
    };
    let first = *moves.first().ok_or(Illegal::GameOver)?;
    Ok(Task::new(Search { time_ms, ..Search::UNLIMITED }, first, move |oracle, draft| async move {
        let propose = |step| *draft.edit() = step;
        match level.horizon() {
            Some(horizon) => drop(look_ahead(&oracle, &position, moves, horizon, &propose).await),
            None => {
                let show = |advice: super::Advice| advice.step.into_iter().for_each(propose);
                perfect::best(&oracle, &position, moves, Aim::Play, &show).await;
            }
        }
    }))
}

/// What shows within a horizon.
pub(super) enum Sight {
    /// The quickest win, and its length.
    Win(Move, u32),
    /// Every move loses. These last longest, so many tiles.
    Loss(Vec<Move>, u32),
    /// Moves that do not lose within the horizon: all of them if it is odd, or else the first.
    Open(Vec<Move>),
}

/// Looks one tile further at a time, and proposes the first of `moves` that still looks best.
pub(super) async fn look_ahead(
    oracle: &Oracle,
    position: &Position,
    mut moves: Vec<Move>,
    horizon: u32,
    propose: &dyn Fn(Move),
) -> Sight {
    for plies in 1..=horizon {
        let mut safe = Vec::new();
        for &step in &moves {
            if oracle.holds(&position.after(step), plies - 1).await {
                continue;
            }
            if safe.is_empty() {
                propose(step);
            }
            if plies % 2 == 1 {
                return Sight::Win(step, plies);
            }
            safe.push(step);
            if plies == horizon {
                break;
            }
        }
        if plies % 2 == 0 {
            if safe.is_empty() {
                return Sight::Loss(moves, plies);
            }
            moves = safe;
        }
    }
    Sight::Open(moves)
}
