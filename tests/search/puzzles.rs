//! The stored puzzles are sound, and those that are published never change.

use std::collections::BTreeSet;

use sinapsis::ai::advise;
use sinapsis::notation;
use sinapsis::puzzle::{Date, Miner, Puzzle, all, daily, find, starter_ids};
use sinapsis::rules::{EndReason, RuleSet};
use sinapsis::solver::internals::CanonicalKey;
use sinapsis::solver::{Outcome, Search, TranspositionTable, analyse};

use crate::minimax;

fn fingerprint(bytes: impl IntoIterator<Item = u8>) -> u32 {
    bytes.into_iter().fold(0, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into()))
}

fn daily_id(date: &str, rules: RuleSet) -> String {
    daily(Date::parse(date).unwrap(), rules).unwrap().id
}

#[test]
fn each_puzzle_is_a_new_position_with_one_winning_move_among_three() {
    let mut table = TranspositionTable::new();
    for rules in RuleSet::PRESETS {
        let mut keys = BTreeSet::new();
        for Puzzle { id, game, plies, .. } in all(rules) {
            let moves =
                analyse(game.position(), Search { plies: true, ..Search::UNLIMITED }).complete(&mut table);
            let winning = moves.iter().filter(|(_, verdict)| verdict.result != Outcome::Loss);
            assert!(winning.map(|(_, verdict)| verdict.plies).eq([Some(plies)]), "{id}");
            assert!(moves.len() >= 3 && plies >= 3 && keys.insert(CanonicalKey::of(game.position())), "{id}");
            assert!(plies > 5 || minimax::length(game.position(), plies) == Some(plies), "{id}");
        }
        assert!(keys.len() >= 600);
    }
}

#[test]
fn each_starter_is_a_new_position_that_one_move_ends_and_the_others_lose() {
    let fingerprints = RuleSet::PRESETS.map(|rules| {
        let (mut keys, mut text) = (BTreeSet::new(), String::new());
        for id in starter_ids(rules) {
            let puzzle = find(&id).unwrap();
            let position = puzzle.game.position();
            let lengths: Vec<_> =
                position.legal_moves().map(|mv| minimax::length(&position.after(mv), 3)).collect();
            assert_eq!((&puzzle.id, puzzle.plies, puzzle.game.rules()), (&id, 1, rules));
            assert_eq!(lengths.iter().filter(|&&length| length == Some(0)).count(), 1, "{id}");
            assert!(
                lengths.len() >= 3 && lengths.iter().all(|length| matches!(length, Some(0 | 1 | 3))),
                "{id}"
            );
            assert!(keys.insert(position.key()), "{id}");
            text += &notation::write(&puzzle.game);
        }
        assert_eq!(keys.len(), 50);
        fingerprint(text.into_bytes())
    });
    assert_eq!(fingerprints, [2_515_126_567, 1_150_933_452]);
    assert_eq!((find("c-w-0"), find("c-w-51"), find("c-w-")), (None, None, None));
}

#[test]
fn grades_are_well_stocked_grow_longer_and_have_both_endings() {
    let mut table = TranspositionTable::new();
    let mut ending = |puzzle: &Puzzle| {
        let mut position = *puzzle.game.position();
        while let Some(mv) = advise(&position, Search::UNLIMITED).complete(&mut table).step {
            position = position.after(mv);
        }
        position.end().unwrap().reason
    };
    for rules in RuleSet::PRESETS {
        let lengths = [1, 2, 3, 4, 5].map(|grade| {
            let puzzles: Vec<_> = all(rules).filter(|puzzle| puzzle.grade == grade).collect();
            let blocked = puzzles.iter().filter(|puzzle| ending(puzzle) == EndReason::NoFreeCell).count();
            assert!(puzzles.len() >= 100 && blocked >= 20 && puzzles.len() - blocked >= 20);
            f64::from(puzzles.iter().map(|puzzle| puzzle.plies).sum::<u32>()) / puzzles.len() as f64
        });
        assert!(lengths.is_sorted_by(|easier, harder| easier + 0.5 < *harder), "{lengths:?}");
    }
}

#[test]
fn published_puzzles_and_dailies_never_change() {
    let fingerprint = |rules| {
        let text = all(rules)
            .take(731)
            .map(|puzzle| format!("{} {} {}\n", puzzle.id, puzzle.grade, notation::write(&puzzle.game)));
        fingerprint(text.flat_map(String::into_bytes))
    };
    let days = ["2026-12-25", "2027-02-19", "2040-02-29"];
    let dailies = RuleSet::PRESETS.map(|rules| days.map(|day| daily_id(day, rules)).join(" "));
    assert_eq!(RuleSet::PRESETS.map(fingerprint), [2_739_947_661, 281_634_515]);
    assert_eq!(dailies, ["c-61 c-117 c-52", "f-61 f-117 f-52"]);
}

#[test]
fn the_miner_finds_the_stored_puzzles_again() {
    for rules in RuleSet::PRESETS {
        let miner = Miner::new(rules).unwrap();
        let published = miner.published();
        let mined: Vec<u8> = miner.take(30).flatten().collect();
        assert!(mined.len() == 60 && published.starts_with(&mined));
    }
}

#[test]
fn ids_find_their_puzzles_and_nothing_else_does() {
    for puzzle in RuleSet::PRESETS.into_iter().flat_map(all) {
        assert_eq!(find(&puzzle.id).as_ref(), Some(&puzzle));
    }
    assert_eq!(find(" F-12\n").unwrap().id, "f-12");
    for id in ["", "c-", "c-0", "c-01", "c-+1", "c--1", "c-9999", "x-1", "c-99999999999999999999999", "é-1"]
    {
        assert_eq!(find(id), None, "{id}");
    }
}

#[test]
fn the_daily_puzzle_is_gentle_and_does_not_repeat_within_a_year() {
    let months = (2027..=2029).flat_map(|year| (1..=12).map(move |month| format!("{year}-{month:02}")));
    let dates: Vec<_> = months
        .flat_map(|month| (1..=31).filter_map(move |day| Date::parse(&format!("{month}-{day:02}"))))
        .collect();
    assert_eq!(dates.len(), 365 + 366 + 365);
    for rules in RuleSet::PRESETS {
        let dailies: Vec<_> = dates.iter().map(|&date| daily(date, rules).unwrap()).collect();
        for year in dailies.windows(366) {
            assert!(year[1..].iter().all(|puzzle| puzzle.id != year[0].id));
        }
        // 4 January 2027 is a Monday.
        assert!(
            dailies[3..]
                .chunks_exact(7)
                .all(|week| week.iter().map(|puzzle| puzzle.grade).eq([1, 1, 2, 2, 2, 3, 3]))
        );
    }
}

#[test]
fn only_days_that_exist_are_dates() {
    for text in ["2000-02-29", "0000-01-01", "9999-12-31", " 2027-02-19 "] {
        assert!(Date::parse(text).is_some(), "{text}");
    }
    for text in [
        "2027-02-30",
        "2100-02-29",
        "2027-13-01",
        "2027-00-10",
        "2027-01-00",
        "2027-2-19",
        "19/02/2027",
        "+027-01-01",
        "",
    ] {
        assert_eq!(Date::parse(text), None, "{text}");
    }
}

#[test]
fn a_custom_rule_set_has_no_puzzles() {
    let rules = notation::rule_set("5x5-each-4-4-4").unwrap();
    assert_eq!((all(rules).count(), daily(Date::parse("2027-02-19").unwrap(), rules)), (0, None));
}
