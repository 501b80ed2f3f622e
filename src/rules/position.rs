//! A position: the empty cells, the forced cell, the tiles left and the player to move.

use std::fmt;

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

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["first", "second"][*self as usize])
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
    forced_cell: Option<Cell>,
    /// By [`Player`]. A shared pile is held twice.
    hands: [Tiles; 2],
    to_move: Player,
    is_composed: bool,
}

impl Position {
    /// The empty board.
    pub fn new(rules: RuleSet) -> Self {
        Self::starting(rules, Cells::default(), None, [rules.tiles(); 2])
    }

    /// The position of a [`Setup`](super::Setup), which has checked these parts.
    pub(super) fn starting(rules: RuleSet, filled: Cells, start: Option<Cell>, hands: [Tiles; 2]) -> Self {
        Self {
            rules,
            empty: rules.cells().difference(filled),
            forced_cell: start,
            hands,
            to_move: Player::First,
            is_composed: filled.bits() != 0 || start.is_some() || hands != [rules.tiles(); 2],
        }
    }

    /// Whether it descends from a [`Setup`](super::Setup) other than the empty board. Its count of empty
    /// cells then says nothing about who is to move or which tiles are left.
    pub const fn is_composed(&self) -> bool {
        self.is_composed
    }

    /// Equal for two positions exactly if they have one board, the same free cells, and the same tiles for the
    /// player to move and for the other. People store it, so it must never change.
    ///
    /// ```
    /// let key = |record: &str| record.parse::<sinapsis::rules::Game>().map(|game| game.position().key());
    /// assert_eq!(key("a1 a2 b2 b1 c1")?, key("b2 a2 a1 b1 c1")?);
    /// assert_ne!(key("a1 a2 b2 b1 c1")?, key("faisca: a1 a2 b2 b1 c1")?);
    /// assert_eq!(key("b2 b3")?, 0x441_554_554_0e_0003cf34f);
    /// # Ok::<(), sinapsis::notation::Error>(())
    /// ```
    pub fn key(&self) -> u128 {
        let counts =
            [self.to_move, self.to_move.other()].into_iter().flat_map(|player| self.tiles(player).counts());
        let board =
            [self.rules.columns(), self.rules.rows(), u8::from(self.rules.supply() == Supply::Shared)];
        let digits = board.into_iter().chain(counts).fold(0, |key, digit| key << 4 | u128::from(digit));
        let forced_cell = self.forced_cell.map_or(0, |cell| cell.index() + 1);
        (digits << 8 | forced_cell as u128) << 36 | u128::from(self.empty.bits())
    }

    /// The rule set.
    pub const fn rules(&self) -> RuleSet {
        self.rules
    }

    /// The cells that hold no tile and are not filled, [`Self::forced_cell`] among them.
    pub const fn empty_cells(&self) -> Cells {
        self.empty
    }

    /// Where the next tile must go; `None` if it is the first, and any empty cell will do.
    pub const fn forced_cell(&self) -> Option<Cell> {
        self.forced_cell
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
    pub fn pseudo_legal_moves(&self) -> impl Iterator<Item = Move> + use<> {
        let origins = self.forced_cell.map_or(self.empty, |forced_cell| Cells::default().with(forced_cell));
        let rules = self.rules;
        origins.flat_map(move |from| Move::all_from(rules, from))
    }

    /// Why one of [`Self::pseudo_legal_moves`] is illegal, if it is.
    pub fn obstacle(&self, mv: Move) -> Option<Illegal> {
        if !self.empty.contains(mv.to()) {
            Some(Illegal::Occupied)
        } else if !self.tiles(self.to_move).has(mv.lines()) {
            Some(Illegal::NoTileLeft(mv.lines()))
        } else {
            None
        }
    }

    /// The moves open to the player to move, always in the same order.
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> + use<> {
        let position = *self;
        self.pseudo_legal_moves().filter(move |&mv| position.obstacle(mv).is_none())
    }

    /// The result, once the player to move has no legal move.
    pub fn end(&self) -> Option<End> {
        self.legal_moves().next().is_none().then(|| {
            let has_free_cell = self.pseudo_legal_moves().any(|mv| self.empty.contains(mv.to()));
            let reason = if has_free_cell { EndReason::NoSuitableTile } else { EndReason::NoFreeCell };
            End { winner: self.to_move.other(), reason }
        })
    }

    /// The legal move that puts a tile on `from` and points it at `to`, or why there is none.
    pub fn validate_move(&self, from: Cell, to: Cell) -> Result<Move, Illegal> {
        if self.end().is_some() {
            return Err(Illegal::GameOver);
        }
        if !self.rules.has(from) || !self.rules.has(to) {
            return Err(Illegal::OffBoard);
        }
        if let Some(forced_cell) = self.forced_cell.filter(|&forced_cell| forced_cell != from) {
            return Err(Illegal::WrongCell(forced_cell));
        }
        let mv = Move::all_from(self.rules, from).find(|mv| mv.to() == to).ok_or(Illegal::NotInLine)?;
        if !self.empty.contains(from) {
            return Err(Illegal::Occupied);
        }
        self.obstacle(mv).map_or(Ok(mv), Err)
    }

    /// The position after `mv`, which must come from [`Self::legal_moves`] or [`Self::validate_move`].
    /// Any other move gives a meaningless position, though never a panic.
    #[must_use]
    pub fn after(&self, mv: Move) -> Self {
        let left = self.tiles(self.to_move).without(mv.lines());
        let mut hands = if self.rules.supply() == Supply::Shared { [left; 2] } else { self.hands };
        hands[self.to_move as usize] = left;
        Self {
            empty: self.empty.without(mv.from()),
            forced_cell: Some(mv.to()),
            hands,
            to_move: self.to_move.other(),
            ..*self
        }
    }
}
