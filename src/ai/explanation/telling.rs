//! Chooses what to tell of a position.

use super::endings::{Endings, lengths, members, needed};
use super::{Defence, Explanation, Reason};
use crate::ai::Advice;
use crate::rules::{Move, Position};
use crate::solver::{Branch, Outcome};

/// More are not remembered, and do not fit under the board on a phone.
const MAX_REASONS: usize = 6;
/// The most defences that are answered one by one.
const MAX_CASES: usize = 3;

/// What a hint alone shows: who wins, the winner's move and the loser's moves after it.
pub(super) fn from_advice(position: &Position, advice: Advice) -> Explanation {
    let mut why = Explanation { plies: advice.plies, ..Explanation::default() };
    let mut position = *position;
    match (advice.result, advice.step) {
        (Outcome::Unknown, _) => return why,
        (Outcome::Win, Some(answer)) => {
            why.answer = Some(answer);
            why.reasons.push(Reason::Answer(answer));
            position = position.after(answer);
        }
        _ => {}
    }
    why.winner = Some(position.to_move().other());
    for mv in position.legal_moves() {
        let answer = winning_at_once(&position.after(mv));
        why.defences.push(Defence { mv, answer, is_last: answer.is_some() });
    }
    if let Some(reason) = options(&position) {
        why.reasons.push(reason);
    }
    why
}

/// Follows the proof whose first moves are `branches` while the loser's moves are forced, and then sums up
/// the rest. `advice` is the hint for `position`.
pub(super) fn from_proof(position: &Position, advice: Advice, mut branches: &[Branch]) -> Explanation {
    let (mut position, mut step, mut endings) = (*position, None, Endings::default());
    endings.add(&position, branches);
    if let (Outcome::Win, [answer]) = (advice.result, branches) {
        (step, branches) = (Some(answer.mv), &answer.replies);
    }
    let mut why = from_advice(&position, Advice { step, ..advice });
    why.endings = Some(endings.count);
    for (defence, branch) in why.defences.iter_mut().zip(branches) {
        defence.answer = branch.replies.first().map(|answer| answer.mv);
    }
    if let Some(answer) = step {
        position = position.after(answer);
    }
    let reasons = &mut why.reasons;
    // One place is always kept for the last reason.
    while let [forced] = branches
        && let [answer] = &forced.replies[..]
        && reasons.len() + 2 <= MAX_REASONS
    {
        (position, branches) = (position.after(forced.mv).after(answer.mv), &answer.replies);
        reasons.push(Reason::Answer(answer.mv));
        if let Some(reason) = options(&position) {
            reasons.push(reason);
        }
    }
    if branches.is_empty() {
        return why;
    }
    // A forced move is told only with its answer.
    if branches.len() == 1 || reasons.len() == MAX_REASONS {
        reasons.pop();
    } else if branches.len() <= MAX_CASES
        && reasons.len() + branches.len() < MAX_REASONS
        && position.forced_cell().is_some()
    {
        for branch in branches {
            if let [answer] = &branch.replies[..] {
                reasons.push(Reason::If {
                    mv: branch.mv,
                    answer: answer.mv,
                    is_last: answer.replies.is_empty(),
                });
            }
        }
    }
    if let Some(reason) = endings.reason().or(advice.plies.map(Reason::Length)) {
        reasons.push(reason);
    }
    why
}

/// Says that there is no proof to walk through, and how long the game lasts.
pub(super) fn add_too_large(why: &mut Explanation) {
    why.reasons.push(Reason::TooLarge);
    if let Some(plies) = why.plies {
        why.reasons.push(Reason::Length(plies));
    }
}

/// Whether `why` ends on a bare length, and has room for more.
pub(super) fn wants_runs_out(why: &Explanation) -> bool {
    why.reasons.len() < MAX_REASONS && matches!(why.reasons.last(), Some(Reason::Length(_)))
}

/// Names the lengths, if any, that the loser uses up between `start` and the `end` of best play.
pub(super) fn add_runs_out(why: &mut Explanation, start: &Position, end: &Position) {
    let player = end.to_move();
    let lines = lengths(|lines| start.tiles(player).has(lines) && !end.tiles(player).has(lines));
    if !lines.is_empty() {
        why.reasons.push(Reason::RunsOut { player, lines });
    }
}

/// What the loser can do, unless they are free to choose their cell.
fn options(position: &Position) -> Option<Reason> {
    let (cell, mut moves) = (position.forced_cell()?, position.legal_moves());
    Some(match (moves.next(), moves.count() as u32) {
        (None, _) => Reason::Stuck { cell, lines: members(needed(position)) },
        (Some(mv), 0) => Reason::Forced(mv),
        (_, others) => Reason::Choice { cell, count: others + 1 },
    })
}

/// The first move that ends the game, which is also the one that the smallest proof takes.
fn winning_at_once(position: &Position) -> Option<Move> {
    position.legal_moves().find(|&mv| position.after(mv).end().is_some())
}
