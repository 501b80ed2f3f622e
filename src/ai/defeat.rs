//! How a game was lost, in the terms of the course. It reads the moves, and searches nothing.

use super::moment::{Moment, Point, Turn, turns_from_last};
use crate::rules::{EndReason, Game, Illegal, Supply};

/// So many turns in a row with one move make a forced ending.
const MIN_FORCED_TURNS: usize = 2;

/// `None` if the game is not over, or if the loser lacked only tiles that they never had.
pub(super) fn describe_defeat(game: &Game) -> Option<Moment> {
    let (end, turns) = (game.position(), turns_from_last(game));
    let (reason, player) = (end.end()?.reason, end.to_move());
    let tell = |turn: &Turn, point| Moment { tile: turn.tile, player, point };
    let is_lacked =
        |lines| end.pseudo_legal_moves().any(|mv| end.obstacle(mv) == Some(Illegal::NoTileLeft(lines)));
    let spent = turns.iter().filter_map(|turn| {
        let (position, lines) = (turn.position, turn.played.lines());
        let was_last =
            position.tiles(player).has(lines) && !position.after(turn.played).tiles(player).has(lines);
        let point = if turn.player() != player {
            Point::RivalTookLast
        } else if position.legal_moves().any(|mv| mv.lines() != lines) {
            Point::SpentLast { is_shared: game.rules().supply() == Supply::Shared }
        } else {
            Point::MadeToSpend
        };
        (was_last && is_lacked(lines)).then(|| tell(turn, point))
    });
    let spent: Vec<Moment> = spent.collect();
    let own = turns.iter().filter(|turn| turn.player() == player);
    let forced =
        own.take_while(|turn| turn.position.legal_moves().count() == 1).skip(MIN_FORCED_TURNS - 1).last();
    let dead_end = turns.first().filter(|_| reason == EndReason::NoFreeCell);
    // What the player chose comes before what was done to them.
    let chosen = spent.iter().rfind(|moment| matches!(moment.point, Point::SpentLast { .. }));
    chosen
        .copied()
        .or_else(|| forced.map(|turn| tell(turn, Point::Forced)))
        .or_else(|| spent.first().copied())
        .or_else(|| dead_end.map(|turn| tell(turn, Point::DeadEnd)))
}
