//! What a problem is asked to be, and the set-ups that are tried for it.

use fastrand::Rng;

use crate::puzzle::theme::Theme;
use crate::rules::{Position, RuleSet, Setup, Supply, Tiles};
use crate::solver::longest_game;

/// The longest win that may be asked for, which is also the longest in the collection.
pub const MAX_PROBLEM_PLIES: u32 = 15;
/// The most cells that stay empty at the end of the solution, besides the last one pointed at.
const MAX_SPARE_CELLS: u32 = 6;

/// The problem that is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ProblemRequest {
    /// Its board, and the most tiles of each length that a hand or the pile may hold.
    pub rules: RuleSet,
    /// The exact length of the win, in tiles.
    pub plies: u32,
    /// One of its themes, if that matters.
    pub theme: Option<Theme>,
    /// The same request gives the same problem.
    pub seed: u32,
}

/// Why no problem can meet a request. Where several hold, the first listed is reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum InvalidRequest {
    /// The length is even, or past this, the longest that the rule set and [`MAX_PROBLEM_PLIES`] allow.
    #[error("the win must take an odd number of tiles from 1 to {0}")]
    Length(u32),
    /// The theme is about two hands, and the rule set has one pile.
    #[error("this theme needs a hand for each player")]
    NeedsTwoHands,
    /// The theme is about a later move, and the win takes one tile.
    #[error("this theme needs a win in three tiles or more")]
    NeedsLongerWin,
}

impl ProblemRequest {
    pub(super) fn validate(self) -> Result<(), InvalidRequest> {
        let longest = longest_game(&Position::new(self.rules)).min(MAX_PROBLEM_PLIES);
        if self.plies.is_multiple_of(2) || self.plies > longest {
            return Err(InvalidRequest::Length(longest.saturating_sub(1) | 1));
        }
        match self.theme {
            Some(theme) if !theme.applies_to(self.rules) => Err(InvalidRequest::NeedsTwoHands),
            Some(Theme::Forcing | Theme::RunOut | Theme::LastTile) if self.plies == 1 => {
                Err(InvalidRequest::NeedsLongerWin)
            }
            _ => Ok(()),
        }
    }

    /// A few more empty cells than the win fills, and about enough tiles to fill them all.
    pub(super) fn random_setup(self, rng: &mut Rng) -> Option<Setup> {
        let mut filled = self.rules.cells();
        let most = filled.bits().count_ones().min(self.plies + 1 + MAX_SPARE_CELLS);
        let (empty, mut start) = (rng.u32((self.plies + 2).min(most)..=most), None);
        for _ in 0..empty {
            start = filled.clone().nth(rng.u32(0..filled.bits().count_ones()) as usize);
            filled = filled.without(start?);
        }
        let is_shared = self.rules.supply() == Supply::Shared;
        // The loser has a tile left at the end, so the win is more than a count of the tiles.
        let tiles = rng.u32(self.plies + 1..=empty + 2);
        let size = if is_shared { tiles } else { tiles.div_ceil(2) };
        let first = random_hand(self.rules.tiles(), size, rng)?;
        let second = if is_shared { first } else { random_hand(self.rules.tiles(), size, rng)? };
        Setup::new(self.rules, filled, start, [first, second]).ok()
    }
}

/// `size` tiles drawn by lot from `supply`, or all of it if that holds fewer. One length is made scarce,
/// since most themes need that.
fn random_hand(supply: Tiles, size: u32, rng: &mut Rng) -> Option<Tiles> {
    let (mut counts, scarce) = (supply.counts(), rng.u8(0..3));
    while counts.iter().map(|&count| u32::from(count)).sum::<u32>() > size {
        let count = &mut counts[usize::from(if rng.bool() { scarce } else { rng.u8(0..3) })];
        *count = count.saturating_sub(1);
    }
    Tiles::new(counts)
}
