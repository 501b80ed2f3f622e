//! Solved positions in which the choice of move decides the game.

use fastrand::Rng;
use sinapsis::rules::{Move, Position, RuleSet};
use sinapsis::solver::{Outcome, Search, TranspositionTable, analyse};
use std::ops::RangeInclusive;

const SEED: u64 = 1976;

/// A position, with the moves to choose from and whether each wins.
pub struct Choice {
    pub position: Position,
    pub moves: Vec<(Move, bool)>,
}

impl Choice {
    pub fn solve(position: Position, table: &mut TranspositionTable) -> Self {
        let verdicts = analyse(&position, Search::UNLIMITED).complete(table);
        let moves = verdicts.into_iter().map(|(mv, verdict)| (mv, verdict.result == Outcome::Win)).collect();
        Self { position, moves }
    }

    /// Whether some moves win and some lose.
    pub fn matters(&self) -> bool {
        self.moves.iter().any(|&(_, wins)| wins) && self.moves.iter().any(|&(_, wins)| !wins)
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

fn has_win_in_one(position: &Position) -> bool {
    position.legal_moves().any(|mv| position.after(mv).end().is_some())
}

/// `count` choices that matter, each from a random game of its own that stops after one of `tiles`.
pub fn random(
    rules: RuleSet,
    tiles: RangeInclusive<u32>,
    count: usize,
    table: &mut TranspositionTable,
) -> Vec<Choice> {
    let mut rng = Rng::with_seed(SEED);
    let play = || {
        (0..rng.u32(tiles.clone())).try_fold(Position::new(rules), |position, _| {
            let count = position.legal_moves().count() as u32;
            Some(position.after(position.legal_moves().nth(rng.u32(..count.max(1)) as usize)?))
        })
    };
    let choices = std::iter::repeat_with(play).flatten().map(|position| Choice::solve(position, table));
    choices.filter(Choice::matters).take(count).collect()
}
