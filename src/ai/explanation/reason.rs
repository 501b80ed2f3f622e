//! What an explanation is made of.

use crate::rules::{Cell, Cells, Lines, Move, Player};

/// Who wins a position, and why. Where time ran out it holds what was proven until then.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// Who wins with best play.
    pub winner: Option<Player>,
    /// The exact length of the game, where a hint has it. A line of the proof may be longer.
    pub plies: Option<u32>,
    /// The endings of the smallest proof, unless that is too large to walk.
    pub endings: Option<u32>,
    /// The winner's move, if the winner is to move: that of the proof, or else that of a hint.
    pub answer: Option<Move>,
    /// Every legal move of the loser, after `answer` if there is one.
    pub defences: Vec<Defence>,
    /// In the order in which they are told.
    pub reasons: Vec<Reason>,
}

/// A move of the loser's, and what beats it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Defence {
    /// The loser's move.
    pub mv: Move,
    /// The [`Explanation::answer`] of the position after it. Without a proof, it is given only where it
    /// ends the game.
    pub answer: Option<Move>,
    /// Whether `answer` leaves the loser with no move.
    pub is_last: bool,
}

/// One sentence of an explanation. Each speaks of the position that the answers and forced moves before
/// it reach, unless it says otherwise.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// The winner plays this.
    Answer(Move),
    /// The loser has only this move.
    Forced(Move),
    /// The loser has no move.
    Stuck {
        /// Where they must play.
        cell: Cell,
        /// The lengths that would reach an empty cell, all of which they lack. None at a dead end.
        lines: Vec<Lines>,
    },
    /// The loser has several moves, and all lose.
    Choice {
        /// Where they must play.
        cell: Cell,
        /// How many.
        count: u32,
    },
    /// One of the moves of the [`Self::Choice`] before. Either all of them are told, or none.
    If {
        /// The loser's move.
        mv: Move,
        /// What beats it.
        answer: Move,
        /// Whether `answer` leaves the loser with no move.
        is_last: bool,
    },
    /// How the loser is stuck at every ending of the proof.
    Endings {
        /// Either they must play on one of these, with no empty cell in reach,
        dead_ends: Cells,
        /// or they lack one of these lengths, which would have given them a move.
        lines: Vec<Lines>,
    },
    /// Every proof has over [`MAX_ENDINGS_TO_WALK`](super::MAX_ENDINGS_TO_WALK) endings.
    TooLarge,
    /// The tiles still to be placed with best play, from the position that is explained.
    Length(u32),
    /// What is used up when both sides follow the hints to the end.
    RunsOut {
        /// The loser.
        player: Player,
        /// The lengths that they have in the position that is explained, and not at the end.
        lines: Vec<Lines>,
    },
}
