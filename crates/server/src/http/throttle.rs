//! A rate limit for each address, by the generic cell rate algorithm. It can be checked without being spent,
//! which lets a right code cost nothing.

use std::collections::HashMap;
use std::net::IpAddr;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use crate::refusal::Refusal;

/// An address may do something `burst` times at once, and then once in each `interval`.
pub struct Rate {
    what: &'static str,
    burst: u32,
    interval: Duration,
}

pub const GUESSES: Rate = Rate { what: "unknown codes", burst: 100, interval: Duration::from_secs(2) };
/// At this rate one address makes fewer games in 30 days than the server stores by default.
pub const NEW_GAMES: Rate = Rate { what: "new games", burst: 1000, interval: Duration::from_secs(3) };
pub const NEW_CLASSES: Rate = Rate { what: "new classes", burst: 100, interval: Duration::from_secs(600) };

pub struct Throttle {
    rate: Rate,
    /// When each address has its whole burst again.
    recovery: Mutex<HashMap<IpAddr, Instant>>,
}

impl Throttle {
    pub fn new(rate: Rate) -> Self {
        Self { rate, recovery: Mutex::default() }
    }

    /// Refuses an address that has nothing left, and otherwise counts `cost` uses against it.
    pub fn spend(&self, address: IpAddr, cost: u32, now: Instant) -> Result<(), Refusal> {
        let Rate { what, burst, interval } = self.rate;
        let mut recovery = self.recovery.lock();
        let recovered = recovery.get(&address).map_or(now, |&time| time.max(now));
        let wait = (recovered - now).saturating_sub(interval * (burst - 1));
        if !wait.is_zero() {
            return Err(Refusal::SlowDown { what, wait });
        }
        // Addresses that have recovered are forgotten before the map would grow.
        if recovery.len() == recovery.capacity() {
            recovery.retain(|_, &mut time| time > now);
        }
        recovery.insert(address, recovered + interval * cost);
        Ok(())
    }

    /// Gives back one use that was spent before its outcome was known.
    pub fn refund(&self, address: IpAddr) {
        self.recovery.lock().entry(address).and_modify(|time| *time -= self.rate.interval);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_gets_its_burst_and_then_one_in_each_interval() {
        let (throttle, start) = (Throttle::new(GUESSES), Instant::now());
        let allowed = |host: u8, seconds| {
            let now = start + Duration::from_secs(seconds);
            (0..1000).filter(|_| throttle.spend([10, 0, 0, host].into(), 1, now).is_ok()).count()
        };
        assert_eq!([allowed(1, 0), allowed(1, 1), allowed(1, 6), allowed(2, 6)], [100, 0, 3, 100]);
        assert_eq!(allowed(1, 9000), 100);
    }

    #[test]
    fn addresses_that_have_recovered_take_no_memory() {
        let (throttle, start) = (Throttle::new(GUESSES), Instant::now());
        for index in 0..10_000_u32 {
            throttle.spend(index.to_be_bytes().into(), 1, start + Duration::from_secs(index.into())).unwrap();
        }
        assert!(throttle.recovery.lock().len() < 20);
    }
}
