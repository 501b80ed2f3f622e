//! What the advanced chapters count on a board. `generators/course` uses it too.

use sinapsis::rules::{Cell, Cells, Lines, Move, Player, Position};
use sinapsis::solver::{Outcome, Search, TranspositionTable, solve};

/// The cell that `mv` points at, and every cell that the game can still reach from it with the tiles that are left.
pub fn region(position: &Position, mv: Move) -> Cells {
    let next = position.after(mv);
    let is_left = |lines| [Player::First, Player::Second].iter().any(|&player| next.tiles(player).has(lines));
    let (mut reached, mut unvisited) = (Cells::default().with(mv.to()), vec![mv.to()]);
    while let Some(cell) = unvisited.pop() {
        for step in Move::all_from(next.rules(), cell).filter(|step| is_left(step.lines())) {
            if next.empty_cells().contains(step.to()) && !reached.contains(step.to()) {
                reached = reached.with(step.to());
                unvisited.push(step.to());
            }
        }
    }
    reached
}

pub fn enters_odd_region(position: &Position, mv: Move) -> bool {
    region(position, mv).count() % 2 == 1
}

/// As on a chessboard, where a1 is dark.
pub fn is_dark(cell: Cell) -> bool {
    (cell.column() + cell.row()).is_multiple_of(2)
}

/// The cells that can still be pointed at.
pub fn free_cells(position: &Position) -> Cells {
    position.forced_cell().map_or(position.empty_cells(), |cell| position.empty_cells().without(cell))
}

/// Whether more than half of the free cells have the colour that `mv` points at.
pub fn takes_commoner_colour(position: &Position, mv: Move) -> bool {
    let same = free_cells(position).filter(|&cell| is_dark(cell) == is_dark(mv.to())).count();
    2 * same > free_cells(position).count()
}

/// Whether the rival has at most one tile with two lines, the only kind that keeps the colour.
pub fn are_twos_scarce(position: &Position) -> bool {
    position.tiles(position.to_move().other()).counts()[Lines::Two as usize] <= 1
}

/// How many tiles of the length of `mv` its player has.
pub fn stock(position: &Position, mv: Move) -> i32 {
    position.tiles(position.to_move()).counts()[mv.lines() as usize].into()
}

pub fn answers(position: &Position, mv: Move) -> i32 {
    position.after(mv).legal_moves().count() as i32
}

/// Orders moves by their stock, and then by the answers that they leave.
pub fn resistance(position: &Position, mv: Move) -> i32 {
    100 * stock(position, mv) + answers(position, mv)
}

pub fn is_won(position: &Position, table: &mut TranspositionTable) -> bool {
    solve(position, Search::UNLIMITED).complete(table).result == Outcome::Win
}

pub fn has_win_in_one(position: &Position) -> bool {
    position.legal_moves().any(|mv| position.after(mv).end().is_some())
}

/// The moves of a player who sees two tiles ahead: a win in one, or else those that give the rival none, or else all.
pub fn careful_moves(position: &Position) -> Vec<Move> {
    let tests: [fn(&Position) -> bool; 3] =
        [|next| next.end().is_some(), |next| !has_win_in_one(next), |_| true];
    let passing = |test: fn(&Position) -> bool| -> Vec<_> {
        position.legal_moves().filter(|&mv| test(&position.after(mv))).collect()
    };
    tests.into_iter().map(passing).find(|moves| !moves.is_empty()).unwrap_or_default()
}
