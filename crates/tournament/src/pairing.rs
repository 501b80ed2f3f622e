//! One board of a round, and its result.

use serde::{Deserialize, Serialize};

/// A place in a pairing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    /// The player who starts.
    First,
    /// The player who replies.
    Second,
}

impl Side {
    pub(crate) const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// How a pairing ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    /// The first player won, or had a bye.
    First,
    /// The second player won.
    Second,
    /// The second player did not come.
    FirstByForfeit,
    /// The first player did not come.
    SecondByForfeit,
    /// Neither came, and neither scores.
    BothAbsent,
}

impl Outcome {
    /// The side that scores.
    pub const fn winner(self) -> Option<Side> {
        match self {
            Self::First | Self::FirstByForfeit => Some(Side::First),
            Self::Second | Self::SecondByForfeit => Some(Side::Second),
            Self::BothAbsent => None,
        }
    }

    pub(crate) const fn is_forfeit(self) -> bool {
        !matches!(self, Self::First | Self::Second)
    }
}

/// One game of a pairing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Game {
    /// The player who starts.
    pub starter: usize,
    /// The other.
    pub replier: usize,
    /// `None` if it has not been played.
    pub winner: Option<usize>,
}

/// Two players at a board, or one with a bye.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairing {
    /// The player who starts.
    pub first: usize,
    /// `None` is a bye.
    pub second: Option<usize>,
    /// A bye has [`Outcome::First`] from the start.
    pub result: Option<Outcome>,
    /// In a best of three, the winner of each game so far. `second` starts the second game.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub games: Vec<Side>,
}

impl Pairing {
    pub(crate) fn new(first: usize, second: Option<usize>) -> Self {
        Self { first, second, result: second.is_none().then_some(Outcome::First), games: Vec::new() }
    }

    /// Its one or two players.
    pub fn players(&self) -> impl Iterator<Item = usize> + use<> {
        [Some(self.first), self.second].into_iter().flatten()
    }

    /// The player who scores.
    pub fn winner(&self) -> Option<usize> {
        match self.result?.winner()? {
            Side::First => Some(self.first),
            Side::Second => self.second,
        }
    }

    /// The games that have been played, and then the one to play if there is one. A forfeit has one, and a bye none.
    pub fn schedule(&self) -> Vec<Game> {
        let (first, Some(second)) = (self.first, self.second) else { return Vec::new() };
        let mut winners: Vec<_> =
            self.games.iter().map(|&side| Some(if side == Side::First { first } else { second })).collect();
        if winners.is_empty() || self.result.is_none() {
            winners.push(self.winner().filter(|_| self.result.is_some_and(|result| !result.is_forfeit())));
        }
        let seats = [(first, second), (second, first)].into_iter().cycle();
        seats.zip(winners).map(|((starter, replier), winner)| Game { starter, replier, winner }).collect()
    }

    pub(crate) fn has(&self, player: usize) -> bool {
        self.first == player || self.second == Some(player)
    }

    /// Whether anything has been entered for it.
    pub(crate) fn has_begun(&self) -> bool {
        self.second.is_some() && (self.result.is_some() || !self.games.is_empty())
    }

    /// Puts each of these two where the other is.
    pub(crate) fn exchange(&mut self, a: usize, b: usize) {
        for seat in [Some(&mut self.first), self.second.as_mut()].into_iter().flatten() {
            if *seat == a || *seat == b {
                *seat = a + b - *seat;
            }
        }
    }

    /// Keeps `games` up to the one that decides the best of `best_of`, and takes the result from them.
    pub(crate) fn set_games(&mut self, games: &[Side], best_of: usize) {
        self.games.clear();
        self.result = None;
        for &winner in games {
            self.games.push(winner);
            if 2 * self.games.iter().filter(|&&side| side == winner).count() > best_of {
                self.result = Some(if winner == Side::First { Outcome::First } else { Outcome::Second });
                break;
            }
        }
        if best_of == 1 {
            self.games.clear();
        }
    }
}
