//! Iterative deepening up to a horizon.

use crate::rules::{Move, Position};
use crate::solver::Oracle;

/// How many tiles fewer a person sees after a quiet move: one for which another would leave fewer answers.
const QUIET_PLIES: u32 = 2;

/// How many tiles a search sees.
#[derive(Clone, Copy)]
pub(super) struct Horizon {
    /// Along a line that starts with one of the [`forcing_moves`].
    pub forcing: u32,
    /// Along every line.
    pub quiet: u32,
}

impl Horizon {
    pub const fn full(plies: u32) -> Self {
        Self { forcing: plies, quiet: plies }
    }

    /// A move that ends the game is never quiet, so the first two tiles are always seen alike.
    pub fn human(forcing: u32) -> Self {
        Self { forcing, quiet: forcing.saturating_sub(QUIET_PLIES).max(forcing.min(2)) }
    }
}

/// What a search finds within its horizon.
pub(super) enum Lookahead {
    /// The quickest win, and its length.
    Win(Move, u32),
    /// Every move loses. Holds the moves that last longest, and their length.
    Loss(Vec<Move>, u32),
    /// Moves that do not lose within the horizon: all of them if it is odd, or else the first.
    Undecided(Vec<Move>),
}

/// Deepens by one tile at a time, and proposes the first of `moves` that still looks best.
pub(super) async fn look_ahead(
    oracle: &Oracle,
    position: &Position,
    mut moves: Vec<Move>,
    horizon: Horizon,
    propose: &dyn Fn(Move),
) -> Lookahead {
    for plies in 1..=horizon.forcing {
        let mut safe = Vec::new();
        for &mv in &moves {
            let next = position.after(mv);
            let fails = if plies <= horizon.quiet {
                oracle.holds(&next, plies - 1).await
            } else if plies % 2 == 1 {
                !forcing_moves(position).contains(&mv) || oracle.holds(&next, plies - 1).await
            } else {
                has_forcing_win(oracle, &next, plies - 1).await
            };
            if fails {
                continue;
            }
            if safe.is_empty() {
                propose(mv);
            }
            if plies % 2 == 1 {
                return Lookahead::Win(mv, plies);
            }
            safe.push(mv);
            if plies == horizon.forcing {
                break;
            }
        }
        if plies % 2 == 0 {
            if safe.is_empty() {
                return Lookahead::Loss(moves, plies);
            }
            moves = safe;
        }
    }
    Lookahead::Undecided(moves)
}

/// The moves that leave the fewest answers.
fn forcing_moves(position: &Position) -> Vec<Move> {
    let answers = |mv: Move| position.after(mv).legal_moves().count();
    let fewest = position.legal_moves().map(answers).min();
    position.legal_moves().filter(|&mv| Some(answers(mv)) == fewest).collect()
}

/// Whether one of the [`forcing_moves`] wins within `plies` tiles.
async fn has_forcing_win(oracle: &Oracle, position: &Position, plies: u32) -> bool {
    for mv in forcing_moves(position) {
        if !oracle.holds(&position.after(mv), plies - 1).await {
            return true;
        }
    }
    false
}
