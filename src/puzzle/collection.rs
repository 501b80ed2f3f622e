//! The stored puzzles. A puzzle's id is its place in its file, and files only ever grow at the end.

use crate::rules::{Game, RuleSet};

/// A position in which exactly one of three or more moves wins for the player to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Such as `c-17`. It is unique across rule sets, and the same in every release.
    pub id: String,
    /// A game that reaches the position.
    pub game: Game,
    /// The length of the win, in tiles.
    pub plies: u32,
    /// How hard the move is to find, from 1 to 5.
    pub grade: u8,
}

/// One rule set's puzzles. Each is a little-endian number of `width` bytes in mixed radix: from the
/// lowest digit, its grade, its length, its count of tiles, and each move's place among the legal ones.
pub(super) struct Shelf {
    pub rules: RuleSet,
    pub bytes: &'static [u8],
    prefix: &'static str,
    width: usize,
}

static SHELVES: [Shelf; 2] = [
    Shelf { rules: RuleSet::CLASSIC, bytes: include_bytes!("classic.bin"), prefix: "c-", width: 5 },
    Shelf { rules: RuleSet::FAISCA, bytes: include_bytes!("faisca.bin"), prefix: "f-", width: 8 },
];

const GRADES: u64 = 5;
const LENGTHS: u64 = 8;
const TILE_COUNTS: u64 = 30;

impl Shelf {
    pub fn of(rules: RuleSet) -> Option<&'static Self> {
        SHELVES.iter().find(|shelf| shelf.rules == rules)
    }

    /// The puzzle at `index`, from 0.
    pub fn get(&self, index: usize) -> Option<Puzzle> {
        let bytes = self.bytes.chunks_exact(self.width).nth(index)?;
        let mut number = bytes.iter().rev().fold(0, |number, &byte| number << 8 | u64::from(byte));
        let mut digit = |radix: u64| {
            let digit = number.checked_rem(radix)?;
            number /= radix;
            Some(digit as u32)
        };
        let (grade, plies) = (digit(GRADES)? as u8 + 1, digit(LENGTHS)? * 2 + 1);
        let mut game = Game::new(self.rules);
        for _ in 0..digit(TILE_COUNTS)? {
            let moves: Vec<_> = game.position().legal_moves().collect();
            let step = moves.get(digit(moves.len() as u64)? as usize)?;
            game.play(step.from(), step.to()).ok()?;
        }
        Some(Puzzle { id: format!("{}{}", self.prefix, index + 1), game, plies, grade })
    }

    /// The bytes that [`Self::get`] reads, if the puzzle fits in them.
    pub fn pack(&self, game: &Game, plies: u32, grade: u8) -> Option<Vec<u8>> {
        let tiles = game.moves().len() as u64;
        let mut digits =
            vec![(u64::from(grade) - 1, GRADES), (u64::from(plies / 2), LENGTHS), (tiles, TILE_COUNTS)];
        for (tile, step) in game.moves().iter().enumerate() {
            let moves: Vec<_> = game.position_after(tile).legal_moves().collect();
            digits.push((moves.iter().position(|other| other == step)? as u64, moves.len() as u64));
        }
        let append = |number: u64, &(digit, radix): &(u64, u64)| {
            number.checked_mul(radix).filter(|_| digit < radix)?.checked_add(digit)
        };
        let bytes = digits.iter().rev().try_fold(0, append)?.to_le_bytes();
        let (kept, rest) = bytes.split_at(self.width);
        rest.iter().all(|&byte| byte == 0).then(|| kept.to_vec())
    }
}

/// Every puzzle of a rule set, in the order of their ids. A custom rule set has none.
pub fn all(rules: RuleSet) -> impl Iterator<Item = Puzzle> {
    (0..).map_while(move |index| Shelf::of(rules)?.get(index))
}

/// The puzzle with that id, whatever its letter case and the space around it.
pub fn find(id: &str) -> Option<Puzzle> {
    let id = id.trim().to_ascii_lowercase();
    let on = |shelf: &Shelf| shelf.get(id.strip_prefix(shelf.prefix)?.parse::<usize>().ok()?.checked_sub(1)?);
    SHELVES.iter().find_map(on).filter(|puzzle| puzzle.id == id)
}
