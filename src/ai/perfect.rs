//! Best play: never throw a win, and when lost leave the fewest winning replies.
//!
//! How much is worked out depends on the number of free cells and never on time or nodes, so
//! the choice is the same on every machine.

use fastrand::Rng;

use super::Advice;
use super::lookahead::{Horizon, Lookahead, look_ahead};
use crate::rules::{Move, Position};
use crate::solver::{Oracle, Outcome, Search, free_cells, is_in_book, longest_game, move_score};

/// Endings within this many tiles are looked for first, on any board.
pub(super) const SHALLOW_DEPTH: u32 = 5;
/// Up to this many free cells, level 6 takes the quickest win.
const MAX_CELLS_FOR_QUICKEST_PLAY: u32 = 20;
/// Up to this many free cells, a hint finds the exact length. In Faísca the book has the rest.
const MAX_CELLS_FOR_LENGTH: u32 = 24;
/// It does so on any board if no more tiles than this can be placed.
const MAX_TILES_FOR_LENGTH: u32 = 12;
/// Up to this many free cells, it is cheap to solve every reply to every move.
const MAX_CELLS_FOR_TRAPS: u32 = 21;
/// A reply that loses within this many tiles is assumed never to be played.
const OBVIOUS_LOSS_PLIES: u32 = 6;
/// How much the seed may add to a [`move_score`]. More would vary play more, and slow the proof.
const ORDER_NOISE: i32 = 40;

/// What the choice is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Goal {
    /// To win the game: when lost, a trap counts for more than a long defence.
    Play,
    /// As [`Self::Play`], but the first winning move will do, so that the order of the moves shows.
    AnyWin,
    /// To show best play: the exact length, unless too much play is left on a custom or composed board.
    Hint,
    /// The exact length at any cost.
    ExactLength,
}

impl Goal {
    /// The goal of a hint under `search`.
    pub const fn of(search: Search) -> Self {
        if search.plies { Self::ExactLength } else { Self::Hint }
    }

    /// Whether to find the exact length of `position`.
    pub fn wants_length(self, position: &Position) -> bool {
        match self {
            Self::Play => free_cells(position) <= MAX_CELLS_FOR_QUICKEST_PLAY,
            Self::AnyWin => false,
            Self::Hint => {
                free_cells(position) <= MAX_CELLS_FOR_LENGTH
                    || longest_game(position) <= MAX_TILES_FOR_LENGTH
                    || is_in_book(position, 0)
            }
            Self::ExactLength => true,
        }
    }
}

/// The legal moves, those likeliest to win with a short proof first. `rng` varies the order.
pub(crate) fn ordered_moves(position: &Position, mut rng: Option<&mut Rng>) -> Vec<Move> {
    // Where any order is as quick to prove as another, the order is wholly random.
    let is_order_free = position.forced_cell().is_none()
        || free_cells(position) <= MAX_CELLS_FOR_QUICKEST_PLAY
        || is_in_book(position, 2);
    let noise = if is_order_free { 1 << 24 } else { ORDER_NOISE };
    let mut ranked: Vec<(i32, Move)> = Vec::new();
    for mv in position.legal_moves() {
        let score = move_score(position, mv) + rng.as_mut().map_or(0, |rng| rng.i32(0..noise));
        ranked.insert(ranked.partition_point(|&(other, _)| other >= score), (score, mv));
    }
    ranked.into_iter().map(|(_, mv)| mv).collect()
}

/// Chooses among `moves`, which are all the legal ones; ties go to the earlier. `on_update` is called
/// with each improvement, the last included.
pub(crate) async fn best_move(
    oracle: &Oracle,
    position: &Position,
    moves: Vec<Move>,
    goal: Goal,
    on_update: &dyn Fn(Advice),
) -> Advice {
    let report = |result, plies, mv| {
        let advice = Advice { result, plies, step: mv };
        on_update(advice);
        advice
    };
    if moves.is_empty() {
        return report(Outcome::Loss, Some(0), None);
    }
    let report_unproven = |mv| {
        report(Outcome::Unknown, None, Some(mv));
    };
    // The opening stays random, or every game would start alike.
    let has_book_replies =
        oracle.book_result(position).is_some() && position.forced_cell().is_some() && is_in_book(position, 2);
    let sets_trap = free_cells(position) <= MAX_CELLS_FOR_TRAPS || has_book_replies;
    let (moves, plies) =
        match look_ahead(oracle, position, moves, Horizon::full(SHALLOW_DEPTH), &report_unproven).await {
            Lookahead::Win(mv, plies) => return report(Outcome::Win, Some(plies), Some(mv)),
            Lookahead::Loss(moves, plies) => (moves, Some(plies)),
            Lookahead::Undecided(mut moves) => {
                let (mut refuted, is_lost) = (0, oracle.book_result(position) == Some(false));
                for &mv in if is_lost { &[][..] } else { &moves } {
                    // If time runs out, a move that is not refuted is better than those that are.
                    report_unproven(mv);
                    if !oracle.wins(&position.after(mv)).await {
                        break;
                    }
                    refuted += 1;
                }
                let wins = !is_lost && refuted < moves.len();
                if wins {
                    moves.drain(..refuted);
                }
                report(Outcome::proven(wins), None, moves.first().copied());
                let mut plies = None;
                if goal.wants_length(position) && (wins || goal != Goal::Play) {
                    plies = oracle.length(position, wins, u32::MAX).await;
                }
                if let Some(plies) = plies {
                    moves = optimal_moves(oracle, position, &moves, plies, !wins && sets_trap).await;
                }
                if wins {
                    return report(Outcome::Win, plies, moves.first().copied());
                }
                (moves, plies)
            }
        };
    let advice = report(Outcome::Loss, plies, moves.first().copied());
    if !sets_trap {
        return advice;
    }
    report(Outcome::Loss, plies, best_trap(oracle, position, &moves).await)
}

/// The first of `moves` that keeps to `plies`, or `all` that do. `plies` is the exact length of
/// `position`, and more than two.
async fn optimal_moves(
    oracle: &Oracle,
    position: &Position,
    moves: &[Move],
    plies: u32,
    all: bool,
) -> Vec<Move> {
    // After a winning move the opponent loses in time. After a losing one they do not win sooner.
    let horizon = if plies % 2 == 1 { plies - 1 } else { plies - 3 };
    let mut optimal = Vec::new();
    for &mv in moves {
        if !oracle.holds(&position.after(mv), horizon).await {
            optimal.push(mv);
            if !all {
                break;
            }
        }
    }
    optimal
}

/// The losing move that leaves the smallest share of winning replies among those that look playable.
async fn best_trap(oracle: &Oracle, position: &Position, moves: &[Move]) -> Option<Move> {
    let (mut choice, mut min_share) = (None, u32::MAX);
    for &mv in moves {
        let next = position.after(mv);
        let (mut winning, mut plausible, mut all) = (0, 0, 0);
        for reply in next.legal_moves().collect::<Vec<_>>() {
            let then = next.after(reply);
            all += 1;
            if !oracle.holds(&then, OBVIOUS_LOSS_PLIES - 1).await {
                plausible += 1;
                winning += u32::from(!oracle.wins(&then).await);
            }
        }
        // The share among all replies breaks ties, for an opponent who sees less.
        let share = (winning * 1024 / plausible.max(1)) * 1024 + winning * 1023 / all.max(1);
        if share < min_share {
            (choice, min_share) = (Some(mv), share);
        }
    }
    choice
}
