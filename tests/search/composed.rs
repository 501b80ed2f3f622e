//! Every search on composed positions, against a plain search.

use std::collections::HashMap;

use fastrand::Rng;
use sinapsis::ai::{Level, advise, appraise, choose_move, review};
use sinapsis::puzzle::{AttemptResult, judge};
use sinapsis::rules::{Cell, Cells, Game, Move, Position, RuleSet, Setup, Supply, Tiles};
use sinapsis::solver::internals::CanonicalKey;
use sinapsis::solver::{Outcome, Search, TranspositionTable, analyse, solve};

use crate::positions::position;
use crate::slicing::ticking_clock;

const EXACT: Search = Search { plies: true, ..Search::UNLIMITED };
const BOARDS: [&str; 6] =
    ["classic:", "faisca:", "3x3-shared-3-3-0:", "5x5-each-4-4-4:", "6x6-shared-9-9-9:", "3x6-each-2-2-2:"];

/// Minimax over every move, which remembers whole positions.
#[derive(Default)]
struct Plain(HashMap<Position, u32>);

impl Plain {
    fn plies(&mut self, position: &Position) -> u32 {
        if let Some(&plies) = self.0.get(position) {
            return plies;
        }
        let moves: Vec<_> = position.legal_moves().map(|mv| self.plies_of(position, mv)).collect();
        let quickest_win = moves.iter().filter(|&plies| plies % 2 == 1).min();
        let plies = quickest_win.or(moves.iter().max()).map_or(0, |&plies| plies);
        self.0.insert(*position, plies);
        plies
    }

    fn plies_of(&mut self, position: &Position, mv: Move) -> u32 {
        self.plies(&position.after(mv)) + 1
    }

    fn wins(&mut self, position: &Position) -> bool {
        self.plies(position) % 2 == 1
    }
}

fn setup(rules: RuleSet, filled: &[&str], start: Option<&str>, hands: [[u8; 3]; 2]) -> Position {
    let filled = filled.iter().fold(Cells::default(), |cells, name| cells.with(name.parse().unwrap()));
    let (start, hands) =
        (start.map(|name| name.parse().unwrap()), hands.map(|hand| Tiles::new(hand).unwrap()));
    *Setup::new(rules, filled, start, hands).unwrap().position()
}

/// Either few empty cells and any hands, or a nearly empty board and few tiles, so that a plain search ends.
fn random_setup(rng: &mut Rng) -> Game {
    let rules = position(BOARDS[rng.u32(..6) as usize]).rules();
    let mut empty: Vec<Cell> = rules.cells().collect();
    let (is_open, cells) = (rng.u32(..5) == 0, empty.len() as u32);
    let filling = if is_open { rng.u32(..6) } else { cells.saturating_sub(rng.u32(..15)) };
    let filled = (0..filling).fold(Cells::default(), |filled, _| {
        filled.with(empty.remove(rng.u32(..empty.len() as u32) as usize))
    });
    let most = if is_open { 1 } else { [2, 4, 15][rng.u32(..3) as usize] };
    let [first, second] = [(); 2].map(|()| Tiles::new([(); 3].map(|()| rng.u8(..=most))).unwrap());
    let hands = [first, if rules.supply() == Supply::Shared { first } else { second }];
    let is_large = is_open && rules.supply() == Supply::Each && first.counts().iter().sum::<u8>() > 1;
    let start = rng.choice(empty).filter(|_| is_large || rng.bool());
    Setup::new(rules, filled, start, hands).unwrap().into()
}

/// Checks seeded set-ups, all on one table.
fn for_each_setup(seed: u64, check: impl Fn(Game, &mut Plain, &mut TranspositionTable, &mut Rng)) {
    let (mut rng, mut table) = (Rng::with_seed(seed), TranspositionTable::new());
    for _ in 0..250 {
        check(random_setup(&mut rng), &mut Plain::default(), &mut table, &mut rng);
    }
}

fn play_at_random(game: &mut Game, rng: &mut Rng) -> bool {
    let mv = rng.choice(game.position().legal_moves().collect::<Vec<_>>());
    mv.is_some_and(|mv| game.play(mv.from(), mv.to()).is_ok())
}

#[test]
fn verdicts_hints_and_appraisals_are_exact() {
    for_each_setup(1, |game, plain, table, _| {
        let position = game.position();
        let (result, plies) = (Outcome::proven(plain.wins(position)), Some(plain.plies(position)));
        assert_eq!(solve(position, Search::UNLIMITED).complete(table).result, result, "{position:?}");
        assert_eq!(solve(position, EXACT).complete(table).plies, plies, "{position:?}");
        let moves = analyse(position, EXACT).complete(table);
        assert!(moves.iter().map(|&(mv, _)| mv).eq(position.legal_moves()));
        for &(mv, verdict) in &moves {
            let plies = plain.plies_of(position, mv);
            assert_eq!((verdict.result, verdict.plies), (Outcome::proven(plies % 2 == 1), Some(plies)));
        }
        let advice = advise(position, Search::UNLIMITED).complete(table);
        assert_eq!((advice.result, advice.plies), (result, plies), "{position:?}");
        assert_eq!(Some(advice.step.map_or(0, |mv| plain.plies_of(position, mv))), plies);
        let appraisal = appraise(position, Search::UNLIMITED).complete(table);
        let winners = moves.iter().filter(|(_, verdict)| verdict.result == Outcome::Win).count();
        assert_eq!((appraisal.result, appraisal.plies, appraisal.winning.len()), (result, plies, winners));
    });
}

#[test]
fn every_level_is_exact_within_its_horizon() {
    for_each_setup(2, |game, plain, table, rng| {
        let (position, best) = (game.position(), plain.plies(game.position()));
        for level in (1..=6).filter_map(Level::new) {
            let Ok(mut task) = choose_move(position, level, rng.u32(..), None) else {
                return assert_eq!(best, 0);
            };
            let plies = plain.plies_of(position, task.complete(table));
            match level.horizon() {
                Some(horizon) if best <= horizon => assert_eq!(plies, best, "{position:?}"),
                Some(horizon) => assert!(plies > horizon, "{position:?}"),
                None => assert_eq!(plies % 2, best % 2, "{position:?}"),
            }
        }
    });
}

#[test]
fn a_review_has_every_leader_and_the_quickest_win_that_was_missed() {
    for_each_setup(3, |mut game, plain, table, rng| {
        while play_at_random(&mut game, rng) {}
        let review = review(&game, Search::UNLIMITED).complete(table);
        let positions: Vec<_> = (0..=game.moves().len()).map(|tiles| game.position_after(tiles)).collect();
        let leader = |at: &Position| Some(if plain.wins(at) { at.to_move() } else { at.to_move().other() });
        let leaders: Vec<_> = positions.iter().map(leader).collect();
        assert_eq!(review.leaders, leaders);
        let changes = (1..leaders.len()).filter(|&tile| leaders[tile - 1] != leaders[tile]);
        assert!(changes.eq(review.slips.iter().map(|mistake| mistake.tile)));
        for mistake in review.slips {
            let before = &positions[mistake.tile - 1];
            assert_eq!((mistake.player, mistake.line.setup()), (before.to_move(), game.setup()));
            assert_eq!(plain.plies_of(before, mistake.better), plain.plies(before));
            assert_eq!(mistake.plies(), Some(plain.plies(before)));
        }
    });
}

#[test]
fn an_attempt_is_judged_by_its_first_mistake() {
    for_each_setup(4, |start, plain, table, rng| {
        let (mut attempt, mut expected) = (start.clone(), AttemptResult::Good);
        while plain.wins(start.position()) && play_at_random(&mut attempt, rng) {
            let position = attempt.position();
            if plain.wins(position) && expected == AttemptResult::Good {
                expected = AttemptResult::Mistake(attempt.moves().len());
            }
            let judgement = judge(&start, &attempt, Search::UNLIMITED).unwrap().complete(table);
            let plies = plain.plies(position);
            assert_eq!((judgement.result, judgement.plies), (expected, Some(plies.saturating_sub(1))));
            assert_eq!(judgement.reply.map_or(0, |mv| plain.plies_of(position, mv)), plies);
            play_at_random(&mut attempt, rng);
        }
    });
}

#[test]
fn the_book_is_not_asked_and_no_search_outlasts_its_time() {
    let search = Search { time_ms: 300.0, ..Search::UNLIMITED };
    for start in [
        setup(RuleSet::FAISCA, &["a1"], None, [[5; 3]; 2]),
        setup(RuleSet::FAISCA, &[], Some("c3"), [[5; 3]; 2]),
        setup(RuleSet::FAISCA, &[], None, [[15; 3]; 2]),
    ] {
        let (clock, mut table) = (ticking_clock(), TranspositionTable::new());
        assert_eq!(solve(&start, search).finish(&mut table, &clock).result, Outcome::Unknown);
        choose_move(&start, Level::PERFECT, 1, None).unwrap().finish(&mut table, &clock);
        assert!(clock() < 1300.0);
    }
}

#[test]
fn a_key_joins_mirrored_setups_and_no_others() {
    let key = |filled, start| CanonicalKey::of(&setup(RuleSet::CLASSIC, &[filled], start, [[2; 3]; 2]));
    assert_eq!(key("a1", None), key("d4", None));
    assert_ne!(key("a1", None), key("b1", None));
    assert!(position("classic:").empty_cells().map(|cell| cell.to_string()).skip(1).all(|start| {
        CanonicalKey::of(&setup(RuleSet::CLASSIC, &["a1"], Some(&start), [[2; 3]; 2])) != key("a1", None)
    }));
}
