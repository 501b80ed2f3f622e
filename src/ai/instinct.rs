//! How an opponent ranks moves before it looks ahead: by the course's rules of thumb, its style and chance.

use fastrand::Rng;

use super::style::Style;
use crate::rules::{Lines, Move, Position, Supply};

/// The most that chance adds to a move's score. The other weights are in the same unit.
const CHANCE: f64 = 1.0;
/// What a style adds to the moves that suit it best. Full care adds half as much again, so as not to drown it.
const STYLE: f64 = 0.65;
/// What each answer that is left to the rival takes off.
const ANSWER: f64 = 0.06;
/// By length, what spending one's own last tile takes off; one of two takes half as much, and so on.
/// Short tiles are the ones that fit late in a game.
const SPENDING: [f64; 3] = [3.6, 1.4, 0.7];
/// What a first tile with two lines takes off with a shared pile, where most such moves lose.
const OPENING_TWO: f64 = 1.0;

/// The legal moves, the most appealing first. `care`, from 0 to 1, is the weight of the rules of thumb.
pub(super) fn ranked_moves(position: &Position, care: f64, style: Option<Style>, rng: &mut Rng) -> Vec<Move> {
    let mut ranked: Vec<(f64, Move)> = Vec::new();
    let liking = |mv| style.map(|style| style.liking(position, mv));
    let favourite = position.legal_moves().filter_map(liking).max();
    for mv in position.legal_moves() {
        let habit = if style.is_some() && liking(mv) == favourite { STYLE * (1.0 + care / 2.0) } else { 0.0 };
        let score = CHANCE * rng.f64() + habit - care * cost(position, mv);
        ranked.insert(ranked.partition_point(|&(other, _)| other >= score), (score, mv));
    }
    ranked.into_iter().map(|(_, mv)| mv).collect()
}

/// How far `mv` goes against the rules of thumb that `docs/strategy.md` confirms.
fn cost(position: &Position, mv: Move) -> f64 {
    let kind = mv.lines() as usize;
    let tile = match position.rules().supply() {
        Supply::Shared if position.forced_cell().is_none() && mv.lines() == Lines::Two => OPENING_TWO,
        Supply::Shared => 0.0,
        _ => SPENDING[kind] / f64::from(position.tiles(position.to_move()).counts()[kind]),
    };
    tile + ANSWER * position.after(mv).legal_moves().count() as f64
}
