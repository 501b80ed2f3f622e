//! The plain objects that a review's takeaway crosses as.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::answer::ToJs;
use super::value::{Move, Player, to_js};
use crate::ai::{self, Point};
use crate::puzzle;

/// @internal A tile of a game, and what it shows to one player. `docs/proofs.md` says what each kind claims.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct Moment {
    #[tsify(
        type = r#""missed-win" | "hard-move" | "kept-win" | "careless" | "opening" | "spent-last" | "made-to-spend" | "rival-took-last" | "forced" | "dead-end""#
    )]
    kind: &'static str,
    tile: u32,
    player: Player,
    /// The length of the win that was missed or found, or else 0.
    plies: u32,
    /// How many moves a hard one was chosen from, or else 0.
    moves: u32,
    /// What a careless move should have been.
    safer: Option<Move>,
    /// The chapter of the course that teaches it.
    #[tsify(type = r#"Theme | "opening" | null"#)]
    chapter: Option<&'static str>,
}

/// @internal What a review leads with, and the winner's hardest move.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct Takeaway {
    lead: Option<Moment>,
    praise: Option<Moment>,
}

impl From<ai::Moment> for Moment {
    fn from(moment: ai::Moment) -> Self {
        let (tile, player, chapter) =
            (moment.tile as u32, moment.player.into(), puzzle::chapter_for(&moment));
        let of = |kind| Self { kind, tile, player, plies: 0, moves: 0, safer: None, chapter };
        match moment.point {
            Point::MissedWin { plies } => Self { plies, ..of("missed-win") },
            Point::HardMove { plies, moves } => Self { plies, moves, ..of("hard-move") },
            Point::KeptWin => of("kept-win"),
            Point::Careless { safer, .. } => Self { safer: Some(safer.into()), ..of("careless") },
            Point::Opening => of("opening"),
            Point::SpentLast { .. } => of("spent-last"),
            Point::MadeToSpend => of("made-to-spend"),
            Point::RivalTookLast => of("rival-took-last"),
            Point::Forced => of("forced"),
            Point::DeadEnd => of("dead-end"),
        }
    }
}

impl ToJs for ai::Takeaway {
    fn to_js(self) -> JsValue {
        to_js(&Takeaway { lead: self.lead.map(Moment::from), praise: self.praise.map(Moment::from) })
    }
}
