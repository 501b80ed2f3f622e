//! The plain objects that searches answer with. Their doc comments go into the TypeScript types.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::value::{Move, Player, to_js};
use crate::puzzle::{self, AttemptResult};
use crate::{ai, notation, rules, solver};

/// An answer that can cross to JavaScript.
pub(super) trait ToJs: Clone + 'static {
    fn to_js(self) -> JsValue;
}

pub(super) const fn outcome_name(outcome: solver::Outcome) -> &'static str {
    match outcome {
        solver::Outcome::Win => "win",
        solver::Outcome::Loss => "loss",
        solver::Outcome::Unknown => "unknown",
    }
}

impl ToJs for rules::Move {
    fn to_js(self) -> JsValue {
        to_js(&Move::from(self))
    }
}

impl ToJs for Vec<rules::Move> {
    fn to_js(self) -> JsValue {
        to_js(&self.into_iter().map(Move::from).collect::<Vec<_>>())
    }
}

/// What is proven for the player to move, or for the player who makes a move.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct Verdict {
    #[tsify(type = r#""win" | "loss" | "unknown""#)]
    result: &'static str,
    /// Tiles still to be placed if the winner hurries and the loser stalls.
    plies: Option<u32>,
    /// Positions searched.
    nodes: f64,
}

impl From<solver::Verdict> for Verdict {
    fn from(verdict: solver::Verdict) -> Self {
        Self { result: outcome_name(verdict.result), plies: verdict.plies, nodes: verdict.nodes as f64 }
    }
}

impl ToJs for solver::Verdict {
    fn to_js(self) -> JsValue {
        to_js(&Verdict::from(self))
    }
}

#[derive(Serialize)]
struct RatedMove {
    #[serde(flatten)]
    mv: Move,
    #[serde(flatten)]
    verdict: Verdict,
}

impl ToJs for Vec<(rules::Move, solver::Verdict)> {
    fn to_js(self) -> JsValue {
        let rated =
            self.into_iter().map(|(mv, verdict)| RatedMove { mv: mv.into(), verdict: verdict.into() });
        to_js(&rated.collect::<Vec<_>>())
    }
}

/// The best move for the player to move.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct Advice {
    #[tsify(type = r#""win" | "loss" | "unknown""#)]
    result: &'static str,
    /// The exact length of the game. On a custom board or from a set-up it may be `null` unless it was asked for.
    plies: Option<u32>,
    /// With `plies`, the quickest win or the toughest defence. Without, a move of level 6, or the
    /// best found in time. `null` only when the game is over.
    #[serde(rename = "move")]
    mv: Option<Move>,
}

impl ToJs for ai::Advice {
    fn to_js(self) -> JsValue {
        to_js(&Advice { result: outcome_name(self.result), plies: self.plies, mv: self.step.map(Move::from) })
    }
}

/// A move that threw a win.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct Slip {
    /// The tile's number, from 1.
    tile: u32,
    player: Player,
    played: Move,
    /// A move that wins: the quickest, wherever `plies` is known.
    better: Move,
    /// The record of the whole game with `better` played instead, and then best play to the end.
    line: String,
    /// The exact length of the win that was missed, `better` included, if it is known.
    plies: Option<u32>,
}

/// A game, judged tile by tile.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub(super) struct Review {
    /// Who wins with best play after each number of tiles, from none to all; `null` while unproven.
    leaders: Vec<Option<Player>>,
    /// In the order of play.
    slips: Vec<Slip>,
}

impl From<ai::Review> for Review {
    fn from(review: ai::Review) -> Self {
        let mistake = |mistake: &ai::Mistake| Slip {
            tile: mistake.tile as u32,
            player: mistake.player.into(),
            played: mistake.played.into(),
            better: mistake.better.into(),
            line: notation::write(&mistake.line),
            plies: mistake.plies(),
        };
        Self {
            leaders: review.leaders.iter().map(|leader| leader.map(Player::from)).collect(),
            slips: review.slips.iter().map(mistake).collect(),
        }
    }
}

impl ToJs for ai::Review {
    fn to_js(self) -> JsValue {
        to_js(&Review::from(self))
    }
}

/// @internal A position judged as a puzzle for the player to move.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
struct Appraisal {
    #[tsify(type = r#""win" | "loss" | "unknown""#)]
    result: &'static str,
    /// The exact length of the game, if it is known.
    plies: Option<u32>,
    /// The moves proven to win so far.
    winning: Vec<Move>,
    /// Whether exactly one move wins; `null` while that is unproven.
    unique: Option<bool>,
    /// The player to move has no win in this many tiles or fewer.
    no_win_within: u32,
    /// The moves that have yet to be proven to win or to lose.
    open_moves: u32,
}

impl ToJs for ai::Appraisal {
    fn to_js(self) -> JsValue {
        let winning = self.winning.into_iter().map(Move::from).collect();
        to_js(&Appraisal {
            result: outcome_name(self.result),
            plies: self.plies,
            winning,
            unique: self.unique,
            no_win_within: self.no_win_within,
            open_moves: self.open_moves,
        })
    }
}

/// @internal An attempt at a puzzle judged, and the rival's answer to it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
struct Judgement {
    /// `good` only once every move of the solver's is proven to keep the win.
    #[tsify(type = r#""good" | "mistake" | "unknown""#)]
    result: &'static str,
    /// The number, from 1, of the solver's first tile that threw the win.
    mistake_tile: Option<u32>,
    /// The rival's best reply; `null` only when the game is over.
    reply: Option<Move>,
    /// The tiles left after that reply with best play, if that is known.
    plies: Option<u32>,
}

impl ToJs for puzzle::Judgement {
    fn to_js(self) -> JsValue {
        let (result, mistake_tile) = match self.result {
            AttemptResult::Good => ("good", None),
            AttemptResult::Mistake(tile) => ("mistake", Some(tile as u32)),
            AttemptResult::Unknown => ("unknown", None),
        };
        to_js(&Judgement { result, mistake_tile, reply: self.reply.map(Move::from), plies: self.plies })
    }
}
