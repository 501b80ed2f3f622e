//! Iterative deepening up to a horizon.

use crate::rules::{Move, Position};
use crate::solver::Oracle;

/// What a search up to a horizon proves.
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
    horizon: u32,
    propose: &dyn Fn(Move),
) -> Lookahead {
    for plies in 1..=horizon {
        let mut safe = Vec::new();
        for &mv in &moves {
            if oracle.holds(&position.after(mv), plies - 1).await {
                continue;
            }
            if safe.is_empty() {
                propose(mv);
            }
            if plies % 2 == 1 {
                return Lookahead::Win(mv, plies);
            }
            safe.push(mv);
            if plies == horizon {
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
