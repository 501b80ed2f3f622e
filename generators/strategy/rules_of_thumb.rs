//! Each rule of thumb as a score for a move. A player who follows it picks among the best-scoring moves.

use sinapsis::rules::{Lines, Move, Position, Tiles};

use crate::patterns::{
    answers, are_twos_scarce, enters_odd_region, resistance, stock, takes_commoner_colour,
};

pub type Score = fn(&Position, Move) -> i32;

pub struct Rule {
    pub name: &'static str,
    pub score: Score,
    /// The way of choosing that the rule has to beat.
    pub baseline: Score,
}

const fn against_random(name: &'static str, score: Score) -> Rule {
    Rule { name, score, baseline: |_, _| 0 }
}

pub const MIDDLE_GAME: [Rule; 11] = [
    Rule {
        name: "Count answers by the rival's hand, not your own",
        score: fewest_answers,
        baseline: |position, mv| {
            -answers_with(position.after(mv), position.after(mv).tiles(position.to_move()))
        },
    },
    against_random("Leave the fewest answers", fewest_answers),
    Rule {
        name: "Count answers by tiles, not by empty cells alone",
        score: fewest_answers,
        baseline: |position, mv| -(exits(position.after(mv)).count() as i32),
    },
    against_random("Let the rival point at no dead end", |position, mv| {
        i32::from(!reaches_dead_end(position.after(mv)))
    }),
    against_random("Leave exactly one answer", leaves_one_answer),
    against_random("Make the rival spend the last tile of a length", runs_out),
    against_random("Keep the last tile of a length", keeps_last_tile),
    against_random("Take the last tile of a length", |position, mv| i32::from(is_last(position, mv))),
    against_random("Point where some empty cell needs a tile that the rival lacks", |position, mv| {
        let next = position.after(mv);
        i32::from(exits(next).count() > next.legal_moves().count())
    }),
    against_random("Point where some answer lets you reach a dead end", |position, mv| {
        let next = position.after(mv);
        i32::from(next.legal_moves().any(|answer| reaches_dead_end(next.after(answer))))
    }),
    against_random("Point at the edge", |position, mv| {
        let (cell, rules) = (mv.to(), position.rules());
        i32::from(
            [0, rules.columns() - 1].contains(&cell.column()) || [0, rules.rows() - 1].contains(&cell.row()),
        )
    }),
];

pub const ADVANCED: [Rule; 4] = [
    against_random("Point into a region with an odd number of cells", odd_region),
    against_random("Point at the commoner colour", commoner_colour),
    against_random("The same, where the rival has at most one 2", scarce_colour),
    against_random("Play the length of which you have most", stock),
];

/// For a lost position.
pub const FIGHTING_ON: [Rule; 4] = [
    against_random("Leave the fewest answers", fewest_answers),
    against_random("Leave the most answers", answers),
    against_random("Play the length of which you have most", stock),
    against_random("Play that length, and leave the most answers", resistance),
];

pub const OPENING: [Rule; 3] = [
    against_random("Play 1 line", |_, mv| i32::from(mv.lines() == Lines::One)),
    against_random("Play 2 lines", |_, mv| i32::from(mv.lines() == Lines::Two)),
    against_random("Play 3 lines", |_, mv| i32::from(mv.lines() == Lines::Three)),
];

/// The ways to point at an empty cell, whether or not there is a tile for them.
fn exits(position: Position) -> impl Iterator<Item = Move> {
    position.pseudo_legal_moves().filter(move |mv| position.empty_cells().contains(mv.to()))
}

fn answers_with(position: Position, tiles: Tiles) -> i32 {
    exits(position).filter(|mv| tiles.has(mv.lines())).count() as i32
}

pub fn fewest_answers(position: &Position, mv: Move) -> i32 {
    -answers(position, mv)
}

pub fn odd_region(position: &Position, mv: Move) -> i32 {
    i32::from(enters_odd_region(position, mv))
}

pub fn leaves_one_answer(position: &Position, mv: Move) -> i32 {
    i32::from(answers(position, mv) == 1)
}

pub fn runs_out(position: &Position, mv: Move) -> i32 {
    let next = position.after(mv);
    i32::from(next.end().is_none() && next.legal_moves().all(|answer| is_last(&next, answer)))
}

pub fn keeps_last_tile(position: &Position, mv: Move) -> i32 {
    i32::from(!is_last(position, mv))
}

pub fn scarce_colour(position: &Position, mv: Move) -> i32 {
    i32::from(are_twos_scarce(position) && takes_commoner_colour(position, mv))
}

fn commoner_colour(position: &Position, mv: Move) -> i32 {
    i32::from(takes_commoner_colour(position, mv))
}

fn reaches_dead_end(position: Position) -> bool {
    position.legal_moves().any(|mv| exits(position.after(mv)).next().is_none())
}

fn is_last(position: &Position, mv: Move) -> bool {
    position.tiles(position.to_move()).counts()[mv.lines() as usize] == 1
}
