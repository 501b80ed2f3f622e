//! The time that game clocks go by.

use std::time::{Duration, Instant};

use parking_lot::Mutex;

use crate::game::Millis;

/// The most that passes between two beats. Any more is time in which the server was frozen, or waiting for its disk.
const MAX_STEP: Duration = Duration::from_secs(1);

/// How long the server has been able to take moves, over all its runs. Every write stores it.
pub struct Uptime(Mutex<Beat>);

#[derive(Clone, Copy)]
struct Beat {
    uptime: Duration,
    at: Instant,
    is_running: bool,
}

impl Beat {
    fn uptime_at(self, now: Instant) -> Duration {
        let step = now.saturating_duration_since(self.at).min(MAX_STEP);
        self.uptime + if self.is_running { step } else { Duration::ZERO }
    }
}

impl Uptime {
    pub fn new(earlier_runs: Millis) -> Self {
        Self(Mutex::new(Beat {
            uptime: Duration::from_millis(earlier_runs),
            at: Instant::now(),
            is_running: true,
        }))
    }

    pub fn now(&self) -> Millis {
        self.0.lock().uptime_at(Instant::now()).as_millis() as Millis
    }

    /// Time passes from now until the next beat only if `is_running`.
    pub fn beat(&self, is_running: bool) {
        let mut beat = self.0.lock();
        let at = Instant::now();
        *beat = Beat { uptime: beat.uptime_at(at), at, is_running };
    }
}
