//! A pupil who does exactly what the course has taught so far, and draws lots for the rest.

use fastrand::Rng;
use sinapsis::rules::{Lines, Move, Player, Position, RuleSet};
use sinapsis::solver::TranspositionTable;

use crate::patterns::{answers, careful_moves, free_cells, has_win_in_one, is_won, resistance, stock};
use crate::rules_of_thumb::{
    Score, fewest_answers, keeps_last_tile, leaves_one_answer, odd_region, runs_out, scarce_colour,
};

/// Each includes those before it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Stage {
    Tutorial,
    Counting,
    Forcing,
    Opening,
    Advanced,
    /// Has passed so many stages of finishing a win.
    Finishing(usize),
}

pub const STAGES: [(&str, Stage); 7] = [
    ("The tutorial", Stage::Tutorial),
    ("Counting and dead ends", Stage::Counting),
    ("Forcing moves and last tiles", Stage::Forcing),
    ("The opening", Stage::Opening),
    ("The advanced chapters", Stage::Advanced),
    ("Finishing, stage 3", Stage::Finishing(3)),
    ("Finishing, stage 5", Stage::Finishing(5)),
];

/// The rules that a pupil goes by, the weightiest first. Each chooses among the moves that those before it leave.
const RULES: [(Stage, Score); 10] = [
    (Stage::Forcing, wins_by_force),
    (Stage::Advanced, odd_region),
    (Stage::Opening, opening),
    (Stage::Forcing, |position, mv| if is_faisca(position) { keeps_last_tile(position, mv) } else { 0 }),
    (Stage::Forcing, runs_out),
    (Stage::Advanced, fighting_on),
    (Stage::Forcing, leaves_one_answer),
    (Stage::Advanced, scarce_colour),
    (Stage::Advanced, |position, mv| if is_faisca(position) { stock(position, mv) } else { 0 }),
    (Stage::Counting, fewest_answers),
];

fn is_faisca(position: &Position) -> bool {
    position.rules() == RuleSet::FAISCA
}

fn tiles_placed(position: &Position) -> u32 {
    let all = u32::from(position.rules().columns() * position.rules().rows());
    all - free_cells(position).count() as u32 - u32::from(position.forced_cell().is_some())
}

fn wins_by_force(position: &Position, mv: Move) -> i32 {
    let next = position.after(mv);
    i32::from(
        answers(position, mv) == 1 && next.legal_moves().all(|answer| has_win_in_one(&next.after(answer))),
    )
}

fn opening(position: &Position, mv: Move) -> i32 {
    let has_taken_a_two = || position.tiles(Player::First).counts()[Lines::Two as usize] < 5;
    i32::from(match (is_faisca(position), tiles_placed(position)) {
        (true, 0..8) => mv.lines() == Lines::Three,
        (false, 0) => mv.lines() != Lines::Two,
        (false, 1) => has_taken_a_two() && mv.lines() == Lines::Two,
        _ => false,
    })
}

/// The pupil cannot tell that they are losing, and takes it that the first player is until the ending.
fn fighting_on(position: &Position, mv: Move) -> i32 {
    let is_behind = is_faisca(position) && position.to_move() == Player::First && tiles_placed(position) < 16;
    if is_behind { resistance(position, mv) } else { 0 }
}

fn keep_best(moves: &mut Vec<Move>, mut score: impl FnMut(Move) -> i32) {
    let scores: Vec<_> = moves.iter().map(|&mv| score(mv)).collect();
    let (best, mut scores) = (scores.iter().max(), scores.iter());
    moves.retain(|_| scores.next() == best);
}

pub fn choose(stage: Stage, position: &Position, rng: &mut Rng, table: &mut TranspositionTable) -> Move {
    let is_careless = stage == Stage::Tutorial && !has_win_in_one(position);
    let mut moves = if is_careless { position.legal_moves().collect() } else { careful_moves(position) };
    if let Stage::Finishing(passed) = stage
        && tiles_placed(position) >= crate::stages::of(position.rules())[passed - 1].0
    {
        keep_best(&mut moves, |mv| i32::from(!is_won(&position.after(mv), table)));
    }
    for (_, score) in RULES.into_iter().filter(|&(taught, _)| taught <= stage) {
        keep_best(&mut moves, |mv| score(position, mv));
    }
    moves[rng.usize(..moves.len())]
}
