//! Whether a position would make a puzzle.

use super::lookahead::{Horizon, Lookahead, look_ahead};
use super::perfect::{self, Goal};
use crate::rules::{Move, Position};
use crate::solver::{Outcome, PartialResult, Search, Task};

/// Where exact lengths are expensive, an ending within this many tiles is still found.
const SHORT_ENDING_PLIES: u32 = 11;

/// A position judged as a puzzle for the player to move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Appraisal {
    /// Whether they win.
    pub result: Outcome,
    /// The exact length of the game, on the terms of [`Advice::plies`](super::Advice::plies).
    pub plies: Option<u32>,
    /// The moves proven to win so far.
    pub winning: Vec<Move>,
    /// Whether exactly one move wins; `None` while that is unproven.
    pub unique: Option<bool>,
    /// They have no win in this many tiles or fewer, whatever else is unproven.
    pub no_win_within: u32,
    /// The moves that have yet to be proven to win or to lose.
    pub open_moves: u32,
}

/// Finds every winning move of `position`. `search.plies` insists on the exact length, whatever it costs.
pub fn appraise(position: &Position, search: Search) -> Task<Appraisal> {
    let position = *position;
    Task::new(search, Appraisal::default(), move |oracle, partial: PartialResult<Appraisal>| async move {
        let mut moves = perfect::ordered_moves(&position, None);
        partial.edit().open_moves = moves.len() as u32;
        // A short win goes first, since on a large board another move may take all the time.
        for horizon in (1..=SHORT_ENDING_PLIES).step_by(2) {
            let found = look_ahead(&oracle, &position, moves.clone(), Horizon::full(horizon), &|_| {}).await;
            let mut appraisal = partial.edit();
            if let Lookahead::Win(winner, plies) = found {
                (appraisal.result, appraisal.plies, appraisal.winning) =
                    (Outcome::Win, Some(plies), vec![winner]);
                appraisal.open_moves -= 1;
                moves.retain(|&mv| mv != winner);
                break;
            }
            appraisal.no_win_within = horizon;
        }
        for mv in moves {
            if oracle.move_wins(&position, mv).await {
                let mut appraisal = partial.edit();
                appraisal.result = Outcome::Win;
                appraisal.winning.push(mv);
                appraisal.unique = (appraisal.winning.len() > 1).then_some(false);
            }
            partial.edit().open_moves -= 1;
        }
        let winners = partial.edit().winning.len();
        partial.edit().result = Outcome::proven(winners > 0);
        partial.edit().unique = Some(winners == 1);
        let max_plies =
            if search.plies || Goal::Hint.wants_length(&position) { u32::MAX } else { SHORT_ENDING_PLIES };
        let plies = oracle.length(&position, winners > 0, max_plies).await;
        partial.edit().plies = plies;
    })
}
