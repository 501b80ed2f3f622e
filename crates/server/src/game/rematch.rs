//! The offer of another game between the same players.

use serde::{Deserialize, Serialize};

use super::live_game::TILES_BEFORE_CLOCK;
use super::{BySide, Code, LiveGame, Millis, Side};
use crate::refusal::Refusal;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Rematch {
    code: Code,
    by: Side,
    /// Version 1 of the database has no offers, only rematches.
    #[serde(default = "always")]
    accepted: bool,
}

const fn always() -> bool {
    true
}

impl LiveGame {
    /// Whether a rematch has still to be made. It is refused before the end, and in an event.
    pub fn needs_rematch(&self) -> Result<bool, Refusal> {
        if self.event.is_some() {
            return Err(Refusal::BadOption("a tournament's game has no rematch".into()));
        }
        self.end.map(|_| self.rematch.is_none()).ok_or(Refusal::NotOver)
    }

    /// The next game of the same players, in which each one's token holds the other seat.
    pub fn with_sides_swapped(&self, code: Code) -> Self {
        let control = self.clock.as_ref().map(|clock| clock.control);
        let seats = BySide::from_fn(|side| self.seats[side.other()].clone());
        Self { seats, ..Self::new(code, self.game.rules(), control, BySide::default()) }
    }

    pub fn offer_rematch(&mut self, by: Side, code: Code) {
        self.rematch = Some(Rematch { code, by, accepted: false });
        self.version += 1;
    }

    /// It changes nothing unless the other player has offered one.
    pub fn accept_rematch(&mut self, side: Side) {
        if let Some(offer) = self.rematch.as_mut().filter(|offer| offer.by != side && !offer.accepted) {
            offer.accepted = true;
            self.version += 1;
        }
    }

    pub fn rematch_code(&self) -> Option<Code> {
        self.rematch.as_ref().map(|rematch| rematch.code.clone())
    }

    /// Withdraws or declines the offer, and cancels its game `next`. To play in that is to accept it too.
    pub fn drop_rematch(&mut self, next: &mut Self, now: Millis) -> Result<(), Refusal> {
        let is_played = next.end.is_some() || next.game.moves().len() >= TILES_BEFORE_CLOCK;
        if is_played || self.rematch.as_ref().is_some_and(|rematch| rematch.accepted) {
            return Err(Refusal::Begun);
        }
        next.cancel(now);
        self.rematch = None;
        self.version += 1;
        Ok(())
    }
}
