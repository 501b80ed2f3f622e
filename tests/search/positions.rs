//! Where the tests get their positions.

use fastrand::Rng;
use sinapsis::notation;
use sinapsis::rules::{Cell, Game, Move, Position, RuleSet};
use sinapsis::solver::Outcome;

/// A row of a file in `tests/data`.
pub struct Solved {
    pub game: Game,
    pub result: Outcome,
    pub plies: Option<u32>,
    /// Each target with its plies, or with `win` or `loss`.
    pub moves: String,
}

impl Solved {
    pub fn value_of(&self, mv: Move) -> &str {
        let prefix = format!("{}:", mv.to());
        self.moves.split(' ').find_map(|entry| entry.strip_prefix(&prefix)).expect("a legal move")
    }

    pub fn plies_of(&self, mv: Move) -> u32 {
        self.value_of(mv).parse().unwrap()
    }
}

/// The sets whose lengths are known.
pub fn exact() -> impl Iterator<Item = Solved> {
    ["classic", "custom", "faisca-late"].into_iter().flat_map(solved)
}

pub fn solved(set: &str) -> Vec<Solved> {
    let text =
        std::fs::read_to_string(format!("{}/tests/data/{set}.tsv", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let read = |row: &str| {
        let fields: Vec<_> = row.split('\t').collect();
        Solved {
            game: game(&format!("{}: {}", fields[0], fields[1])),
            result: Outcome::proven(fields[2] == "win"),
            plies: fields[3].parse().ok(),
            moves: fields[4].to_owned(),
        }
    };
    let rows: Vec<_> = text.lines().skip(1).map(read).collect();
    assert!(rows.len() >= 40);
    rows
}

pub fn game(record: &str) -> Game {
    notation::read(record, None).unwrap()
}

pub fn position(record: &str) -> Position {
    *game(record).position()
}

/// A random game of so many tiles, or fewer if it ends.
pub fn random_game(rules: RuleSet, tiles: usize, rng: &mut Rng) -> Game {
    let mut game = Game::new(rules);
    for _ in 0..tiles {
        let Some(mv) = rng.choice(game.position().legal_moves().collect::<Vec<_>>()) else { break };
        game.play(mv.from(), mv.to()).unwrap();
    }
    game
}

/// `game` with its columns reversed if `across`, or else its rows.
pub fn mirrored(game: &Game, across: bool) -> Game {
    let rules = game.rules();
    let image = |cell: Cell| match across {
        true => Cell::new(rules.columns() - 1 - cell.column(), cell.row()).unwrap(),
        false => Cell::new(cell.column(), rules.rows() - 1 - cell.row()).unwrap(),
    };
    let mut mirror = Game::new(rules);
    for mv in game.moves() {
        mirror.play(image(mv.from()), image(mv.to())).unwrap();
    }
    mirror
}
