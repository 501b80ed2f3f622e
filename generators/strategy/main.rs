//! `npm run strategy`: prints the rules' tables of `docs/strategy.md`, or with `pupils` those of the simulated pupils.

mod climb;
mod patterns;
mod pupil;
mod rules_of_thumb;
mod sample;
#[path = "../course/stages.rs"]
mod stages;

use rules_of_thumb::{ADVANCED, FIGHTING_ON, MIDDLE_GAME, OPENING, Rule, Score};
use sample::Choice;
use sinapsis::rules::{Lines, Move, Position, RuleSet};
use sinapsis::solver::TranspositionTable;

const MIDDLE_GAME_POSITIONS: usize = 10_000;
/// Fewer, since an early Faísca position takes far longer to solve.
const OPENING_POSITIONS: usize = 300;
const LOST_POSITIONS: usize = 2_000;
/// A difference counts if it is this many standard errors or more.
const MIN_ERRORS: f64 = 3.0;

/// The moves with the best score.
fn picks(choice: &Choice, score: Score) -> Vec<(Move, f64)> {
    let best = choice.moves.iter().map(|&(mv, _)| score(&choice.position, mv)).max();
    choice.moves.iter().copied().filter(|&(mv, _)| Some(score(&choice.position, mv)) == best).collect()
}

fn percent_won(moves: &[(Move, f64)]) -> f64 {
    100.0 * moves.iter().map(|&(_, chance)| chance).sum::<f64>() / moves.len() as f64
}

/// How often the rule and its baseline keep the win, where they pick differently. Bold if the rule holds.
fn compare(rule: &Rule, choices: &[Choice]) -> String {
    let pairs: Vec<_> =
        (choices.iter().map(|choice| (picks(choice, rule.score), picks(choice, rule.baseline))))
            .filter(|(followed, baseline)| followed != baseline)
            .map(|(followed, baseline)| (percent_won(&followed), percent_won(&baseline)))
            .collect();
    if pairs.is_empty() {
        return "–".into();
    }
    let count = pairs.len() as f64;
    let mean = |value: &dyn Fn(&(f64, f64)) -> f64| pairs.iter().map(value).sum::<f64>() / count;
    let (followed, baseline) = (mean(&|pair| pair.0), mean(&|pair| pair.1));
    let gain = followed - baseline;
    let error = (mean(&|pair| (pair.0 - pair.1 - gain).powi(2)) / (count - 1.0)).sqrt();
    let bold = if gain > MIN_ERRORS * error { "**" } else { "" };
    format!("{bold}{followed:.0} / {baseline:.0}{bold} ({count})")
}

fn print_header(columns: &[&str]) {
    println!("\n| {} |\n|{}", columns.join(" | "), " --- |".repeat(columns.len()));
}

fn print_rules(rules: &[Rule], samples: &[(&str, &[Choice])]) {
    print_header(&["Rule"].into_iter().chain(samples.iter().map(|&(name, _)| name)).collect::<Vec<_>>());
    for rule in rules {
        let cells: Vec<_> = samples.iter().map(|(_, choices)| compare(rule, choices)).collect();
        println!("| {} | {} |", rule.name, cells.join(" | "));
    }
}

fn print_wins_by_length(name: &str, choices: &[Choice]) {
    let cells = Lines::ALL.map(|lines| {
        let moves = || choices.iter().flat_map(|choice| &choice.moves).filter(|(mv, _)| mv.lines() == lines);
        format!("{} of {}", moves().filter(|&&(_, chance)| chance > 0.0).count(), moves().count())
    });
    println!("| {name} | {} |", cells.join(" | "));
}

fn print_first_tiles(table: &mut TranspositionTable) {
    print_header(&["Moves that win", "1 line", "2 lines", "3 lines"]);
    for (name, rules) in [("Classic", RuleSet::CLASSIC), ("Faísca", RuleSet::FAISCA)] {
        let first = [Choice::solve(Position::new(rules), table)];
        print_wins_by_length(&format!("{name}, first tile"), &first);
        let losing = first[0].moves.iter().filter(|&&(_, chance)| chance == 0.0);
        let second: Vec<_> =
            losing.map(|&(mv, _)| Choice::solve(first[0].position.after(mv), table)).collect();
        print_wins_by_length(&format!("{name}, second tile, after a first that loses"), &second);
    }
}

fn main() {
    let table = &mut TranspositionTable::new();
    if std::env::args().nth(1).as_deref() == Some("pupils") {
        return climb::print(table);
    }
    let classic = sample::random(RuleSet::CLASSIC, 4..=12, MIDDLE_GAME_POSITIONS, table);
    let faisca = sample::random(RuleSet::FAISCA, 12..=26, MIDDLE_GAME_POSITIONS, table);
    let quiet = |choices: &[Choice]| choices.iter().filter_map(Choice::quiet).collect::<Vec<_>>();
    let (quiet_classic, quiet_faisca) = (quiet(&classic), quiet(&faisca));
    let samples = [
        ("Classic", &classic[..]),
        ("Classic, quiet", &quiet_classic),
        ("Faísca", &faisca),
        ("Faísca, quiet", &quiet_faisca),
    ];
    print_rules(&MIDDLE_GAME, &samples);
    print_rules(&ADVANCED, &samples);
    let early = sample::lost(4..=8, OPENING_POSITIONS, table);
    let [middle, late] = [10..=14, 16..=22].map(|tiles| sample::lost(tiles, LOST_POSITIONS, table));
    print_rules(
        &FIGHTING_ON,
        &[("Tiles 5 to 9", &early), ("Tiles 11 to 15", &middle), ("Tiles 17 to 23", &late)],
    );
    print_first_tiles(table);
    let classic = sample::random(RuleSet::CLASSIC, 2..=3, OPENING_POSITIONS, table);
    let faisca = sample::random(RuleSet::FAISCA, 2..=7, OPENING_POSITIONS, table);
    print_rules(&OPENING, &[("Classic, tiles 3 and 4", &classic), ("Faísca, tiles 3 to 8", &faisca)]);
}
