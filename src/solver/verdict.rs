//! The value of a position, and of each of its moves.

use super::{Oracle, PartialResult, Search, Task, longest_game};
use crate::rules::{Move, Position};

/// What is proven for one player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Outcome {
    /// They win with best play.
    Win,
    /// They lose against best play.
    Loss,
    /// Time ran out first.
    #[default]
    Unknown,
}

impl Outcome {
    /// A win or a loss.
    pub const fn proven(wins: bool) -> Self {
        if wins { Self::Win } else { Self::Loss }
    }
}

/// The value of a position for the player to move, or of a move for the player who makes it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Verdict {
    /// Who wins.
    pub result: Outcome,
    /// The tiles still to be placed if the winner hurries and the loser stalls, a judged move
    /// among them. Given when asked for and found in time, and when the game is over.
    pub plies: Option<u32>,
    /// The positions searched for it.
    pub nodes: u64,
}

/// Finds who wins `position`.
pub fn solve(position: &Position, search: Search) -> Task<Verdict> {
    let position = *position;
    Task::new(search, Verdict::default(), move |oracle, partial: PartialResult<Verdict>| async move {
        if position.end().is_some() {
            *partial.edit() = Verdict { result: Outcome::Loss, plies: Some(0), nodes: 0 };
            return;
        }
        let wins = oracle.wins(&position).await;
        partial.edit().result = Outcome::proven(wins);
        if search.plies {
            let plies = oracle.length(&position, wins, u32::MAX).await;
            partial.edit().plies = plies;
        }
    })
    .counting(|verdict, nodes| verdict.nodes = nodes)
}

/// Finds the exact length of `position` without the book, given whether the player to move `wins`.
pub fn prove_length(position: &Position, wins: bool) -> Task<Option<u32>> {
    let position = *position;
    Task::new(Search { book: false, ..Search::UNLIMITED }, None, move |oracle, partial| async move {
        let plies = oracle.length(&position, wins, u32::MAX).await;
        *partial.edit() = plies;
    })
}

/// Judges every legal move, in the order of [`Position::legal_moves`]. All results are settled
/// before any length.
pub fn analyse(position: &Position, search: Search) -> Task<Vec<(Move, Verdict)>> {
    let position = *position;
    let initial = position.legal_moves().map(|mv| match position.after(mv).end() {
        Some(_) => (mv, Verdict { result: Outcome::Win, plies: Some(1), nodes: 0 }),
        None => (mv, Verdict::default()),
    });
    Task::new(search, initial.collect(), move |oracle, partial| async move {
        let passes = [Pass::Shallow, Pass::Result, Pass::Length];
        let count = partial.edit().len();
        for pass in passes.into_iter().take(if search.plies { 3 } else { 2 }) {
            for index in 0..count {
                let ((mv, known), before) = (partial.edit()[index], oracle.nodes());
                let mut verdict = pass.improve(&oracle, &position, mv, known).await;
                verdict.nodes += oracle.nodes() - before;
                partial.edit()[index].1 = verdict;
            }
        }
    })
}

#[derive(Clone, Copy)]
enum Pass {
    /// Comes first for every move, since one move's full proof may take all the time.
    Shallow,
    Result,
    Length,
}

impl Pass {
    /// Adds to what is known of `mv`.
    async fn improve(self, oracle: &Oracle, position: &Position, mv: Move, mut verdict: Verdict) -> Verdict {
        let next = position.after(mv);
        match (self, verdict.result) {
            (Self::Shallow, Outcome::Unknown) => {
                verdict.result = oracle
                    .shallow_result(&next)
                    .await
                    .map_or(Outcome::Unknown, |wins| Outcome::proven(!wins));
            }
            (Self::Result, Outcome::Unknown) => {
                verdict.result = Outcome::proven(oracle.move_wins(position, mv).await)
            }
            (Self::Length, result) => {
                // If the quickest win is as long as a win can be, every winning move has that length.
                let stored = (result == Outcome::Win).then(|| oracle.book_length(position)).flatten();
                verdict.plies = match stored.filter(|plies| plies + 2 > longest_game(position)) {
                    None => {
                        oracle.length(&next, result == Outcome::Loss, u32::MAX).await.map(|rest| rest + 1)
                    }
                    plies => plies,
                };
            }
            _ => {}
        }
        verdict
    }
}
