//! The plain objects that explanations cross as.

use js_sys::{Array, Object, Reflect};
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
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Reason[]")]
    reasons: Array,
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

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** @internal One sentence of an explanation. `docs/proofs.md` says what each claims. */
export type Reason =
  | { type: "answer"; move: Move }
  | { type: "forced"; move: Move }
  | { type: "stuck"; cell: Cell; lines: (1 | 2 | 3)[] }
  | { type: "choice"; cell: Cell; count: number }
  | { type: "if"; move: Move; answer: Move; isLast: boolean }
  | { type: "endings"; deadEnds: Cell[]; lines: (1 | 2 | 3)[] }
  | { type: "too-large" }
  | { type: "length"; plies: number }
  | { type: "runs-out"; player: Player; lines: (1 | 2 | 3)[] };
"#;

/// A reason as an object. A derived enum would add a serializer for each variant to the download.
struct Reason(Object);

impl Reason {
    #[inline(never)]
    fn with(self, name: &str, value: JsValue) -> Self {
        // A new object refuses no field.
        _ = Reflect::set(&self.0, &name.into(), &value);
        self
    }

    #[inline(never)]
    fn of_type(name: &str) -> Self {
        Self(Object::new()).with("type", name.into())
    }

    #[inline(never)]
    fn with_lines(self, lengths: &[rules::Lines]) -> Self {
        let steps = Array::new();
        for lines in lengths {
            steps.push(&lines.steps().into());
        }
        self.with("lines", steps.into())
    }
}

impl From<&ai::Reason> for Reason {
    fn from(reason: &ai::Reason) -> Self {
        let name = |cell| to_js(&Cell::from(cell));
        match *reason {
            ai::Reason::Answer(mv) => Self::of_type("answer").with("move", mv.to_js()),
            ai::Reason::Forced(mv) => Self::of_type("forced").with("move", mv.to_js()),
            ai::Reason::Stuck { cell, ref lines } => {
                Self::of_type("stuck").with("cell", name(cell)).with_lines(lines)
            }
            ai::Reason::Choice { cell, count } => {
                Self::of_type("choice").with("cell", name(cell)).with("count", count.into())
            }
            ai::Reason::If { mv, answer, is_last } => Self::of_type("if")
                .with("move", mv.to_js())
                .with("answer", answer.to_js())
                .with("isLast", is_last.into()),
            ai::Reason::Endings { dead_ends, ref lines } => {
                let cells = Array::new();
                for cell in dead_ends {
                    cells.push(&name(cell));
                }
                Self::of_type("endings").with("deadEnds", cells.into()).with_lines(lines)
            }
            ai::Reason::TooLarge => Self::of_type("too-large"),
            ai::Reason::Length(plies) => Self::of_type("length").with("plies", plies.into()),
            ai::Reason::RunsOut { player, ref lines } => {
                Self::of_type("runs-out").with("player", to_js(&Player::from(player))).with_lines(lines)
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
        let reasons = Array::new();
        for reason in &self.reasons {
            reasons.push(&Reason::from(reason).0);
        }
        to_js(&Explanation {
            winner: self.winner.map(Player::from),
            plies: self.plies,
            endings: self.endings,
            answer: self.answer.map(Move::from),
            defences: self.defences.iter().map(defence).collect(),
            reasons,
        })
    }
}
