//! The stored puzzles. A puzzle's id is its index in its file, and files only ever grow at the end.

use super::schedule::grade_at;
use super::seeded_game::seeded_game;
use super::starter::{STARTERS, starter_game};
use super::theme::Theme;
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

/// One rule set's puzzles. Each takes two bytes, low first: the attempt at which [`seeded_game`] gives its
/// game, over three bits for half its length.
pub(super) struct Collection {
    pub rules: RuleSet,
    pub bytes: &'static [u8],
    /// One byte for each puzzle, with the bits of its themes.
    themes: &'static [u8],
    prefix: &'static str,
}

/// Follows the prefix in the id of a win in one.
const STARTER_MARK: &str = "w-";

static COLLECTIONS: [Collection; 2] = [
    Collection {
        rules: RuleSet::CLASSIC,
        bytes: include_bytes!("classic.bin"),
        themes: include_bytes!("classic-themes.bin"),
        prefix: "c-",
    },
    Collection {
        rules: RuleSet::FAISCA,
        bytes: include_bytes!("faisca.bin"),
        themes: include_bytes!("faisca-themes.bin"),
        prefix: "f-",
    },
];

impl Collection {
    /// How many attempts the two bytes can tell apart.
    pub const ATTEMPTS: u16 = 1 << 13;

    pub fn of(rules: RuleSet) -> Option<&'static Self> {
        COLLECTIONS.iter().find(|collection| collection.rules == rules)
    }

    /// The puzzle at `index`, from 0.
    pub fn get(&self, index: usize) -> Option<Puzzle> {
        let entry = u16::from_le_bytes(*self.bytes.as_chunks().0.get(index)?);
        Some(Puzzle {
            id: format!("{}{}", self.prefix, index + 1),
            game: seeded_game(self.rules, index, entry >> 3)?,
            plies: u32::from(entry & 7) * 2 + 1,
            grade: grade_at(index),
        })
    }

    fn starter_id(&self, index: usize) -> String {
        format!("{}{STARTER_MARK}{}", self.prefix, index + 1)
    }

    fn starter(&self, index: usize) -> Option<Puzzle> {
        Some(Puzzle {
            game: starter_game(self.rules, index)?,
            id: self.starter_id(index),
            plies: 1,
            grade: 1,
        })
    }

    /// The bytes that [`Self::get`] reads, unless the win is too long for them.
    pub fn pack(attempt: u16, plies: u32) -> Option<[u8; 2]> {
        (plies < 16).then(|| (attempt << 3 | (plies / 2) as u16).to_le_bytes())
    }
}

/// Every puzzle of a rule set, in the order of their ids. A custom rule set has none.
pub fn all(rules: RuleSet) -> impl Iterator<Item = Puzzle> {
    (0..).map_while(move |index| Collection::of(rules)?.get(index))
}

/// The ids of a rule set's wins in one, such as `c-w-17`. [`find`] gives them, and [`all`] does not.
pub fn starter_ids(rules: RuleSet) -> impl Iterator<Item = String> {
    (0..STARTERS).map_while(move |index| Some(Collection::of(rules)?.starter_id(index)))
}

/// The puzzle with that id, whatever its letter case and the space around it.
pub fn find(id: &str) -> Option<Puzzle> {
    let starter = || locate(id, STARTER_MARK).and_then(|(collection, index)| collection.starter(index));
    locate(id, "").map_or_else(starter, |(collection, index)| collection.get(index))
}

/// The stored [`themes`](super::themes) of the puzzle with that id. None are stored for a win in one.
pub fn themes_of(id: &str) -> Option<impl Iterator<Item = Theme> + use<>> {
    let (collection, index) = locate(id, "")?;
    let bits = *collection.themes.get(index)?;
    Some(Theme::ALL.into_iter().filter(move |theme| bits & theme.bit() != 0))
}

/// The collection and the index that a well-formed id with that `mark` names, which may be past its end.
fn locate(id: &str, mark: &str) -> Option<(&'static Collection, usize)> {
    let id = id.trim().to_ascii_lowercase();
    COLLECTIONS.iter().find_map(|collection| {
        let number = id
            .strip_prefix(collection.prefix)?
            .strip_prefix(mark)
            .filter(|number| !number.starts_with(['0', '+']))?;
        Some((collection, number.parse::<usize>().ok()?.checked_sub(1)?))
    })
}
