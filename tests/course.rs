//! The themes of puzzles, and the positions of the course.
#![cfg(not(target_arch = "wasm32"))]

use serde_json::Value;
use sinapsis::notation;
use sinapsis::puzzle::{self, Theme};
use sinapsis::rules::{Cell, Game, Lines, Position, RuleSet};
use sinapsis::solver::{Outcome, Search, TranspositionTable, analyse, prove, solve};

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

#[test]
fn wins_that_differ_in_one_thing_differ_in_that_theme() {
    use Theme::{Counting, DeadEnd, Forcing, LastTile, RunOut, TwoHands};
    // One row of cells is free, and the first tile goes on a1.
    let row = |rules: &str, filled: &str, tiles: &str| {
        format!(
            "[Filled \"a2 b2 c2 d2 a3 b3 c3 d3 {filled}\"] [Start \"a1\"] [Tiles \"{tiles}\"] 4x3-{rules}-3-3-3:"
        )
    };
    let mut table = TranspositionTable::new();
    for (record, wanted) in [
        (row("each", "c1 d1", "1-0-0 1-1-1"), vec![DeadEnd]),
        (row("each", "c1", "1-0-0 1-0-0"), vec![Counting]),
        (row("each", "c1", "1-1-0 1-0-0"), vec![TwoHands, Counting]),
        (row("shared", "d1", "1-0-0"), vec![Counting]),
        // a1 b1 c1 d1, with nothing left.
        (row("each", "", "2-0-0 1-0-0"), vec![DeadEnd, Forcing]),
        // a1 d1 c1 b1 wins with the 1, and starting with it loses to b1 c1.
        (row("each", "", "1-0-1 1-0-0"), vec![DeadEnd, Forcing, LastTile]),
        // a1 b1 c1 d1, where d2 is free and the rival has spent their 1.
        (row("each", "", "2-0-0 1-0-0").replace("d2 ", ""), vec![Forcing, RunOut]),
    ] {
        assert_eq!(
            proven_themes(notation::read(&record, None).unwrap().position(), &mut table),
            wanted,
            "{record}"
        );
    }
}

/// The chapter, game and `plies` of each of the course's positions of that kind.
fn course(kind: &str) -> Vec<(String, Game, usize)> {
    let entries: Vec<Value> =
        serde_json::from_str(include_str!("../www/site/model/course/positions.json")).unwrap();
    let read = |entry: &Value| {
        let game = notation::read(entry["record"].as_str().unwrap(), None).unwrap();
        assert_eq!(entry["rules"], notation::name(game.rules()));
        (entry["chapter"].as_str().unwrap().to_owned(), game, entry["plies"].as_u64().unwrap() as usize)
    };
    entries.iter().filter(|entry| entry["kind"] == kind).map(read).collect()
}

/// The length of each winning move's win.
fn wins(position: &Position, table: &mut TranspositionTable) -> Vec<usize> {
    let verdicts = analyse(position, Search { plies: true, ..Search::UNLIMITED }).complete(table);
    let winning = verdicts.iter().filter(|(_, verdict)| verdict.result == Outcome::Win);
    winning.map(|(_, verdict)| verdict.plies.unwrap() as usize).collect()
}

#[test]
fn each_example_shows_the_only_win_and_has_its_chapters_theme() {
    let mut table = TranspositionTable::new();
    for (chapter, game, plies) in course("example") {
        let Some(theme) = Theme::from_name(&chapter) else { continue };
        let start = game.position_after(game.moves().len() - plies);
        assert_eq!(wins(&start, &mut table), [plies], "{chapter}");
        assert!(
            game.position().end().is_some() && proven_themes(&start, &mut table).contains(&theme),
            "{chapter}"
        );
    }
}

#[test]
fn each_exercise_has_one_winning_move_and_its_chapters_theme() {
    let mut table = TranspositionTable::new();
    for (chapter, game, plies) in course("exercise").into_iter().filter(|&(_, _, plies)| plies > 0) {
        let record = notation::write(&game);
        assert_eq!(wins(game.position(), &mut table), [plies], "{record}");
        assert!(game.position().legal_moves().count() > 1, "{record}");
        let themed = game.position_after(game.moves().len() - if plies == 1 { 2 } else { 0 });
        match Theme::from_name(&chapter) {
            Some(theme) => assert!(proven_themes(&themed, &mut table).contains(&theme), "{record}"),
            None => assert!(["opening", "regions", "colours", "fighting-on"].contains(&chapter.as_str())),
        }
    }
}

#[test]
fn the_openings_rule_wins_each_of_its_exercises_and_some_other_move_loses() {
    let mut table = TranspositionTable::new();
    for (_, game, _) in
        course("exercise").into_iter().filter(|(chapter, _, plies)| chapter == "opening" && *plies == 0)
    {
        let follows_rule = |lines| match (game.rules() == RuleSet::CLASSIC, game.moves().len()) {
            (true, 0) => lines != Lines::Two,
            (true, _) => lines == Lines::Two,
            (false, _) => lines == Lines::Three,
        };
        let verdicts = analyse(game.position(), Search::UNLIMITED).complete(&mut table);
        let (followed, others): (Vec<_>, Vec<_>) =
            verdicts.into_iter().partition(|(mv, _)| follows_rule(mv.lines()));
        assert!(!followed.is_empty() && followed.iter().all(|(_, verdict)| verdict.result == Outcome::Win));
        assert!(others.iter().any(|(_, verdict)| verdict.result == Outcome::Loss));
    }
}

/// The cells that some line of play from `position` fills, or stops at.
fn cells_reached(position: &Position, reached: &mut Vec<Cell>) {
    reached.extend(position.forced_cell().filter(|cell| !reached.contains(cell)));
    position.legal_moves().for_each(|mv| cells_reached(&position.after(mv), reached));
}

#[test]
fn the_key_of_an_advanced_position_is_what_its_chapter_teaches() {
    let mut table = TranspositionTable::new();
    let examples = course("example").into_iter().map(|(chapter, game, plies)| (chapter, game, plies, plies));
    let exercises = course("exercise").into_iter().map(|(chapter, game, plies)| (chapter, game, plies, 0));
    let mut checked = 0;
    for (chapter, game, plies, shown) in examples.chain(exercises) {
        if !["regions", "colours"].contains(&chapter.as_str()) {
            continue;
        }
        let start = game.position_after(game.moves().len() - shown);
        let colour = |cell: Cell| (cell.column() + cell.row()) % 2;
        let free: Vec<_> = start.empty_cells().filter(|&cell| Some(cell) != start.forced_cell()).collect();
        for (mv, verdict) in analyse(&start, Search::UNLIMITED).complete(&mut table) {
            let wins = verdict.result == Outcome::Win;
            if chapter == "colours" {
                let same = free.iter().filter(|&&cell| colour(cell) == colour(mv.to())).count();
                assert_eq!(2 * same > free.len(), wins, "{}", notation::write(&game));
            } else if wins {
                let mut reached = Vec::new();
                cells_reached(&start.after(mv), &mut reached);
                assert_eq!(reached.len(), plies, "{}", notation::write(&game));
            }
        }
        checked += 1;
    }
    assert_eq!(checked, 20);
}

#[test]
fn each_stage_to_finish_is_won_and_starts_earlier_than_the_last() {
    let all: Value = serde_json::from_str(include_str!("../www/site/model/course/finishes.json")).unwrap();
    let mut table = TranspositionTable::new();
    for rules in RuleSet::PRESETS {
        let mut last = usize::MAX;
        for stage in all[notation::name(rules)].as_array().unwrap() {
            let games: Vec<_> = (stage.as_array().unwrap().iter())
                .map(|record| notation::read(record.as_str().unwrap(), None).unwrap())
                .collect();
            for game in &games {
                let result = solve(game.position(), Search::UNLIMITED).complete(&mut table).result;
                assert!(result == Outcome::Win && game.moves().len() < last, "{}", notation::write(game));
            }
            last = games[0].moves().len();
        }
        assert!(last <= 1);
    }
}
