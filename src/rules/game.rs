//! A position with the moves that led to it.

use super::{Cell, Illegal, Move, Position, RuleSet};

/// A legal sequence of moves from the empty board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    moves: Vec<Move>,
    position: Position,
}

impl Game {
    /// The empty game.
    pub fn new(rules: RuleSet) -> Self {
        Self { moves: Vec::new(), position: Position::new(rules) }
    }

    /// The form of the game.
    pub const fn rules(&self) -> RuleSet {
        self.position.rules()
    }

    /// The tiles on the board, in the order of play.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The position now.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// The position after the first `tiles` moves, or now if fewer have been played.
    pub fn position_after(&self, tiles: usize) -> Position {
        self.moves
            .iter()
            .take(tiles)
            .fold(Position::new(self.rules()), |position, &step| position.after(step))
    }

    /// Puts a tile on `from` that points at `to`. A refused move changes nothing.
    pub fn play(&mut self, from: Cell, to: Cell) -> Result<Move, Illegal> {
        let step = self.position.check(from, to)?;
        self.position = self.position.after(step);
        self.moves.push(step);
        Ok(step)
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) -> Option<Move> {
        let step = self.moves.pop()?;
        self.position = self.position_after(self.moves.len());
        Some(step)
    }
}
