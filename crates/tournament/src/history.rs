//! The rounds as each player went through them.

use crate::{Side, Tournament, round_robin};

/// One player's round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Round {
    Missed,
    Bye,
    /// `won` is `None` until the result is in.
    Game {
        opponent: usize,
        side: Side,
        games: usize,
        won: Option<bool>,
    },
    Forfeit {
        opponent: usize,
        won: bool,
    },
}

impl Round {
    pub const fn points(self) -> usize {
        matches!(self, Self::Bye | Self::Game { won: Some(true), .. } | Self::Forfeit { won: true, .. })
            as usize
    }

    pub const fn opponent(self) -> Option<usize> {
        match self {
            Self::Game { opponent, .. } | Self::Forfeit { opponent, .. } => Some(opponent),
            Self::Missed | Self::Bye => None,
        }
    }
}

pub fn points(history: &[Round]) -> usize {
    history.iter().map(|round| round.points()).sum()
}

/// By player, then by round.
pub fn histories(tournament: &Tournament) -> Vec<Vec<Round>> {
    let mut histories = vec![vec![Round::Missed; tournament.rounds.len()]; tournament.players.len()];
    for (round, pairings) in tournament.rounds.iter().enumerate() {
        for pairing in pairings {
            let Some(second) = pairing.second else {
                histories[pairing.first][round] = Round::Bye;
                continue;
            };
            for (player, opponent, side) in
                [(pairing.first, second, Side::First), (second, pairing.first, Side::Second)]
            {
                let won = pairing.winner() == Some(player);
                histories[player][round] = match pairing.result {
                    Some(result) if result.is_forfeit() => Round::Forfeit { opponent, won },
                    result => Round::Game {
                        opponent,
                        side,
                        games: pairing.games.len().max(1),
                        won: result.map(|_| won),
                    },
                };
            }
        }
    }
    for (round, player) in round_robin::void_byes(tournament) {
        histories[player][round] = Round::Missed;
    }
    histories
}
