//! A proof as a tree of moves.

use crate::rules::Move;
use crate::solver::Outcome;

/// [`prove`](super::prove) gives no proof with more endings than this.
pub const MAX_ENDINGS: u32 = 1000;

/// A tree with one move wherever the winner is to move, and every legal move wherever the loser is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Proof {
    /// Whether the player to move wins.
    pub result: Outcome,
    /// The first moves; none in a finished game. `None` if the proof is too large, or time ran out.
    pub branches: Option<Vec<Branch>>,
    /// The leaves of the tree, given with `branches`. A finished game has one.
    pub endings: Option<u32>,
}

/// A move in a [`Proof`], with the moves that answer it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Branch {
    /// The move.
    pub mv: Move,
    /// In the order of [`Position::legal_moves`](crate::rules::Position::legal_moves). Empty where `mv`
    /// ends the game.
    pub replies: Vec<Branch>,
}
