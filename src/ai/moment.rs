//! The moments of a game that a player is told of. `docs/proofs.md` says what each kind claims.

use crate::rules::{EndReason, Game, Move, Player, Position};

/// What is said of one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Point {
    /// The tile threw a win that was within the player's reach.
    MissedWin {
        /// The exact length of that win.
        plies: u32,
    },
    /// The tile was the only one of three or more moves to win, and the player kept that win to the end.
    HardMove {
        /// The exact length of that win.
        plies: u32,
        /// How many moves there were.
        moves: u32,
    },
    /// From this tile on, every move of the winner's kept the win.
    KeptWin,
    /// The tile let the rival end the game with the next one.
    Careless {
        /// A move that does not lose within six tiles.
        safer: Move,
        /// How the game ended.
        ending: EndReason,
    },
    /// The tile was the player's first in classic, and threw a win that never came back.
    Opening,
    /// The player chose to place their last tile of a length that would have given them a move at the end.
    SpentLast {
        /// Whether it came from a pile that both use.
        is_shared: bool,
    },
    /// They had to place it: no other length had a move.
    MadeToSpend,
    /// The rival took the last such tile from the shared pile.
    RivalTookLast,
    /// From this tile on, the player had one move at each of two or more turns.
    Forced,
    /// The tile ended the game by pointing at a cell from which no empty cell is in reach.
    DeadEnd,
}

/// A tile of the game, and what it shows to one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    /// The tile's number, from 1.
    pub tile: usize,
    /// Whom it is told to. The tile may be their rival's.
    pub player: Player,
    /// What it shows.
    pub point: Point,
}

/// A tile, and the position in which it was placed.
#[derive(Clone, Copy)]
pub(super) struct Turn {
    pub tile: usize,
    pub position: Position,
    pub played: Move,
}

impl Turn {
    pub const fn player(&self) -> Player {
        self.position.to_move()
    }

    pub const fn moment(&self, point: Point) -> Moment {
        Moment { tile: self.tile, player: self.player(), point }
    }
}

pub(super) fn turns_from_last(game: &Game) -> Vec<Turn> {
    let turn = |(index, &played)| Turn { tile: index + 1, position: game.position_after(index), played };
    game.moves().iter().enumerate().rev().map(turn).collect()
}
