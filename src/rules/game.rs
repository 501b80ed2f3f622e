//! A position with the moves that led to it.

use std::cmp::Ordering;

use super::{Cell, Illegal, Move, Player, Position, RuleSet, Setup};

/// How one game stands to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    /// They are equal.
    Same,
    /// It is the other with further moves.
    Continues,
    /// The other is it with further moves.
    Precedes,
    /// They have different set-ups, or different moves at some tile.
    Differs,
}

/// A legal sequence of moves from a [`Setup`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    moves: Vec<Move>,
    position: Position,
}

impl Game {
    /// The empty game.
    pub fn new(rules: RuleSet) -> Self {
        Setup::from(rules).into()
    }

    /// Where it started.
    pub const fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The rule set.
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
        self.moves.iter().take(tiles).fold(*self.setup.position(), |position, &mv| position.after(mv))
    }

    /// The game of the first `tiles` moves, or all of it if fewer have been played.
    #[must_use]
    pub fn truncated(&self, tiles: usize) -> Self {
        Self {
            setup: self.setup,
            moves: self.moves[..tiles.min(self.moves.len())].to_vec(),
            position: self.position_after(tiles),
        }
    }

    /// Who placed each of [`Self::moves`].
    pub fn placers(&self) -> impl Iterator<Item = Player> + use<> {
        (0..self.moves.len()).map(|index| if index % 2 == 0 { Player::First } else { Player::Second })
    }

    /// How this game stands to `other`.
    pub fn compare(&self, other: &Self) -> Relation {
        let shared = self.moves.len().min(other.moves.len());
        if self.setup != other.setup || self.moves[..shared] != other.moves[..shared] {
            return Relation::Differs;
        }
        match self.moves.len().cmp(&other.moves.len()) {
            Ordering::Equal => Relation::Same,
            Ordering::Greater => Relation::Continues,
            Ordering::Less => Relation::Precedes,
        }
    }

    /// Puts a tile on `from` that points at `to`. A refused move changes nothing.
    pub fn play(&mut self, from: Cell, to: Cell) -> Result<Move, Illegal> {
        let mv = self.position.validate_move(from, to)?;
        self.position = self.position.after(mv);
        self.moves.push(mv);
        Ok(mv)
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) -> Option<Move> {
        let mv = self.moves.pop()?;
        self.position = self.position_after(self.moves.len());
        Some(mv)
    }
}

/// The game before its first move.
impl From<Setup> for Game {
    fn from(setup: Setup) -> Self {
        Self { setup, moves: Vec::new(), position: *setup.position() }
    }
}
