//! Where a game was won and lost.

use super::line::follow_hints;
use super::perfect::{self, Goal};
use crate::rules::{Game, Move, Player};
use crate::solver::{Oracle, PartialResult, Search, Task};

/// A game, judged tile by tile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// Who wins with best play after each number of tiles, from none to all; `None` while unproven.
    pub leaders: Vec<Option<Player>>,
    /// The moves that threw a win, in the order of play.
    pub slips: Vec<Mistake>,
}

impl Review {
    pub(super) fn unproven(game: &Game) -> Self {
        Self { leaders: vec![None; game.moves().len() + 1], slips: Vec::new() }
    }
}

/// A move that threw a win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The tile's number, from 1.
    pub tile: usize,
    /// Who placed it.
    pub player: Player,
    /// What they played.
    pub played: Move,
    /// A move that wins: the quickest, where [`Self::plies`] is known or exact lengths were asked for.
    pub better: Move,
    /// The whole game with `better` played instead, and then best play to the end.
    pub line: Game,
}

impl Mistake {
    /// The exact length of the win that was missed, `better` included. `None` on a board with so much play
    /// left that `line` need not be the quickest win.
    pub fn plies(&self) -> Option<u32> {
        let before = self.tile.checked_sub(1)?;
        let plies = self.line.moves().len().checked_sub(before)? as u32;
        let is_exact =
            plies <= perfect::SHALLOW_DEPTH || Goal::Hint.wants_length(&self.line.position_after(before));
        is_exact.then_some(plies)
    }
}

/// Reviews `game` from its last tile backwards, since late positions are the cheap ones.
pub fn review(game: &Game, search: Search) -> Task<Review> {
    let game = game.clone();
    Task::new(search, Review::unproven(&game), move |oracle, partial: PartialResult<Review>| async move {
        judge(&oracle, game, Goal::of(search), async |review| partial.edit().clone_from(review)).await;
    })
}

/// Awaits `on_update` after each position that it has judged.
pub(super) async fn judge(
    oracle: &Oracle,
    mut game: Game,
    goal: Goal,
    mut on_update: impl AsyncFnMut(&Review),
) {
    let (mut review, mut played, mut next_leader) = (Review::unproven(&game), None, None);
    loop {
        let (position, tiles) = (*game.position(), game.moves().len());
        let player = position.to_move();
        let kept_win = next_leader == Some(player);
        let wins = kept_win || oracle.wins(&position).await;
        next_leader = Some(if wins { player } else { player.other() });
        review.leaders[tiles] = next_leader;
        on_update(&review).await;
        if let Some(played) = played.filter(|_| wins && !kept_win) {
            let (mut line, moves) = (game.clone(), follow_hints(oracle, &position, goal).await);
            if let (Some(&better), true) =
                (moves.first(), moves.iter().all(|mv| line.play(mv.from(), mv.to()).is_ok()))
            {
                review.slips.insert(0, Mistake { tile: tiles + 1, player, played, better, line });
                on_update(&review).await;
            }
        }
        played = game.undo();
        if played.is_none() {
            break;
        }
    }
}
