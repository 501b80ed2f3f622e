//! Remarks on their way out to be put into words, and back into a study.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::answer::{Review, ToJs};
use super::argument::Argument;
use super::error::Failure;
use super::explanation::Explanation;
use super::value::{Move, to_js};
use crate::ai::{self, Role};
use crate::notation;

const ROLES: [(Role, &str); 3] = [(Role::Mistake, "mistake"), (Role::Better, "better"), (Role::Key, "key")];
/// Two for each tile of the longest game.
const MAX_REMARKS: u32 = 72;

/// @internal What is to be said of one move.
#[derive(Serialize, Tsify)]
struct Remark {
    #[tsify(type = r#""mistake" | "better" | "key""#)]
    role: Option<&'static str>,
    /// The record of a game that has the move as its tile of that number.
    line: String,
    tile: u32,
    r#move: Move,
    /// Of the position after the move.
    explanation: Explanation,
}

/// @internal A review, and the remarks that `editRemarks` writes once they have their `words`.
#[derive(Serialize, Tsify)]
struct Annotation {
    review: Review,
    remarks: Vec<Remark>,
}

impl ToJs for ai::Annotation {
    fn to_js(self) -> JsValue {
        let remark = |remark: ai::Remark<ai::Explanation>| Remark {
            role: ROLES.iter().find(|(role, _)| *role == remark.role).map(|(_, name)| *name),
            line: notation::write(&remark.line),
            tile: remark.tile as u32,
            r#move: remark.line.moves()[remark.tile - 1].into(),
            explanation: remark.why.into(),
        };
        to_js(&Annotation {
            review: self.review.into(),
            remarks: self.remarks.into_iter().map(remark).collect(),
        })
    }
}

pub(super) fn read_remarks(remarks: &Argument) -> Result<Vec<ai::Remark<String>>, Failure> {
    let read = |remark: &Argument| {
        let (role, line) = (remark.field("role")?, remark.field("line")?.game()?);
        let name = role.text()?;
        let known = ROLES.iter().find(|(_, other)| *other == name);
        Ok(ai::Remark {
            role: known.ok_or_else(|| role.bad_option("mistake, better or key"))?.0,
            tile: remark.field("tile")?.integer(1..=line.moves().len() as u32)? as usize,
            why: remark.field("words")?.text()?,
            line,
        })
    };
    remarks.items(MAX_REMARKS)?.iter().map(read).collect()
}
