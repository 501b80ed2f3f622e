//! The plain objects that describe a game to JavaScript. Their doc comments go into the TypeScript types.

use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::to_js::{ToJs, plain_object};
use crate::notation;
use crate::rules::{self, Direction, EndReason, Illegal, Supply};

/// A cell's name, as in chess: `a1` is the bottom left.
#[derive(Tsify)]
#[serde(transparent)]
pub(super) struct Cell(String);

impl ToJs for Cell {
    fn to_js(&self) -> JsValue {
        self.0.to_js()
    }
}

impl From<rules::Cell> for Cell {
    #[inline(never)]
    fn from(cell: rules::Cell) -> Self {
        Self(cell.to_string())
    }
}

/// One of the two seats.
#[derive(Tsify)]
#[serde(rename_all = "lowercase")]
pub(super) enum Player {
    First,
    Second,
}

impl ToJs for Player {
    fn to_js(&self) -> JsValue {
        match self {
            Self::First => "first",
            Self::Second => "second",
        }
        .to_js()
    }
}

impl From<rules::Player> for Player {
    fn from(player: rules::Player) -> Self {
        match player {
            rules::Player::First => Self::First,
            rules::Player::Second => Self::Second,
        }
    }
}

/// How many tiles are left with one, two and three lines.
#[derive(Tsify)]
#[serde(transparent)]
pub(super) struct Tiles([u8; 3]);

impl ToJs for Tiles {
    fn to_js(&self) -> JsValue {
        self.0.to_js()
    }
}

/// A tile on `from` that points at `to`.
#[derive(Tsify)]
pub(super) struct Move {
    from: Cell,
    to: Cell,
    #[tsify(type = "1 | 2 | 3")]
    lines: u8,
    #[tsify(type = r#""up" | "down" | "left" | "right""#)]
    direction: &'static str,
}
plain_object!(Move { from, to, lines, direction });

impl From<rules::Move> for Move {
    #[inline(never)]
    fn from(mv: rules::Move) -> Self {
        let direction = match mv.direction() {
            Direction::Up => "up",
            Direction::Down => "down",
            Direction::Left => "left",
            Direction::Right => "right",
        };
        Self { from: mv.from().into(), to: mv.to().into(), lines: mv.lines().steps(), direction }
    }
}

/// The tiles not yet played. The two are equal when they are one shared pile.
#[derive(Tsify)]
struct Hands {
    shared: bool,
    first: Tiles,
    second: Tiles,
}
plain_object!(Hands { shared, first, second });

/// How a game ended.
#[derive(Tsify)]
struct End {
    winner: Player,
    #[tsify(type = r#""no-free-cell" | "no-suitable-tile""#)]
    reason: &'static str,
}
plain_object!(End { winner, reason });

/// A game as it stands.
#[derive(Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub(super) struct State {
    rules: String,
    columns: u8,
    rows: u8,
    moves: Vec<Move>,
    to_move: Player,
    /// Where the next tile must go; `null` on the empty board.
    at: Option<Cell>,
    tiles: Hands,
    end: Option<End>,
}
plain_object!(State { rules, columns, rows, moves, to_move, at, tiles, end });

impl From<&rules::Game> for State {
    fn from(game: &rules::Game) -> Self {
        let (rules, position) = (game.rules(), game.position());
        let hand = |player| Tiles(position.tiles(player).counts());
        Self {
            rules: notation::name(rules),
            columns: rules.columns(),
            rows: rules.rows(),
            moves: game.moves().iter().map(|&mv| mv.into()).collect(),
            to_move: position.to_move().into(),
            at: position.forced_cell().map(Cell::from),
            tiles: Hands {
                shared: rules.supply() == Supply::Shared,
                first: hand(rules::Player::First),
                second: hand(rules::Player::Second),
            },
            end: position.end().map(|end| End {
                winner: end.winner.into(),
                reason: match end.reason {
                    EndReason::NoFreeCell => "no-free-cell",
                    EndReason::NoSuitableTile => "no-suitable-tile",
                },
            }),
        }
    }
}

/// @internal A way to point at a cell of the board, and what forbids it.
#[derive(Tsify)]
struct Reach {
    #[serde(flatten)]
    mv: Move,
    #[tsify(type = r#""occupied" | "no-tile-left" | null"#)]
    obstacle: Option<&'static str>,
}
plain_object!(Reach { ..mv, obstacle });

/// @internal All that the front end needs to show a game.
#[derive(Tsify)]
pub(super) struct Snapshot {
    #[serde(flatten)]
    state: State,
    record: String,
    /// Who placed each of `moves`.
    placers: Vec<Player>,
    /// Rows from the top, each from left to right.
    grid: Vec<Vec<Cell>>,
    /// From where the next tile may go.
    reach: Vec<Reach>,
    /// The pile, or each hand, at the start.
    start: Tiles,
}
plain_object!(Snapshot { ..state, record, placers, grid, reach, start });

impl From<&rules::Game> for Snapshot {
    fn from(game: &rules::Game) -> Self {
        let (rules, position) = (game.rules(), game.position());
        let mut grid: Vec<Vec<Cell>> = (0..rules.rows()).map(|_| Vec::new()).collect();
        for cell in rules.cells() {
            grid[usize::from(rules.rows() - 1 - cell.row())].push(cell.into());
        }
        let name = |obstacle| if obstacle == Illegal::Occupied { "occupied" } else { "no-tile-left" };
        let reach = |mv| Reach { obstacle: position.obstacle(mv).map(name), mv: Move::from(mv) };
        Self {
            state: game.into(),
            record: notation::write(game),
            placers: game.placers().map(Player::from).collect(),
            grid,
            reach: position.pseudo_legal_moves().map(reach).collect(),
            start: Tiles(rules.tiles().counts()),
        }
    }
}
