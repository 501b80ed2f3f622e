//! Best play: never throw a win, and when lost set the hardest problem.
//!
//! How much is worked out depends on the room left on the board and never on time or nodes, so
//! the choice is the same on every machine.

use fastrand::Rng;

use super::Advice;
use super::level::{Sight, look_ahead};
use crate::rules::{Move, Position};
use crate::solver::{Oracle, Outcome, Search, is_stored, promise, room};

/// Endings within so many tiles are looked for first, on any board.
const GLANCE: u32 = 5;
/// Up to this much room, exact lengths are cheap.
const LENGTH_ROOM: u32 = 20;
/// Up to this much room, it is cheap to solve every reply to every move.
const TRAP_ROOM: u32 = 21;
/// A reply that loses within so many tiles is taken to tempt nobody.
const PLAIN_LOSS: u32 = 6;
/// How far the seed may shift a move's [`promise`]. More would vary play more, and slow the proof.
const WHIM: i32 = 40;

/// What the choice is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Aim {
    /// To win the game: when lost, a trap counts for more than a long defence.
    Play,
    /// To show best play: the exact length where it is cheap.
    Teach,
    /// The exact length at any cost.
    Measure,
}

impl Aim {
    /// The goal of a hint under `search`.
    pub const fn of(search: Search) -> Self {
        if search.plies { Self::Measure } else { Self::Teach }
    }

    /// Whether to find the exact length of `position`.
    pub fn measures(self, position: &Position) -> bool {
        self == Self::Measure || room(position) <= LENGTH_ROOM
    }
}

/// The legal moves, those likeliest to win with a short proof first. `lot` varies the order.
pub(crate) fn candidates(position: &Position, mut lot: Option<&mut Rng>) -> Vec<Move> {
    // Where any order is as quick to prove as another, the lot alone decides.
    let is_free = position.at().is_none() || room(position) <= LENGTH_ROOM || is_stored(position, 2);
    let whim = if is_free { 1 << 24 } else { WHIM };
    let mut ranked: Vec<(i32, Move)> = Vec::new();
    for step in position.legal_moves() {
        let score = promise(position, step) + lot.as_mut().map_or(0, |lot| lot.i32(0..whim));
        ranked.insert(ranked.partition_point(|&(other, _)| other >= score), (score, step));
    }
    ranked.into_iter().map(|(_, step)| step).collect()
}

/// Chooses among `moves`, which are all the legal ones; ties go to the earlier. `show` hears of
/// each improvement, the last included.
pub(crate) async fn best(
    oracle: &Oracle,
    position: &Position,
    mut moves: Vec<Move>,
    aim: Aim,
    show: &dyn Fn(Advice),
) -> Advice {
    let tell = |result, plies, step| {
        let advice = Advice { result, plies, step };
        show(advice);
        advice
    };
    if moves.is_empty() {
        return tell(Outcome::Loss, Some(0), None);
    }
    let guess = |step| {
        tell(Outcome::Unknown, None, Some(step));
    };
    let mut sight = look_ahead(oracle, position, moves, GLANCE, &guess).await;
    if let Sight::Open(open) = &sight {
        moves = open.clone();
        let mut winner = None;
        let is_lost = oracle.stored(position) == Some(false);
        for &step in if is_lost { &[][..] } else { &moves } {
            // If time runs out, a move that is not refuted is better than those that are.
            guess(step);
            if !oracle.wins(&position.after(step)).await {
                winner = Some(step);
                break;
            }
        }
        let advice = tell(Outcome::proven(winner.is_some()), None, winner.or(moves.first().copied()));
        if aim.measures(position) && (winner.is_some() || aim != Aim::Play) {
            sight = look_ahead(oracle, position, moves, room(position) + 1, &|_| {}).await;
        } else if winner.is_some() {
            return advice;
        }
    }
    let (moves, plies) = match sight {
        Sight::Win(step, plies) => return tell(Outcome::Win, Some(plies), Some(step)),
        Sight::Loss(moves, plies) => (moves, Some(plies)),
        Sight::Open(moves) => (moves, None),
    };
    let advice = tell(Outcome::Loss, plies, moves.first().copied());
    // The opening is left to the lot, or every game would start alike.
    let has_stored_replies =
        oracle.stored(position).is_some() && position.at().is_some() && is_stored(position, 2);
    if room(position) > TRAP_ROOM && !has_stored_replies {
        return advice;
    }
    tell(Outcome::Loss, plies, hardest(oracle, position, &moves).await)
}

/// The losing move that leaves the smallest share of winning replies among those that look playable.
async fn hardest(oracle: &Oracle, position: &Position, moves: &[Move]) -> Option<Move> {
    let (mut choice, mut least) = (None, u32::MAX);
    for &step in moves {
        let next = position.after(step);
        let (mut winning, mut tempting, mut all) = (0, 0, 0);
        for reply in next.legal_moves().collect::<Vec<_>>() {
            let then = next.after(reply);
            all += 1;
            if !oracle.holds(&then, PLAIN_LOSS - 1).await {
                tempting += 1;
                winning += u32::from(!oracle.wins(&then).await);
            }
        }
        // The share among all replies breaks ties, for an opponent who sees less.
        let share = (winning * 1024 / tempting.max(1)) * 1024 + winning * 1023 / all.max(1);
        if share < least {
            (choice, least) = (Some(step), share);
        }
    }
    choice
}
