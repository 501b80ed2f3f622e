//! Where a game was won and lost.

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
    let mut game = game.clone();
    let initial = Review { leaders: vec![None; game.moves().len() + 1], slips: Vec::new() };
    let goal = Goal::of(search);
    Task::new(search, initial, move |oracle, partial: PartialResult<Review>| async move {
        let (mut played, mut next_leader) = (None, None);
        loop {
            let (position, tiles) = (*game.position(), game.moves().len());
            let player = position.to_move();
            let kept_win = next_leader == Some(player);
            let wins = kept_win || oracle.wins(&position).await;
            next_leader = Some(if wins { player } else { player.other() });
            partial.edit().leaders[tiles] = next_leader;
            if let Some(played) = played.filter(|_| wins && !kept_win) {
                let line = play_out(&oracle, game.clone(), goal).await;
                if let Some(&better) = line.moves().get(tiles) {
                    partial.edit().slips.insert(0, Mistake { tile: tiles + 1, player, played, better, line });
                }
            }
            played = game.undo();
            if played.is_none() {
                break;
            }
        }
    })
}

async fn play_out(oracle: &Oracle, mut game: Game, goal: Goal) -> Game {
    loop {
        let position = *game.position();
        let advice =
            perfect::best_move(oracle, &position, perfect::ordered_moves(&position, None), goal, &|_| {})
                .await;
        if advice.step.is_none_or(|mv| game.play(mv.from(), mv.to()).is_err()) {
            return game;
        }
    }
}
