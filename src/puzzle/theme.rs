//! The ideas that a win rests on, read from its proof. `docs/puzzles.md` gives their counts.

use crate::rules::{Move, Position, RuleSet, Supply};
use crate::solver::{Branch, Outcome, Proof};

/// An idea that a win rests on. Each definition speaks of the endings of its proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Theme {
    /// At half or more, the loser could have moved with a tile of the winner's.
    TwoHands,
    /// At half or more, an empty cell is in reach, and the loser lacks the tiles for it without having used
    /// them up since the start: they were gone already, or the winner took the last from a shared pile.
    Counting,
    /// At half or more, no empty cell is in reach.
    DeadEnd,
    /// The loser has only one move at their first turn, and at half or more of all their turns.
    Forcing,
    /// At half or more, the loser needs a length of which they have played the last tile since the start.
    RunOut,
    /// The winner has a hand of their own, and could start with its last tile of a length. They keep that
    /// tile, and play it on the way to half or more.
    LastTile,
}

impl Theme {
    /// In the order in which they are taught.
    pub const ALL: [Self; 6] =
        [Self::TwoHands, Self::Counting, Self::DeadEnd, Self::Forcing, Self::RunOut, Self::LastTile];

    /// Its name in JavaScript and in links, such as `dead-end`.
    pub const fn name(self) -> &'static str {
        ["two-hands", "counting", "dead-end", "forcing", "run-out", "last-tile"][self as usize]
    }

    /// The theme with that [`Self::name`].
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|theme| theme.name() == name)
    }

    /// Whether a win can have this theme under `rules`. Two of them need a hand for each player.
    pub fn applies_to(self, rules: RuleSet) -> bool {
        rules.supply() == Supply::Each || !matches!(self, Self::TwoHands | Self::LastTile)
    }

    /// Its bit in a stored set of themes.
    #[doc(hidden)]
    pub const fn bit(self) -> u8 {
        1 << self as u8
    }
}

/// The themes of a `proof` of `position`, in the order of [`Theme::ALL`]. There are none unless the player
/// to move wins and the proof has its branches.
pub fn themes(position: &Position, proof: &Proof) -> Vec<Theme> {
    let (Outcome::Win, Some([key])) = (proof.result, proof.branches.as_deref()) else { return Vec::new() };
    let mut tally = Tally::default();
    let hand = position.tiles(position.to_move()).counts();
    for mv in position.legal_moves().filter(|mv| mv.lines() != key.mv.lines()) {
        tally.kept[mv.lines() as usize] = hand[mv.lines() as usize] == 1;
    }
    tally.add(*position, key, Line::default());
    let has = |theme: Theme| match theme {
        Theme::Forcing => key.replies.len() == 1 && 2 * tally.forced_turns >= tally.turns,
        _ => 2 * tally.endings_with[theme as usize] >= tally.endings,
    };
    Theme::ALL.into_iter().filter(|&theme| theme.applies_to(position.rules()) && has(theme)).collect()
}

/// What has happened on the way from the start to a position of the proof.
#[derive(Clone, Copy, Default)]
struct Line {
    /// By [`Lines`](crate::rules::Lines), whether the loser has played the last tile.
    used_up: [bool; 3],
    has_played_kept_tile: bool,
}

#[derive(Default)]
struct Tally {
    /// By length, whether the winner could have started with their last tile, and did not.
    kept: [bool; 3],
    endings: u32,
    /// By [`Theme`], for those that count endings.
    endings_with: [u32; Theme::ALL.len()],
    /// The loser's turns that have a move, and those that have exactly one.
    turns: u32,
    forced_turns: u32,
}

impl Tally {
    /// Counts the winner's move `branch` from `position`, and all after it.
    fn add(&mut self, position: Position, branch: &Branch, mut line: Line) {
        let next = position.after(branch.mv);
        line.has_played_kept_tile |= self.kept[branch.mv.lines() as usize];
        if branch.replies.is_empty() {
            return self.add_ending(&next, line);
        }
        self.turns += 1;
        self.forced_turns += u32::from(branch.replies.len() == 1);
        for defence in &branch.replies {
            let (after, lines, mut line) = (next.after(defence.mv), defence.mv.lines(), line);
            line.used_up[lines as usize] = !after.tiles(next.to_move()).has(lines);
            for answer in &defence.replies {
                self.add(after, answer, line);
            }
        }
    }

    fn add_ending(&mut self, end: &Position, line: Line) {
        let needed =
            || end.pseudo_legal_moves().filter(|mv| end.empty_cells().contains(mv.to())).map(Move::lines);
        let is_dead_end = needed().next().is_none();
        let has_run_out = needed().any(|lines| line.used_up[lines as usize]);
        self.endings += 1;
        for (theme, holds) in [
            (Theme::TwoHands, needed().any(|lines| end.tiles(end.to_move().other()).has(lines))),
            (Theme::Counting, !is_dead_end && !has_run_out),
            (Theme::DeadEnd, is_dead_end),
            (Theme::RunOut, has_run_out),
            (Theme::LastTile, line.has_played_kept_tile),
        ] {
            self.endings_with[theme as usize] += u32::from(holds);
        }
    }
}
