//! `npm run themes`: writes the themes of every puzzle to `src/puzzle/`, and prints their counts.

use std::{fs, io};

use sinapsis::notation;
use sinapsis::puzzle::{self, Puzzle, Theme};
use sinapsis::rules::RuleSet;
use sinapsis::solver::{Search, TranspositionTable, prove};

fn main() -> io::Result<()> {
    let mut table = TranspositionTable::new();
    for rules in RuleSet::PRESETS {
        let name = notation::name(rules);
        let read = |Puzzle { game, grade, .. }| {
            let proof = prove(game.position(), Search::UNLIMITED).complete(&mut table);
            (grade, puzzle::themes(game.position(), &proof).into_iter().map(Theme::bit).sum::<u8>())
        };
        let (grades, sets): (Vec<u8>, Vec<u8>) = puzzle::all(rules).map(read).unzip();
        let print_counts = |label: &str, has: &dyn Fn(u8) -> bool| {
            let counts = [1, 2, 3, 4, 5].map(|wanted| {
                grades.iter().zip(&sets).filter(|&(&grade, &set)| grade == wanted && has(set)).count()
            });
            println!("{name}, {label}: {}, by grade {counts:?}", counts.iter().sum::<usize>());
        };
        for theme in Theme::ALL {
            print_counts(theme.name(), &|set| set & theme.bit() != 0);
        }
        print_counts("none", &|set| set == 0);
        fs::write(format!("{}/src/puzzle/{name}-themes.bin", env!("CARGO_MANIFEST_DIR")), sets)?;
    }
    Ok(())
}
