//! What an opponent below level 6 sees. Like a person, it reads further along a forcing line than a quiet one.

use crate::rules::{Move, Position};
use crate::solver::Oracle;

/// How many tiles fewer are seen after a quiet move: one for which another would leave fewer answers.
const QUIET_PLIES: u32 = 2;

/// The tiles seen along every line by one who sees `horizon` along a forcing one. A move that ends the game
/// is never quiet, so the first two tiles are always seen alike.
pub(super) fn quiet_horizon(horizon: u32) -> u32 {
    horizon.saturating_sub(QUIET_PLIES).max(horizon.min(2))
}

/// Deepens by one tile at a time, and proposes the quickest win that it sees, or else the first of `moves`
/// that it cannot refute, or else the first that lasts longest.
pub(super) async fn read_ahead(
    oracle: &Oracle,
    position: &Position,
    mut moves: Vec<Move>,
    horizon: u32,
    propose: &dyn Fn(Move),
) {
    let forcing = forcing_moves(position);
    for plies in 1..=horizon {
        let sees_all = plies <= quiet_horizon(horizon);
        if plies % 2 == 1 {
            for &mv in moves.iter().filter(|mv| sees_all || forcing.contains(mv)) {
                if !oracle.holds(&position.after(mv), plies - 1).await {
                    return propose(mv);
                }
            }
            continue;
        }
        let mut safe = Vec::new();
        for &mv in &moves {
            let next = position.after(mv);
            let is_refuted = if sees_all {
                oracle.holds(&next, plies - 1).await
            } else {
                has_forcing_win(oracle, &next, plies - 1).await
            };
            if !is_refuted {
                safe.push(mv);
                propose(safe[0]);
                if plies == horizon {
                    break;
                }
            }
        }
        if safe.is_empty() {
            return;
        }
        moves = safe;
    }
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
