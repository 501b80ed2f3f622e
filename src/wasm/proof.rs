//! The plain objects that proofs cross as.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::answer::{ToJs, outcome_name};
use super::value::{Move, to_js};
use crate::solver;

/// A move in a proof, with the moves that answer it.
#[derive(Serialize, Tsify)]
struct Branch {
    #[serde(rename = "move")]
    mv: Move,
    replies: Vec<Branch>,
}

fn branches(tree: &[solver::Branch]) -> Vec<Branch> {
    tree.iter().map(|branch| Branch { mv: branch.mv.into(), replies: branches(&branch.replies) }).collect()
}

/// A tree with one move wherever the winner is to move, and every legal move wherever the loser is.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct Proof {
    /// For the player to move.
    #[tsify(type = r#""win" | "loss" | "unknown""#)]
    result: &'static str,
    /// `null` where the smallest proof has over 1,000 endings, or time ran out.
    branches: Option<Vec<Branch>>,
    /// The leaves of the tree; `null` with `branches`.
    endings: Option<u32>,
}

impl ToJs for solver::Proof {
    fn to_js(self) -> JsValue {
        to_js(&Proof {
            result: outcome_name(self.result),
            branches: self.branches.as_deref().map(branches),
            endings: self.endings,
        })
    }
}
