//! A player's rating, and what one result does to it.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

/// No run of losses takes a rating below this.
const FLOOR: f64 = 100.0;
/// With a greater deviation than this, a rating is still a guess.
const PROVISIONAL_DEVIATION: f64 = 130.0;
/// The deviation of an opponent's or a puzzle's rating, which no result changes.
const RIVAL_DEVIATION: f64 = 60.0;
/// Half as much again as Glickman's, since a learner's strength changes quickly.
const VOLATILITY: f64 = 0.09;

/// A strength, and how sure it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating(Glicko2Rating);

impl Rating {
    /// Before any result.
    pub const NEWCOMER: Self =
        Self(Glicko2Rating { rating: 500.0, deviation: 250.0, volatility: VOLATILITY });

    /// The strength. One who is 200 points ahead wins about three games in four.
    pub const fn value(self) -> f64 {
        self.0.rating
    }

    /// The true strength is within twice this of [`Self::value`], 19 times in 20.
    pub const fn deviation(self) -> f64 {
        self.0.deviation
    }

    /// Whether it rests on too few results to be trusted.
    pub fn is_provisional(self) -> bool {
        self.deviation() > PROVISIONAL_DEVIATION
    }

    /// The rating after a win or a loss against an opponent or a puzzle rated `rival`. Each result is a
    /// rating period of its own.
    #[must_use]
    pub fn after(self, rival: f64, won: bool) -> Self {
        let rival = Glicko2Rating { rating: rival, deviation: RIVAL_DEVIATION, volatility: VOLATILITY };
        let outcome = if won { Outcomes::WIN } else { Outcomes::LOSS };
        let (next, _) = glicko2(&self.0, &rival, &outcome, &Glicko2Config::new());
        let deviation = next.deviation.min(Self::NEWCOMER.deviation());
        Self(Glicko2Rating { rating: next.rating.max(FLOOR), deviation, ..next })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_result_agrees_with_glickmans_formulas() {
        // g = 0.982 and E = 0.5, so the variance is 4.15 and the new deviation 1.177 × 173.7.
        let rating = Rating::NEWCOMER.after(500.0, true);
        assert_eq!((rating.value().round(), rating.deviation().round()), (618.0, 204.0));
    }

    #[test]
    fn it_settles_where_the_results_put_it() {
        let results = [true, true, false, true].into_iter().cycle().take(400);
        let rating = results.fold(Rating::NEWCOMER, |rating, won| rating.after(1000.0, won));
        assert!((rating.value() - 1191.0).abs() < 25.0 && !rating.is_provisional(), "{rating:?}");
    }

    #[test]
    fn no_run_of_results_leaves_the_scale() {
        for (rival, won) in [(0.0, false), (0.0, true), (10_000.0, false), (10_000.0, true)] {
            let rating = (0..5000).fold(Rating::NEWCOMER, |rating, _| rating.after(rival, won));
            assert!((FLOOR..20_000.0).contains(&rating.value()) && rating.deviation() <= 250.0, "{rating:?}");
        }
    }
}
