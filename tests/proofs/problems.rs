//! A composed problem is what was asked for.

use sinapsis::notation;
use sinapsis::puzzle::{Composer, InvalidRequest, ProblemRequest, Theme, themes};
use sinapsis::rules::Game;
use sinapsis::solver::{Search, TranspositionTable, prove};

use crate::limits::ticking_clock;
use crate::plain::Plain;

fn request(rules: &str, plies: u32, theme: Option<Theme>, seed: u32) -> ProblemRequest {
    ProblemRequest { rules: notation::rule_set(rules).unwrap(), plies, theme, seed }
}

fn find(request: ProblemRequest, table: &mut TranspositionTable) -> Option<Game> {
    let mut composer = Composer::new(request, f64::INFINITY).unwrap();
    assert!(composer.step(table, &|| 0.0, f64::INFINITY));
    composer.solution().cloned()
}

#[test]
fn a_problem_has_its_length_its_theme_one_key_and_a_real_alternative() {
    let mut table = TranspositionTable::new();
    for rules in ["classic", "faisca", "4x3-each-3-3-2"] {
        for theme in Theme::ALL.map(Some).into_iter().chain([None]) {
            for plies in [1, 3, 5, 7] {
                let request = request(rules, plies, theme, plies);
                if Composer::new(request, 0.0).is_err() {
                    continue;
                }
                let solution = find(request, &mut table).unwrap_or_else(|| panic!("{request:?}"));
                let (start, mut plain) = (solution.position_after(0), Plain::default());
                assert!(
                    start.is_composed() && start.forced_cell().is_some() && start.rules() == request.rules
                );
                for tile in 0..=plies {
                    assert_eq!(plain.value(&solution.position_after(tile as usize)).plies, plies - tile);
                }
                let (winning, losing): (Vec<_>, Vec<_>) = start
                    .legal_moves()
                    .map(|mv| plain.value(&start.after(mv)))
                    .partition(|next| !next.wins());
                assert!(winning.len() == 1 && losing.iter().any(|next| plies == 1 || next.plies > 1));
                let proof = prove(&start, Search::UNLIMITED).complete(&mut table);
                assert!(theme.is_none_or(|theme| themes(&start, &proof).contains(&theme)));
            }
        }
    }
}

#[test]
fn the_seed_alone_chooses_the_problem() {
    let mut table = TranspositionTable::new();
    let mut sliced = Composer::new(request("faisca", 9, Some(Theme::RunOut), 1), f64::INFINITY).unwrap();
    assert!(!sliced.step(&mut table, &|| 0.0, 0.0) && sliced.solution().is_none());
    while !sliced.step(&mut table, &|| 0.0, 0.0) {}
    let [same, other] = [1, 2].map(|seed| find(request("faisca", 9, Some(Theme::RunOut), seed), &mut table));
    assert!(same.is_some() && sliced.solution() == same.as_ref() && other.is_some() && other != same);
}

#[test]
fn an_impossible_request_is_refused() {
    let refusal = |rules, plies, theme| Composer::new(request(rules, plies, theme, 0), 0.0).err();
    for plies in [0, 4, 17, u32::MAX] {
        assert_eq!(refusal("faisca", plies, None), Some(InvalidRequest::Length(15)));
    }
    assert_eq!(refusal("3x3-shared-9-9-0", 9, None), Some(InvalidRequest::Length(7)));
    assert_eq!(refusal("5x5-each-1-1-0", 5, None), Some(InvalidRequest::Length(3)));
    assert_eq!(refusal("classic", 5, Some(Theme::TwoHands)), Some(InvalidRequest::NeedsTwoHands));
    assert_eq!(refusal("faisca", 1, Some(Theme::Forcing)), Some(InvalidRequest::NeedsLongerWin));
}

#[test]
fn a_search_for_what_does_not_exist_gives_up() {
    // With one tile in all, every legal move wins.
    assert_eq!(find(request("3x3-shared-1-0-0", 1, None, 0), &mut TranspositionTable::new()), None);
}

#[test]
fn a_search_gives_up_when_its_time_in_slices_is_spent() {
    let mut composer = Composer::new(request("classic", 13, Some(Theme::Forcing), 0), 100.0).unwrap();
    let (clock, mut table) = (ticking_clock(), TranspositionTable::new());
    let slices = (1..).find(|&slice| composer.step(&mut table, &|| clock() + f64::from(slice) * 1e6, 10.0));
    assert_eq!((slices, composer.solution()), (Some(10), None));
}
