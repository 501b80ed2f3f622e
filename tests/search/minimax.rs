//! The value of a position with no table, no order and no pruning.

use sinapsis::rules::Position;

/// The length of the game with best play, odd for a win, if it ends within `horizon` tiles.
pub fn length(position: &Position, horizon: u32) -> Option<u32> {
    if horizon == 0 {
        return position.end().map(|_| 0);
    }
    let moves: Vec<_> = position
        .legal_moves()
        .map(|mv| length(&position.after(mv), horizon - 1).map(|rest| rest + 1))
        .collect();
    let quickest_win = moves.iter().flatten().copied().filter(|plies| plies % 2 == 1).min();
    quickest_win.or_else(|| moves.into_iter().try_fold(0, |longest, plies| Some(plies?.max(longest))))
}
