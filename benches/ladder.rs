//! Plays seeded matches between the levels, and fails if the ladder is not as promised.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use fastrand::Rng;
use sinapsis::ai::{Level, choose_move};
use sinapsis::notation;
use sinapsis::rules::{Game, Player, RuleSet};
use sinapsis::solver::TranspositionTable;

const RUNGS: [f64; 14] = [1.0, 1.5, 2.0, 2.5, 3.0, 3.5, 4.0, 4.5, 5.0, 5.2, 5.4, 5.6, 5.8, 6.0];
const BOTH_SEATS: [Player; 2] = [Player::First, Player::Second];

/// Plays a game, with the first player's level first, and returns it with its winner.
fn play(rules: RuleSet, levels: [f64; 2], rng: &mut Rng, table: &mut TranspositionTable) -> (Game, Player) {
    let mut game = Game::new(rules);
    loop {
        if let Some(end) = game.position().end() {
            return (game, end.winner);
        }
        let level = Level::try_from(levels[game.moves().len() % 2]).expect("a level");
        let mv = choose_move(game.position(), level, rng.u32(..), None).expect("a move").complete(table);
        game.play(mv.from(), mv.to()).expect("a legal move");
    }
}

/// Prints how `strong` does against `weak`, taking `seats` in turn. True if it wins a `wanted` percentage.
fn play_match(
    rules: RuleSet,
    [weak, strong]: [f64; 2],
    seats: &[Player],
    wanted: RangeInclusive<f64>,
) -> bool {
    let games = if strong > 5.0 && rules == RuleSet::FAISCA { 300 } else { 2000 };
    let (mut rng, mut table) = (Rng::with_seed(strong.to_bits()), TranspositionTable::new());
    let (mut wins, mut records) = (0, BTreeSet::new());
    for &seat in seats.iter().cycle().take(games) {
        let levels = if seat == Player::First { [strong, weak] } else { [weak, strong] };
        let (game, winner) = play(rules, levels, &mut rng, &mut table);
        wins += usize::from(winner == seat);
        records.insert(notation::write(&game));
    }
    let [won, different] = [wins, records.len()].map(|count| count as f64 * 100.0 / games as f64);
    let (name, side) = (notation::name(rules), if seats.len() == 1 { ", always starting" } else { "" });
    println!(
        "{name}, level {strong} against {weak}{side}: wins {won:.1}% of {games} games, {different:.0}% differ"
    );
    wanted.contains(&won)
}

fn main() {
    let mut holds = true;
    for rules in RuleSet::PRESETS {
        for level in (2..=6).map(f64::from) {
            holds &= play_match(rules, [level - 1.0, level], &BOTH_SEATS, 60.0..=100.0);
        }
        for pair in RUNGS.windows(2) {
            holds &= play_match(rules, [pair[0], pair[1]], &BOTH_SEATS, 50.0..=90.0);
        }
    }
    holds &= play_match(RuleSet::FAISCA, [5.0, 6.0], &[Player::First], 92.0..=100.0);
    assert!(holds, "a whole level must win 60%, and a rung from 50% to 90%");
}
