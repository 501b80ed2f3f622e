//! Won positions like those met in proofs, with what each move costs to try first.

use fastrand::Rng;
use sinapsis::rules::{Position, RuleSet};
use sinapsis::solver::internals::{features, move_score};
use sinapsis::solver::{Outcome, Search, TranspositionTable, analyse};

/// How many games a batch stops after each number of tiles. Early positions are expensive, so they are few.
const GAMES: [(usize, usize); 11] = [
    (5, 60),
    (6, 100),
    (7, 500),
    (8, 700),
    (9, 2500),
    (10, 3000),
    (11, 6000),
    (12, 6000),
    (13, 10000),
    (14, 8000),
    (15, 10000),
];

/// One legal move.
pub struct MoveSample {
    /// Its rows in the network.
    pub rows: Vec<usize>,
    /// The logarithm of how many times costlier the proof gets if this is tried first and not the best.
    pub regret: f32,
}

/// A position's moves, and how much it matters beside others with as many tiles.
pub struct Sample {
    pub choices: Vec<MoveSample>,
    pub weight: f32,
}

/// As in a proof, the player who is to move at the end has mostly followed the order, and the other has
/// tried anything.
fn random_position(tiles: usize, rng: &mut Rng) -> Option<Position> {
    (0..tiles).try_fold(Position::new(RuleSet::FAISCA), |position, tile| {
        let follows = tile > 0 && tile % 2 == tiles % 2 && rng.f32() < 0.8;
        let moves = position.legal_moves();
        let mv = if follows {
            moves.max_by_key(|&mv| move_score(&position, mv))
        } else {
            rng.choice(moves.collect::<Vec<_>>())
        };
        Some(position.after(mv?))
    })
}

/// `None` unless the position is won, by a choice among moves, and not at once.
fn measure(position: &Position, table: &mut TranspositionTable) -> Option<Sample> {
    let moves = analyse(position, Search { book: false, ..Search::UNLIMITED }).complete(table);
    let wins = moves.iter().filter(|(_, verdict)| verdict.result == Outcome::Win);
    let min_nodes =
        wins.map(|(_, verdict)| verdict.nodes).min().filter(|&nodes| nodes > 1 && moves.len() > 1)? as f32;
    let choices = moves.iter().map(|&(mv, verdict)| {
        // After a losing move a winning one must still be found, and it will seldom be the best.
        let rest = if verdict.result == Outcome::Win { 0.0 } else { min_nodes * 1.3 };
        MoveSample { rows: features(position, mv), regret: ((verdict.nodes as f32 + rest) / min_nodes).ln() }
    });
    Some(Sample { choices: choices.collect(), weight: min_nodes.sqrt() })
}

/// The samples of one seed.
pub fn batch(seed: u64) -> Vec<Sample> {
    let (mut rng, mut all) = (Rng::with_seed(seed), Vec::new());
    for (tiles, games) in GAMES {
        let mut table = TranspositionTable::new();
        let mut samples: Vec<_> =
            (0..games).filter_map(|_| measure(&random_position(tiles, &mut rng)?, &mut table)).collect();
        let mean = samples.iter().map(|sample| sample.weight).sum::<f32>() / samples.len() as f32;
        samples.iter_mut().for_each(|sample| sample.weight /= mean);
        all.extend(samples);
    }
    all
}
