//! How far up the ladder each stage of the course takes a pupil.

use fastrand::Rng;
use serde_json::Value;
use sinapsis::ai::{Level, Style, choose_styled_move};
use sinapsis::rules::{Player, Position, RuleSet};
use sinapsis::solver::TranspositionTable;

use crate::print_header;
use crate::pupil::{self, STAGES, Stage};

const SEED: u64 = 2027;
/// A pupil who wins less than this percentage meets nobody stronger, since those games take longest.
const HOPELESS: usize = 10;

struct Character {
    id: String,
    level: Level,
    style: Option<Style>,
}

fn characters() -> Vec<Character> {
    let listed: Vec<Value> =
        serde_json::from_str(include_str!("../../www/site/model/ladder/characters.json")).expect("a list");
    let read = |entry: &Value| Character {
        id: entry["id"].as_str().expect("an id").into(),
        level: entry["level"].as_f64().and_then(|level| level.try_into().ok()).expect("a level"),
        style: Style::NAMED.iter().find(|(name, _)| entry["style"] == *name).map(|&(_, style)| style),
    };
    listed.iter().map(read).collect()
}

/// The pupil starts every other game.
fn percent_won(rules: RuleSet, stage: Stage, rival: &Character, table: &mut TranspositionTable) -> usize {
    let games = if rules == RuleSet::CLASSIC { 1000 } else { 200 };
    let mut rng = Rng::with_seed(SEED);
    let mut wins = |seat: Player| {
        let mut position = Position::new(rules);
        while position.end().is_none() {
            position = position.after(if position.to_move() == seat {
                pupil::choose(stage, &position, &mut rng, table)
            } else {
                choose_styled_move(&position, rival.level, rival.style, rng.u32(..), None)
                    .expect("a move")
                    .complete(table)
            });
        }
        position.to_move() != seat
    };
    100 * [Player::First, Player::Second].into_iter().cycle().take(games).filter(|&seat| wins(seat)).count()
        / games
}

pub fn print(table: &mut TranspositionTable) {
    let characters = characters();
    for rules in RuleSet::PRESETS {
        let name = sinapsis::notation::name(rules);
        let ids = characters.iter().map(|character| character.id.as_str());
        print_header(&[name.as_str()].into_iter().chain(ids).collect::<Vec<_>>());
        for (name, stage) in STAGES {
            let mut last = 100;
            let cell = |rival| {
                if last < HOPELESS {
                    return "–".into();
                }
                last = percent_won(rules, stage, rival, table);
                if last >= 50 { format!("**{last}**") } else { last.to_string() }
            };
            println!("| {name} | {} |", characters.iter().map(cell).collect::<Vec<String>>().join(" | "));
        }
    }
}
