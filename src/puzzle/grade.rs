//! Whether a position is a puzzle, and how hard.

use crate::rules::{EndReason, Move, Position};
use crate::solver::{Outcome, Search, TranspositionTable, analyse};

/// The minimum difficulty of grades 2 to 5.
const THRESHOLDS: [u32; 4] = [4, 6, 9, 11];
/// A wrong move that lasts this many tiles is tempting, however long the win.
const TEMPTING_PLIES: u32 = 6;

/// What the solver says of a puzzle. It rests on exact values alone, so no change to the search alters it.
pub(super) struct Rating {
    pub plies: u32,
    pub grade: u8,
}

/// `None` unless exactly one of three or more moves wins, and in three tiles or more.
pub(super) fn rate(position: &Position, table: &mut TranspositionTable) -> Option<Rating> {
    let results = analyse(position, Search::UNLIMITED).complete(table);
    if results.len() < 3 || results.iter().filter(|(_, verdict)| verdict.result == Outcome::Win).count() != 1
    {
        return None;
    }
    let (winning, wrong): (Vec<_>, Vec<_>) =
        lengths(position, table).into_iter().partition(|(_, plies)| plies % 2 == 1);
    let &(key, plies) = winning.first().filter(|&&(_, plies)| plies >= 3)?;
    let tempting = wrong.iter().filter(|&&(_, lasts)| lasts >= TEMPTING_PLIES.min(plies + 1)).count() as u32;
    // People first try the move that leaves the fewest replies.
    let replies = |mv| position.after(mv).legal_moves().count();
    let is_quiet = wrong.iter().any(|&(mv, _)| replies(mv) < replies(key));
    let difficulty = plies - 1 + tempting.min(3) + u32::from(is_quiet);
    let grade = 1 + THRESHOLDS.iter().filter(|&&min| difficulty >= min).count() as u8;
    Some(Rating { plies, grade })
}

/// How the game ends when the winner hurries and the loser stalls, each taking the last of equal moves.
pub(super) fn ending(mut position: Position, table: &mut TranspositionTable) -> Option<EndReason> {
    let preference = |&(_, plies): &(Move, u32)| if plies % 2 == 1 { 100 - plies } else { plies };
    while let Some((mv, _)) = lengths(&position, table).into_iter().max_by_key(preference) {
        position = position.after(mv);
    }
    position.end().map(|end| end.reason)
}

fn lengths(position: &Position, table: &mut TranspositionTable) -> Vec<(Move, u32)> {
    let moves = analyse(position, Search { plies: true, ..Search::UNLIMITED }).complete(table);
    moves.into_iter().filter_map(|(mv, verdict)| Some((mv, verdict.plies?))).collect()
}
