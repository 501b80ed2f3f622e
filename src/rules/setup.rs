//! A starting position: the empty board, or a composed one.

use super::{Cell, Cells, Player, Position, RuleSet, Supply, Tiles};

/// Why some parts make no [`Setup`]. Where several hold, the first listed is reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum InvalidSetup {
    /// The board lacks this filled cell or start cell.
    #[error("the board has no cell {0}")]
    OffBoard(Cell),
    /// The first tile has to go on a filled cell.
    #[error("the start cell is filled")]
    StartFilled,
    /// The hands differ, though the players share one pile.
    #[error("this rule set has one pile, not two hands")]
    TwoHands,
}

/// A position before the first move, with the first player to move. It may be over already.
///
/// ```
/// use sinapsis::rules::{Cells, Game, RuleSet, Setup, Tiles};
///
/// let filled = Cells::default().with("b2".parse()?).with("d3".parse()?);
/// let pile = Tiles::new([0, 2, 1]).unwrap();
/// let setup = Setup::new(RuleSet::CLASSIC, filled, Some("b3".parse()?), [pile; 2])?;
/// let game = Game::from(setup);
/// assert!(game.position().is_composed());
/// assert_eq!(game.position().legal_moves().count(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Setup(Position);

impl Setup {
    /// The board of `rules` with `filled` cells taken. The first tile goes on `start`, or on any free cell.
    /// `hands` are the first and the second player's tiles; a shared pile is given twice.
    pub fn new(
        rules: RuleSet,
        filled: Cells,
        start: Option<Cell>,
        hands: [Tiles; 2],
    ) -> Result<Self, InvalidSetup> {
        let named = start.map_or(filled, |start| filled.with(start));
        if let Some(cell) = named.difference(rules.cells()).next() {
            return Err(InvalidSetup::OffBoard(cell));
        }
        if start.is_some_and(|start| filled.contains(start)) {
            return Err(InvalidSetup::StartFilled);
        }
        if rules.supply() == Supply::Shared && hands[0] != hands[1] {
            return Err(InvalidSetup::TwoHands);
        }
        Ok(Self(Position::starting(rules, filled, start, hands)))
    }

    /// The rule set.
    pub const fn rules(&self) -> RuleSet {
        self.0.rules()
    }

    /// The cells that are taken before the first move.
    pub fn filled(&self) -> Cells {
        self.rules().cells().difference(self.0.empty_cells())
    }

    /// Where the first tile has to go, if that is not free to choose.
    pub const fn start(&self) -> Option<Cell> {
        self.0.forced_cell()
    }

    /// The first and the second player's tiles. A shared pile is given twice.
    pub const fn hands(&self) -> [Tiles; 2] {
        [self.0.tiles(Player::First), self.0.tiles(Player::Second)]
    }

    /// Whether it is anything but the empty board with the rule set's own tiles.
    pub const fn is_composed(&self) -> bool {
        self.0.is_composed()
    }

    /// The position before the first move.
    pub const fn position(&self) -> &Position {
        &self.0
    }
}

/// The empty board.
impl From<RuleSet> for Setup {
    fn from(rules: RuleSet) -> Self {
        Self(Position::new(rules))
    }
}
