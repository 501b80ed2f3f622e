//! Plays seeded matches between the levels, and fails if the ladder is not as promised.

use std::collections::BTreeSet;

use fastrand::Rng;
use sinapsis::ai::{Level, choose_move};
use sinapsis::notation;
use sinapsis::rules::{Game, Player, RuleSet};
use sinapsis::solver::TranspositionTable;

/// Plays a game, with the first player's level first, and returns it with its winner.
fn play(rules: RuleSet, levels: [u8; 2], rng: &mut Rng, table: &mut TranspositionTable) -> (Game, Player) {
    let mut game = Game::new(rules);
    loop {
        if let Some(end) = game.position().end() {
            return (game, end.winner);
        }
        let level = Level::new(levels[game.moves().len() % 2]).expect("a level");
        let mv = choose_move(game.position(), level, rng.u32(..), None).expect("a move").complete(table);
        game.play(mv.from(), mv.to()).expect("a legal move");
    }
}

/// Prints how `level` does against the one below, taking `seats` in turn, and requires `min_percent` per cent.
fn play_match(rules: RuleSet, level: u8, seats: &[Player], games: usize, min_percent: usize) {
    let (mut rng, mut table) = (Rng::with_seed(level.into()), TranspositionTable::new());
    let (mut wins, mut records) = (0, BTreeSet::new());
    for &seat in seats.iter().cycle().take(games) {
        let levels = if seat == Player::First { [level, level - 1] } else { [level - 1, level] };
        let (game, winner) = play(rules, levels, &mut rng, &mut table);
        wins += usize::from(winner == seat);
        records.insert(notation::write(&game));
    }
    let [won, different] = [wins, records.len()].map(|count| count as f64 * 100.0 / games as f64);
    let (name, side) = (notation::name(rules), if seats.len() == 1 { ", always starting" } else { "" });
    println!(
        "{name}, level {level} against {}{side}: wins {won:.1}% of {games} games, {different:.0}% differ",
        level - 1
    );
    assert!(wins * 100 >= min_percent * games, "wanted {min_percent}%");
}

fn main() {
    for rules in RuleSet::PRESETS {
        for level in 2..=6 {
            let (games, min_percent) =
                (if level == 6 { 200 } else { 1000 }, if level == 2 { 65 } else { 60 });
            play_match(rules, level, &[Player::First, Player::Second], games, min_percent);
        }
    }
    play_match(RuleSet::FAISCA, 6, &[Player::First], 200, 92);
}
