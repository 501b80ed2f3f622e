//! Which chapter of the course teaches what a moment of a game shows.

use super::Theme;
use crate::ai::{Moment, Point};
use crate::rules::EndReason;

/// A [`Theme::name`] or `opening`. `None` for a moment that needs no teaching.
pub const fn chapter_for(moment: &Moment) -> Option<&'static str> {
    let theme = match moment.point {
        Point::MissedWin { .. } | Point::HardMove { .. } | Point::KeptWin => return None,
        Point::Opening => return Some("opening"),
        Point::DeadEnd | Point::Careless { ending: EndReason::NoFreeCell, .. } => Theme::DeadEnd,
        // To keep a last tile is taught only where the rival cannot take it.
        Point::SpentLast { is_shared: false } => Theme::LastTile,
        Point::SpentLast { .. } | Point::RivalTookLast | Point::Careless { .. } => Theme::Counting,
        Point::MadeToSpend => Theme::RunOut,
        Point::Forced => Theme::Forcing,
    };
    Some(theme.name())
}
