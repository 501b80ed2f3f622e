//! Best play to the end of a game.

use super::perfect::{Goal, best_move, ordered_moves};
use crate::rules::{Move, Position};
use crate::solver::{Oracle, PartialResult, Search, Task};

/// The moves to the end of the game when both sides follow the hints: the quickest win against the longest
/// defence. It has none if time runs out.
///
/// ```
/// use sinapsis::solver::{Search, TranspositionTable};
///
/// let game = sinapsis::notation::read("a1 b1 b2 b3 a3 a2 a4", None)?;
/// let line = sinapsis::ai::best_line(game.position(), Search::UNLIMITED).complete(&mut TranspositionTable::new());
/// assert_eq!((line[0].to_string(), line.len()), ("a4-b4".to_owned(), 3));
/// # Ok::<(), sinapsis::notation::Error>(())
/// ```
pub fn best_line(position: &Position, search: Search) -> Task<Vec<Move>> {
    let start = *position;
    Task::new(search, Vec::new(), move |oracle, partial: PartialResult<Vec<Move>>| async move {
        let line = follow_hints(&oracle, &start, Goal::of(search)).await;
        *partial.edit() = line;
    })
}

pub(super) async fn follow_hints(oracle: &Oracle, position: &Position, goal: Goal) -> Vec<Move> {
    let (mut position, mut line) = (*position, Vec::new());
    while let Some(mv) =
        best_move(oracle, &position, ordered_moves(&position, None), goal, &|_| {}).await.step
    {
        position = position.after(mv);
        line.push(mv);
    }
    line
}
