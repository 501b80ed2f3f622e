//! The themes of puzzles, and the positions of the course.
#![cfg(not(target_arch = "wasm32"))]

use sinapsis::notation;
use sinapsis::puzzle::{self, Theme};
use sinapsis::rules::{Position, RuleSet};
use sinapsis::solver::{Search, TranspositionTable, prove};

fn proven_themes(position: &Position, table: &mut TranspositionTable) -> Vec<Theme> {
    puzzle::themes(position, &prove(position, Search::UNLIMITED).complete(table))
}

#[test]
fn the_stored_themes_are_those_of_the_proofs() {
    let mut table = TranspositionTable::new();
    for puzzle in RuleSet::PRESETS.into_iter().flat_map(puzzle::all) {
        let stored: Vec<_> = puzzle::themes_of(&puzzle.id).unwrap().collect();
        assert_eq!(
            stored,
            proven_themes(puzzle.game.position(), &mut table),
            "{}: npm run themes",
            puzzle.id
        );
    }
    assert!(["c-0", "c-01", "c-732", "x-1"].iter().all(|id| puzzle::themes_of(id).is_none()));
}

#[test]
fn a_theme_is_on_a_tenth_to_a_half_of_the_puzzles_of_a_game_that_has_it() {
    for rules in RuleSet::PRESETS {
        let ids: Vec<_> = puzzle::all(rules).map(|puzzle| puzzle.id).collect();
        for theme in Theme::ALL {
            let count =
                ids.iter().filter(|id| puzzle::themes_of(id).unwrap().any(|one| one == theme)).count();
            let wanted = if theme.applies_to(rules) { ids.len() / 10..=ids.len() / 2 } else { 0..=0 };
            assert!(wanted.contains(&count), "{theme:?}: {count}");
            assert_eq!(Theme::from_name(theme.name()), Some(theme));
        }
    }
}

#[test]
fn a_lost_or_finished_game_has_no_theme() {
    let mut table = TranspositionTable::new();
    for record in
        ["classic: d4 d3 d2 a2 a4 a3 c3 c4 c1 b1 d1 a1", "classic: d3 a3 a1 a2 b2 d2 d1 d4 a4 b4 b3 b1"]
    {
        assert_eq!(
            proven_themes(notation::read(record, None).unwrap().position(), &mut table),
            [],
            "{record}"
        );
    }
}
