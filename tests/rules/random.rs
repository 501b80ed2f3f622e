//! Random rule sets and games.

use fastrand::Rng;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sinapsis::rules::{Game, RuleSet, Supply, Tiles};

pub fn config() -> ProptestConfig {
    ProptestConfig {
        cases: 128,
        rng_seed: RngSeed::Fixed(1976),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn rule_sets() -> impl Strategy<Value = RuleSet> {
    let supply = prop_oneof![Just(Supply::Shared), Just(Supply::Each)];
    let tiles = prop_oneof![[0..=3u8, 0..=3, 0..=3], [0..=15u8, 0..=15, 0..=15]];
    (3..=6u8, 3..=6u8, supply, tiles).prop_filter_map("no first move", |(columns, rows, supply, tiles)| {
        RuleSet::new(columns, rows, supply, Tiles::new(tiles)?)
    })
}

/// `game` with up to `tiles` more random moves.
pub fn continued(mut game: Game, tiles: usize, rng: &mut Rng) -> Game {
    for _ in 0..tiles {
        let Some(mv) = rng.choice(game.position().legal_moves().collect::<Vec<_>>()) else { break };
        game.play(mv.from(), mv.to()).unwrap();
    }
    game
}
