//! How often each player has started, and who starts next.

use fastrand::Rng;

use crate::history::Round;
use crate::{Pairing, Side};

/// The most that a player's starts and replies should differ by.
const MAX_LEAD: usize = 2;
/// The most games running that a player should have on one side.
const MAX_RUN: usize = 2;

/// One player's count. A forfeit is no game, and counts as neither.
#[derive(Clone, Copy, Debug, Default)]
pub struct Starts {
    pub started: usize,
    pub replied: usize,
    last: Option<Side>,
    /// How many games running have been on that side.
    run: usize,
}

impl Starts {
    pub fn of(history: &[Round]) -> Self {
        let mut starts = Self::default();
        for round in history {
            if let Round::Game { side, games, .. } = *round {
                starts = [side, side.other()].into_iter().cycle().take(games).fold(starts, Self::after);
            }
        }
        starts
    }

    fn after(self, side: Side) -> Self {
        let starts = usize::from(side == Side::First);
        let run = if self.last == Some(side) { self.run + 1 } else { 1 };
        Self { started: self.started + starts, replied: self.replied + 1 - starts, last: Some(side), run }
    }

    const fn lead(self) -> usize {
        self.started.abs_diff(self.replied)
    }
}

/// What a choice of starter costs its two players, the gravest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Imbalance {
    /// How many of them it takes further past the limit.
    pub past_limit: usize,
    /// How many of them it gives one side in three games running.
    pub runs: usize,
    /// How many of them it takes further from even, and how many have the same side twice running.
    pub uneven: usize,
    /// The sum of their squared leads.
    leads: usize,
}

impl Imbalance {
    fn of(first: Starts, second: Starts) -> Self {
        let mut sum = Self { past_limit: 0, runs: 0, uneven: 0, leads: 0 };
        for (before, side) in [(first, Side::First), (second, Side::Second)] {
            let lead = before.after(side).lead();
            let is_past = |limit: usize| usize::from(lead > limit.max(before.lead()));
            sum.past_limit += is_past(MAX_LEAD);
            sum.runs += usize::from(before.after(side).run > MAX_RUN);
            sum.uneven += is_past(1) + usize::from(before.last == Some(side));
            sum.leads += lead * lead;
        }
        sum
    }

    /// With the better choice of starter.
    pub fn least(a: Starts, b: Starts) -> Self {
        Self::of(a, b).min(Self::of(b, a))
    }
}

/// Two players with the better starter first. The lot decides between equals.
pub fn seat(a: usize, b: usize, starts: &[Starts], rng: &mut Rng) -> Pairing {
    let (a, b) = if rng.bool() { (a, b) } else { (b, a) };
    if Imbalance::of(starts[a], starts[b]) <= Imbalance::of(starts[b], starts[a]) {
        Pairing::new(a, Some(b))
    } else {
        Pairing::new(b, Some(a))
    }
}
