//! Solved positions in which the choice of move decides the game.

use fastrand::Rng;
use sinapsis::rules::{Move, Player, Position, RuleSet};
use sinapsis::solver::{Outcome, Search, TranspositionTable, analyse};
use std::ops::RangeInclusive;

use crate::patterns::{careful_moves, has_win_in_one, is_won};

const SEED: u64 = 1976;

/// A position, with the moves to choose from and the chance of each, from 0 to 1, to leave its player a win.
pub struct Choice {
    pub position: Position,
    pub moves: Vec<(Move, f64)>,
}

impl Choice {
    pub fn solve(position: Position, table: &mut TranspositionTable) -> Self {
        let verdicts = analyse(&position, Search::UNLIMITED).complete(table);
        let moves = verdicts
            .into_iter()
            .map(|(mv, verdict)| (mv, f64::from(verdict.result == Outcome::Win)))
            .collect();
        Self { position, moves }
    }

    /// `None` unless the position is lost. A move's chance is that of a careful rival's answer throwing the win away.
    fn with_traps(position: Position, table: &mut TranspositionTable) -> Option<Self> {
        if is_won(&position, table) {
            return None;
        }
        let mut chance = |next: Position| {
            let answers = careful_moves(&next);
            answers.iter().filter(|&&answer| is_won(&next.after(answer), table)).count() as f64
                / answers.len() as f64
        };
        let moves = careful_moves(&position).into_iter().map(|mv| (mv, chance(position.after(mv)))).collect();
        Some(Self { position, moves })
    }

    /// Whether some moves are better than others.
    pub fn matters(&self) -> bool {
        self.moves.windows(2).any(|pair| pair[0].1 != pair[1].1)
    }

    /// What is left to choose for a player who sees two tiles ahead: nothing if there is a win in one, and
    /// else the moves that do not give the rival one.
    pub fn quiet(&self) -> Option<Self> {
        let position = self.position;
        let moves = self.moves.iter().copied().filter(|&(mv, _)| !has_win_in_one(&position.after(mv)));
        Some(Self { position, moves: moves.collect() })
            .filter(|quiet| !has_win_in_one(&position) && quiet.matters())
    }
}

/// Positions without end, each from a random game of its own that stops after one of `tiles`.
fn positions(rules: RuleSet, tiles: RangeInclusive<u32>) -> impl Iterator<Item = Position> {
    let mut rng = Rng::with_seed(SEED);
    let play = move || {
        (0..rng.u32(tiles.clone())).try_fold(Position::new(rules), |position, _| {
            let count = position.legal_moves().count() as u32;
            Some(position.after(position.legal_moves().nth(rng.u32(..count.max(1)) as usize)?))
        })
    };
    std::iter::repeat_with(play).flatten()
}

/// `count` won positions in which the choice matters.
pub fn random(
    rules: RuleSet,
    tiles: RangeInclusive<u32>,
    count: usize,
    table: &mut TranspositionTable,
) -> Vec<Choice> {
    let choices = positions(rules, tiles).map(|position| Choice::solve(position, table));
    choices.filter(Choice::matters).take(count).collect()
}

/// `count` lost positions of Faísca's first player, in which some moves set more traps than others.
pub fn lost(tiles: RangeInclusive<u32>, count: usize, table: &mut TranspositionTable) -> Vec<Choice> {
    positions(RuleSet::FAISCA, tiles)
        .filter(|position| position.to_move() == Player::First)
        .filter_map(|position| Choice::with_traps(position, table))
        .filter(Choice::matters)
        .take(count)
        .collect()
}
