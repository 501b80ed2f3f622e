//! Everything that decides what can happen next.

use super::moves::Pointings;
use super::{Cell, Cells, Illegal, Move, RuleSet, Supply, Tiles};

/// One of the two seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// Places the odd-numbered tiles.
    First,
    /// Places the even-numbered tiles.
    Second,
}

impl Player {
    /// The opponent.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// Why the loser cannot place a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EndReason {
    /// No empty cell lies one, two or three steps away in a line.
    NoFreeCell,
    /// Such a cell exists, but the player has no tile of that length.
    NoSuitableTile,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct End {
    /// Who placed the last tile.
    pub winner: Player,
    /// Why the other could not answer.
    pub reason: EndReason,
}

/// A position, without the moves that led to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    rules: RuleSet,
    empty: Cells,
    at: Option<Cell>,
    /// By [`Player`]. A shared pile is held twice.
    hands: [Tiles; 2],
    to_move: Player,
}

impl Position {
    /// The empty board.
    pub fn new(rules: RuleSet) -> Self {
        Self { rules, empty: rules.cells(), at: None, hands: [rules.tiles(); 2], to_move: Player::First }
    }

    /// The form of the game.
    pub const fn rules(&self) -> RuleSet {
        self.rules
    }

    /// The cells that hold no tile, [`Self::at`] among them.
    pub const fn empty(&self) -> Cells {
        self.empty
    }

    /// Where the next tile must go; `None` on the empty board.
    pub const fn at(&self) -> Option<Cell> {
        self.at
    }

    /// Who places the next tile.
    pub const fn to_move(&self) -> Player {
        self.to_move
    }

    /// The tiles that `player` may still use.
    pub const fn tiles(&self, player: Player) -> Tiles {
        self.hands[player as usize]
    }

    /// Every way to point at a cell of the board from where the next tile may go, legal or not.
    pub fn reach(&self) -> impl Iterator<Item = Move> + use<> {
        let origins = self.at.map_or(self.empty, |at| Cells::default().with(at));
        Pointings::new(self.rules, origins)
    }

    /// What stands in the way of a move from [`Self::reach`], if anything does.
    pub fn obstacle(&self, step: Move) -> Option<Illegal> {
        if !self.empty.contains(step.to()) {
            Some(Illegal::Occupied)
        } else if !self.tiles(self.to_move).has(step.lines()) {
            Some(Illegal::NoTileLeft(step.lines()))
        } else {
            None
        }
    }

    /// The moves open to the player to move, always in the same order.
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> + use<> {
        let position = *self;
        self.reach().filter(move |&step| position.obstacle(step).is_none())
    }

    /// The result, once the player to move has no legal move.
    pub fn end(&self) -> Option<End> {
        self.legal_moves().next().is_none().then(|| {
            let has_room = self.reach().any(|step| self.empty.contains(step.to()));
            let reason = if has_room { EndReason::NoSuitableTile } else { EndReason::NoFreeCell };
            End { winner: self.to_move.other(), reason }
        })
    }

    /// The legal move that puts a tile on `from` and points it at `to`, or why there is none.
    pub fn check(&self, from: Cell, to: Cell) -> Result<Move, Illegal> {
        if self.end().is_some() {
            return Err(Illegal::GameOver);
        }
        if !self.rules.has(from) || !self.rules.has(to) {
            return Err(Illegal::OffBoard);
        }
        if let Some(at) = self.at.filter(|&at| at != from) {
            return Err(Illegal::WrongCell(at));
        }
        let step = Move::all_from(self.rules, from).find(|step| step.to() == to).ok_or(Illegal::NotInLine)?;
        self.obstacle(step).map_or(Ok(step), Err)
    }

    /// The position after `step`, which must come from [`Self::legal_moves`] or [`Self::check`].
    /// Any other move gives a meaningless position, though never a panic.
    #[must_use]
    pub fn after(&self, step: Move) -> Self {
        let left = self.tiles(self.to_move).without(step.lines());
        let mut hands = if self.rules.supply() == Supply::Shared { [left; 2] } else { self.hands };
        hands[self.to_move as usize] = left;
        Self {
            rules: self.rules,
            empty: self.empty.without(step.from()),
            at: Some(step.to()),
            hands,
            to_move: self.to_move.other(),
        }
    }
}
