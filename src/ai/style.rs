//! The habits that tell one opponent from another of the same strength.

use crate::rules::{Cell, Lines, Move, Position};

/// What an opponent prefers among the moves that it sees no fault in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Tiles with one line.
    Short,
    /// Tiles with two lines.
    Hopping,
    /// Tiles with three lines.
    Long,
    /// Pointing left or right.
    Sideways,
    /// Pointing up or down.
    Upright,
    /// Pointing at the edge of the board.
    Edge,
    /// Pointing away from the edge.
    Centre,
    /// Pointing at a cell with tiles beside it.
    Crowding,
    /// Pointing at a cell with empty cells beside it.
    Roaming,
    /// Leaving the rival few answers.
    Forcing,
    /// Spending the length of which it has most.
    Hoarding,
}

impl Style {
    /// Every style, with its stable name.
    pub const NAMED: [(&str, Self); 11] = [
        ("short", Self::Short),
        ("hopping", Self::Hopping),
        ("long", Self::Long),
        ("sideways", Self::Sideways),
        ("upright", Self::Upright),
        ("edge", Self::Edge),
        ("centre", Self::Centre),
        ("crowding", Self::Crowding),
        ("roaming", Self::Roaming),
        ("forcing", Self::Forcing),
        ("hoarding", Self::Hoarding),
    ];

    /// How well `mv` suits it. Higher is better.
    pub(super) fn liking(self, position: &Position, mv: Move) -> i32 {
        let (next, is_sideways) = (position.after(mv), mv.from().row() == mv.to().row());
        let counts = position.tiles(position.to_move()).counts();
        match self {
            Self::Short => (mv.lines() == Lines::One).into(),
            Self::Hopping => (mv.lines() == Lines::Two).into(),
            Self::Long => (mv.lines() == Lines::Three).into(),
            Self::Sideways => is_sideways.into(),
            Self::Upright => (!is_sideways).into(),
            Self::Edge => (neighbours(position, mv.to()).count() < 4).into(),
            Self::Centre => (neighbours(position, mv.to()).count() == 4).into(),
            Self::Crowding => taken_beside(&next, mv.to()),
            Self::Roaming => -taken_beside(&next, mv.to()),
            Self::Forcing => -(next.legal_moves().count() as i32),
            Self::Hoarding => counts.iter().all(|&count| count <= counts[mv.lines() as usize]).into(),
        }
    }
}

fn neighbours(position: &Position, cell: Cell) -> impl Iterator<Item = Cell> {
    Move::all_from(position.rules(), cell).filter(|mv| mv.lines() == Lines::One).map(Move::to)
}

/// The cells beside `cell` that are not empty, counted up to two.
fn taken_beside(position: &Position, cell: Cell) -> i32 {
    let taken = neighbours(position, cell).filter(|&other| !position.empty_cells().contains(other));
    taken.count().min(2) as i32
}
