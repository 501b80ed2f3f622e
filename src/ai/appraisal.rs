//! Whether a position would make a puzzle.

use super::level::{Sight, look_ahead};
use super::perfect::{self, Aim};
use crate::rules::{Move, Position};
use crate::solver::{Draft, Outcome, Search, Task};

/// Where exact lengths are dear, an ending within so many tiles is still found.
const SHORT: u32 = 11;

/// A position judged as a puzzle for the player to move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Appraisal {
    /// Whether they win.
    pub result: Outcome,
    /// The exact length of the game, where that is cheap or was asked for.
    pub plies: Option<u32>,
    /// The moves proven to win so far.
    pub winning: Vec<Move>,
    /// Whether exactly one move wins; `None` while that is unproven.
    pub unique: Option<bool>,
}

/// Finds every winning move of `position`. `search.plies` insists on the exact length, however dear.
pub fn appraise(position: &Position, search: Search) -> Task<Appraisal> {
    let position = *position;
    Task::new(search, Appraisal::default(), move |oracle, draft: Draft<Appraisal>| async move {
        let mut moves = perfect::candidates(&position, None);
        // A short win goes first, since on a large board another move may take all the time.
        if let Sight::Win(key, plies) = look_ahead(&oracle, &position, moves.clone(), SHORT, &|_| {}).await {
            *draft.edit() =
                Appraisal { result: Outcome::Win, plies: Some(plies), winning: vec![key], unique: None };
            moves.retain(|&step| step != key);
        }
        for step in moves {
            if !oracle.wins(&position.after(step)).await {
                let mut appraisal = draft.edit();
                appraisal.result = Outcome::Win;
                appraisal.winning.push(step);
                appraisal.unique = (appraisal.winning.len() > 1).then_some(false);
            }
        }
        let winners = draft.edit().winning.len();
        draft.edit().result = Outcome::proven(winners > 0);
        draft.edit().unique = Some(winners == 1);
        let most = if search.plies || Aim::Teach.measures(&position) { u32::MAX } else { SHORT };
        let plies = oracle.length(&position, winners > 0, most).await;
        draft.edit().plies = plies;
    })
}
