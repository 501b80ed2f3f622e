//! The plain objects that explanations cross as.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::answer::ToJs;
use super::value::{Cell, Move, Player, to_js};
use crate::{ai, rules};

/// @internal Who wins a position, and why.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub(super) struct Explanation {
    /// `null` while unproven.
    winner: Option<Player>,
    /// The exact length of the game, where a hint has it.
    plies: Option<u32>,
    /// Those of the smallest proof; `null` where it is too large to walk.
    endings: Option<u32>,
    /// The winner's move, if the winner is to move: that of the proof, or else that of a hint.
    answer: Option<Move>,
    /// Every legal move of the loser, after `answer` if there is one.
    defences: Vec<Defence>,
    /// In the order in which they are told; at most six.
    reasons: Vec<Reason>,
}

/// @internal A move of the loser's, and what beats it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
struct Defence {
    #[serde(rename = "move")]
    mv: Move,
    /// Where `endings` is `null`, it is given only if it ends the game.
    answer: Option<Move>,
    /// Whether `answer` leaves the loser with no move.
    is_last: bool,
}

/// @internal The lines on a tile.
#[derive(Serialize, Tsify)]
#[serde(transparent)]
struct Lines(#[tsify(type = "1 | 2 | 3")] u8);

/// @internal One sentence of an explanation. `docs/proofs.md` says what each claims.
#[derive(Serialize, Tsify)]
#[serde(tag = "type", rename_all = "kebab-case")]
enum Reason {
    Answer {
        r#move: Move,
    },
    Forced {
        r#move: Move,
    },
    Stuck {
        cell: Cell,
        lines: Vec<Lines>,
    },
    Choice {
        cell: Cell,
        count: u32,
    },
    #[serde(rename_all = "camelCase")]
    If {
        r#move: Move,
        answer: Move,
        is_last: bool,
    },
    #[serde(rename_all = "camelCase")]
    Endings {
        dead_ends: Vec<Cell>,
        lines: Vec<Lines>,
    },
    TooLarge,
    Length {
        plies: u32,
    },
    RunsOut {
        player: Player,
        lines: Vec<Lines>,
    },
}

impl From<ai::Reason> for Reason {
    fn from(reason: ai::Reason) -> Self {
        let steps = |lengths: Vec<rules::Lines>| lengths.iter().map(|lines| Lines(lines.steps())).collect();
        match reason {
            ai::Reason::Answer(mv) => Self::Answer { r#move: mv.into() },
            ai::Reason::Forced(mv) => Self::Forced { r#move: mv.into() },
            ai::Reason::Stuck { cell, lines } => Self::Stuck { cell: cell.into(), lines: steps(lines) },
            ai::Reason::Choice { cell, count } => Self::Choice { cell: cell.into(), count },
            ai::Reason::If { mv, answer, is_last } => {
                Self::If { r#move: mv.into(), answer: answer.into(), is_last }
            }
            ai::Reason::Endings { dead_ends, lines } => {
                Self::Endings { dead_ends: dead_ends.map(Cell::from).collect(), lines: steps(lines) }
            }
            ai::Reason::TooLarge => Self::TooLarge,
            ai::Reason::Length(plies) => Self::Length { plies },
            ai::Reason::RunsOut { player, lines } => {
                Self::RunsOut { player: player.into(), lines: steps(lines) }
            }
        }
    }
}

impl From<ai::Explanation> for Explanation {
    fn from(why: ai::Explanation) -> Self {
        let defence = |defence: &ai::Defence| Defence {
            mv: defence.mv.into(),
            answer: defence.answer.map(Move::from),
            is_last: defence.is_last,
        };
        Self {
            winner: why.winner.map(Player::from),
            plies: why.plies,
            endings: why.endings,
            answer: why.answer.map(Move::from),
            defences: why.defences.iter().map(defence).collect(),
            reasons: why.reasons.into_iter().map(Reason::from).collect(),
        }
    }
}

impl ToJs for ai::Explanation {
    fn to_js(self) -> JsValue {
        to_js(&Explanation::from(self))
    }
}
