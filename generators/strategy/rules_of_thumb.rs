//! Each rule of thumb as a score for a move. A player who follows it picks among the best-scoring moves.

use sinapsis::rules::{Lines, Move, Position, Tiles};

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
    against_random("Leave exactly one answer", |position, mv| i32::from(fewest_answers(position, mv) == -1)),
    against_random("Make the rival spend the last tile of a length", |position, mv| {
        let next = position.after(mv);
        i32::from(next.end().is_none() && next.legal_moves().all(|answer| is_last(&next, answer)))
    }),
    against_random("Keep the last tile of a length", |position, mv| i32::from(!is_last(position, mv))),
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

fn fewest_answers(position: &Position, mv: Move) -> i32 {
    -(position.after(mv).legal_moves().count() as i32)
}

fn reaches_dead_end(position: Position) -> bool {
    position.legal_moves().any(|mv| exits(position.after(mv)).next().is_none())
}

fn is_last(position: &Position, mv: Move) -> bool {
    position.tiles(position.to_move()).counts()[mv.lines() as usize] == 1
}
