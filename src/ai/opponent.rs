//! An opponent's move.

use fastrand::Rng;

use super::instinct::ranked_moves;
use super::level::Level;
use super::lookahead::{Horizon, look_ahead};
use super::perfect::{self, Goal};
use super::style::Style;
use crate::rules::{Illegal, Move, Position, RuleSet};
use crate::solver::{Search, Task};

/// Leaves a tenth of the promised second for set-up and for the answer to travel.
const DEFAULT_TIME_MS: f64 = 900.0;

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
    choose_styled_move(position, level, None, seed, time_ms)
}

/// As [`choose_move`], for an opponent that may have a style. Level 6 has none.
#[doc(hidden)]
pub fn choose_styled_move(
    position: &Position,
    level: Level,
    style: Option<Style>,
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
        ranked_moves(&position, level.care(), style, &mut rng)
    };
    // A sight of 6.5 tiles is one of 6 on half of the turns, and of 7 on the rest.
    let horizon = (rng.f64() >= level.insight()).then(|| (level.sight() + rng.f64()) as u32);
    // Every first tile of Faísca loses, and far beyond any sight. Reading the book to learn that takes long.
    let is_blind = level != Level::PERFECT && position == Position::new(RuleSet::FAISCA);
    let horizon = if is_blind { Some(0) } else { horizon };
    let goal = if style.is_some() && level != Level::PERFECT { Goal::AnyWin } else { Goal::Play };
    let first = *moves.first().ok_or(Illegal::GameOver)?;
    Ok(Task::new(Search { time_ms, ..Search::UNLIMITED }, first, move |oracle, partial| async move {
        let propose = |mv| *partial.edit() = mv;
        match horizon {
            Some(plies) => drop(look_ahead(&oracle, &position, moves, Horizon::human(plies), &propose).await),
            None => {
                let on_update = |advice: super::Advice| advice.step.into_iter().for_each(propose);
                perfect::best_move(&oracle, &position, moves, goal, &on_update).await;
            }
        }
    }))
}
