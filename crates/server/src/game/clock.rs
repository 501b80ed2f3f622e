//! A chess clock with a Fischer increment.

use serde::{Deserialize, Serialize};

use super::{BySide, Side};
use crate::refusal::Refusal;

/// Milliseconds. As a moment, they count the server's uptime over all its runs, so that no clock runs while the
/// server is down.
pub type Millis = u64;

const MIN_SECONDS: f64 = 5.0;
const MAX_SECONDS: f64 = 3.0 * 3600.0;
const MAX_INCREMENT_SECONDS: f64 = 3600.0;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct TimeControl {
    initial: Millis,
    increment: Millis,
}

impl TimeControl {
    pub fn from_seconds(seconds: f64, increment: f64) -> Result<Self, Refusal> {
        let millis = |field: &str, value: f64, min: f64, max: f64| {
            let refusal = || Refusal::BadOption(format!("clock.{field} must be from {min} to {max}"));
            (min..=max).contains(&value).then_some((value * 1000.0) as Millis).ok_or_else(refusal)
        };
        Ok(Self {
            initial: millis("seconds", seconds, MIN_SECONDS, MAX_SECONDS)?,
            increment: millis("increment", increment, 0.0, MAX_INCREMENT_SECONDS)?,
        })
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Clock {
    pub control: TimeControl,
    /// For the side that is running, what it had when its turn began.
    left: BySide<Millis>,
    running: Option<Turn>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Turn {
    side: Side,
    since: Millis,
}

impl Clock {
    pub fn new(control: TimeControl) -> Self {
        Self { control, left: BySide::from_fn(|_| control.initial), running: None }
    }

    pub fn running(&self) -> Option<Side> {
        self.running.map(|turn| turn.side)
    }

    pub fn left(&self, side: Side, now: Millis) -> Millis {
        let turn = self.running.filter(|turn| turn.side == side);
        self.left[side].saturating_sub(turn.map_or(0, |turn| now.saturating_sub(turn.since)))
    }

    /// The side whose time has run out, while the clock has not been stopped.
    pub fn flagged(&self, now: Millis) -> Option<Side> {
        self.running().filter(|&side| self.left(side, now) == 0)
    }

    /// Ends the turn that is running, if any, with its increment, and begins that of `side`.
    pub fn switch_to(&mut self, side: Side, now: Millis) {
        if let Some(mover) = self.running() {
            self.left[mover] = self.left(mover, now) + self.control.increment;
        }
        self.running = Some(Turn { side, since: now });
    }

    pub fn stop(&mut self, now: Millis) {
        self.left = BySide::from_fn(|side| self.left(side, now));
        self.running = None;
    }
}
