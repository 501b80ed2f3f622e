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
struct Explanation {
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

/// @internal One sentence of an explanation. `docs/proofs.md` says what each claims.
#[derive(Serialize, Tsify)]
#[serde(tag = "type", rename_all = "kebab-case")]
enum Reason {
    Answer {
        #[serde(rename = "move")]
        mv: Move,
    },
    Forced {
        #[serde(rename = "move")]
        mv: Move,
    },
    Stuck {
        cell: Cell,
        #[tsify(type = "(1 | 2 | 3)[]")]
        lines: Vec<u32>,
    },
    Choice {
        cell: Cell,
        count: u32,
    },
    If {
        #[serde(rename = "move")]
        mv: Move,
        answer: Move,
        #[serde(rename = "isLast")]
        is_last: bool,
    },
    Endings {
        #[serde(rename = "deadEnds")]
        dead_ends: Vec<Cell>,
        #[tsify(type = "(1 | 2 | 3)[]")]
        lines: Vec<u32>,
    },
    TooLarge,
    Length {
        plies: u32,
    },
    RunsOut {
        player: Player,
        #[tsify(type = "(1 | 2 | 3)[]")]
        lines: Vec<u32>,
    },
}

#[inline(never)]
fn steps(lengths: &[rules::Lines]) -> Vec<u32> {
    lengths.iter().map(|lines| lines.steps().into()).collect()
}

impl From<&ai::Reason> for Reason {
    fn from(reason: &ai::Reason) -> Self {
        match *reason {
            ai::Reason::Answer(mv) => Self::Answer { mv: mv.into() },
            ai::Reason::Forced(mv) => Self::Forced { mv: mv.into() },
            ai::Reason::Stuck { cell, ref lines } => Self::Stuck { cell: cell.into(), lines: steps(lines) },
            ai::Reason::Choice { cell, count } => Self::Choice { cell: cell.into(), count },
            ai::Reason::If { mv, answer, is_last } => {
                Self::If { mv: mv.into(), answer: answer.into(), is_last }
            }
            ai::Reason::Endings { dead_ends, ref lines } => {
                Self::Endings { dead_ends: dead_ends.map(Cell::from).collect(), lines: steps(lines) }
            }
            ai::Reason::TooLarge => Self::TooLarge,
            ai::Reason::Length(plies) => Self::Length { plies },
            ai::Reason::RunsOut { player, ref lines } => {
                Self::RunsOut { player: player.into(), lines: steps(lines) }
            }
        }
    }
}

impl ToJs for ai::Explanation {
    fn to_js(self) -> JsValue {
        let defence = |defence: &ai::Defence| Defence {
            mv: defence.mv.into(),
            answer: defence.answer.map(Move::from),
            is_last: defence.is_last,
        };
        to_js(&Explanation {
            winner: self.winner.map(Player::from),
            plies: self.plies,
            endings: self.endings,
            answer: self.answer.map(Move::from),
            defences: self.defences.iter().map(defence).collect(),
            reasons: self.reasons.iter().map(Reason::from).collect(),
        })
    }
}
