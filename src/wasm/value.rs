//! The plain objects that describe a game to JavaScript. Their doc comments go into the TypeScript types.

use serde::{Serialize, Serializer};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::notation;
use crate::rules::{self, Direction, EndReason, Illegal, Supply};

/// `value` as plain objects and arrays, with `null` for `None`. Name its type in `unchecked_return_type`.
///
/// An export returns it in a `Result`, even if it cannot fail. Node 20 inlines a call that returns a bare
/// reference, and aborts the process if the caller is then deoptimised.
pub(super) fn to_js(value: &impl Serialize) -> JsValue {
    // Only a map with odd keys or an integer past 2^53 can fail, and no value holds either.
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_or(JsValue::NULL)
}

/// `text` as a string that is made only once, as the serializer makes the names of variants.
pub(super) fn interned(text: &'static str) -> JsValue {
    serde_wasm_bindgen::Serializer::json_compatible()
        .serialize_unit_variant("", 0, text)
        .unwrap_or(JsValue::NULL)
}

/// A cell's name, as in chess: `a1` is the bottom left.
#[derive(Serialize, Tsify)]
#[serde(transparent)]
pub(super) struct Cell(String);

impl From<rules::Cell> for Cell {
    fn from(cell: rules::Cell) -> Self {
        Self(cell.to_string())
    }
}

/// One of the two seats.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub(super) enum Player {
    First,
    Second,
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
#[derive(Serialize, Tsify)]
#[serde(transparent)]
pub(super) struct Tiles([u8; 3]);

/// A tile on `from` that points at `to`.
#[derive(Serialize, Tsify)]
pub(super) struct Move {
    from: Cell,
    to: Cell,
    #[tsify(type = "1 | 2 | 3")]
    lines: u8,
    #[tsify(type = r#""up" | "down" | "left" | "right""#)]
    direction: &'static str,
}

impl From<rules::Move> for Move {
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
#[derive(Serialize, Tsify)]
struct Hands {
    shared: bool,
    first: Tiles,
    second: Tiles,
}

/// How a game ended.
#[derive(Serialize, Tsify)]
struct End {
    winner: Player,
    #[tsify(type = r#""no-free-cell" | "no-suitable-tile""#)]
    reason: &'static str,
}

/// A game as it stands.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub(super) struct State {
    rules: String,
    columns: u8,
    rows: u8,
    /// The cells that a composed position takes before the first move.
    filled: Vec<Cell>,
    moves: Vec<Move>,
    to_move: Player,
    /// Where the next tile must go; `null` if it is the first, and any free cell will do.
    at: Option<Cell>,
    tiles: Hands,
    end: Option<End>,
}

impl From<&rules::Game> for State {
    fn from(game: &rules::Game) -> Self {
        let (rules, position) = (game.rules(), game.position());
        let hand = |player| Tiles(position.tiles(player).counts());
        Self {
            rules: notation::name(rules),
            columns: rules.columns(),
            rows: rules.rows(),
            filled: game.setup().filled().map(Cell::from).collect(),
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
#[derive(Serialize, Tsify)]
struct Reach {
    #[serde(flatten)]
    mv: Move,
    #[tsify(type = r#""occupied" | "no-tile-left" | null"#)]
    obstacle: Option<&'static str>,
}

/// @internal All that the front end needs to show a game.
#[derive(Serialize, Tsify)]
pub(super) struct Snapshot {
    #[serde(flatten)]
    state: State,
    record: String,
    /// The same for two positions exactly if they are the same for the player to move: letters and digits.
    key: String,
    /// Whether the game starts from another position than its rule set's empty board.
    #[serde(rename = "isComposed")]
    is_composed: bool,
    /// Who placed each of `moves`.
    placers: Vec<Player>,
    /// Rows from the top, each from left to right.
    grid: Vec<Vec<Cell>>,
    /// From where the next tile may go.
    reach: Vec<Reach>,
    /// The rule set's pile, or each of its hands.
    start: Tiles,
}

impl From<&rules::Game> for Snapshot {
    fn from(game: &rules::Game) -> Self {
        let (rules, position) = (game.rules(), game.position());
        let mut grid: Vec<Vec<Cell>> = (0..rules.rows()).map(|_| Vec::new()).collect();
        for cell in rules.cells() {
            grid[usize::from(rules.rows() - 1 - cell.row())].push(cell.into());
        }
        let name = |obstacle| if obstacle == Illegal::Occupied { "occupied" } else { "no-tile-left" };
        let reach = |mv| Reach { mv: Move::from(mv), obstacle: position.obstacle(mv).map(name) };
        Self {
            state: game.into(),
            record: notation::write(game),
            key: format!("{:x}", position.key()),
            is_composed: position.is_composed(),
            placers: game.placers().map(Player::from).collect(),
            grid,
            reach: position.pseudo_legal_moves().map(reach).collect(),
            start: Tiles(rules.tiles().counts()),
        }
    }
}
