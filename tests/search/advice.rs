//! Hints, reviews and the appraisal of a club's position.

use fastrand::Rng;
use sinapsis::ai::{Advice, Mistake, advise, appraise, review};
use sinapsis::notation;
use sinapsis::puzzle::judge;
use sinapsis::rules::{Player, RuleSet};
use sinapsis::solver::{Outcome, Search, TranspositionTable, solve};

use crate::positions::{exact, game, position, random_game, solved};
use crate::slicing::ticking_clock;

const EXACT: Search = Search { plies: true, ..Search::UNLIMITED };

#[test]
fn advice_is_the_quickest_win_or_the_longest_defence() {
    let mut table = TranspositionTable::new();
    for row in exact() {
        let advice = advise(row.game.position(), Search::UNLIMITED).complete(&mut table);
        assert_eq!((advice.result, advice.plies), (row.result, row.plies));
        assert_eq!(Some(advice.step.map_or(0, |mv| row.plies_of(mv))), row.plies);
    }
}

#[test]
fn early_faisca_advice_and_appraisals_are_exact_too() {
    let mut table = TranspositionTable::new();
    for row in solved("faisca-lengths") {
        let advice = advise(row.game.position(), Search::UNLIMITED).complete(&mut table);
        assert_eq!((advice.result, advice.plies), (row.result, row.plies));
        assert_eq!(advice.step.map(|mv| row.plies_of(mv)), row.plies);
        assert_eq!(appraise(row.game.position(), Search::UNLIMITED).complete(&mut table).plies, row.plies);
    }
    let advice = advise(&position("faisca:"), Search::UNLIMITED).complete(&mut table);
    assert_eq!((advice.result, advice.plies), (Outcome::Loss, Some(28)));
}

#[test]
fn an_early_slip_is_judged_and_reviewed_with_exact_lengths() {
    let mut table = TranspositionTable::new();
    let rows = solved("faisca-lengths");
    let mut slips = 0;
    for row in rows.iter().filter(|row| row.result == Outcome::Win).step_by(3) {
        let Some(mv) = row.game.position().legal_moves().find(|&mv| row.plies_of(mv) % 2 == 0) else {
            continue;
        };
        let mut attempt = row.game.clone();
        attempt.play(mv.from(), mv.to()).unwrap();
        let judgement = judge(&row.game, &attempt, Search::UNLIMITED).unwrap().complete(&mut table);
        assert_eq!(judgement.plies, Some(row.plies_of(mv) - 2));
        let mistake = review(&attempt, Search::UNLIMITED).complete(&mut table).slips.pop().unwrap();
        assert_eq!((mistake.played, mistake.plies()), (mv, row.plies));
        assert_eq!(Some(row.plies_of(mistake.better)), row.plies);
        slips += 1;
    }
    assert!(slips >= 5, "{slips}");
}

#[test]
fn a_long_line_on_a_board_too_large_is_not_called_exact() {
    let line = game("6x6-each-15-15-15: a1 a2 a3 a4 a5 a6 b6 b5 b4");
    let (played, better) = (line.moves()[1], line.moves()[1]);
    assert_eq!(Mistake { tile: 2, player: Player::Second, played, better, line }.plies(), None);
}

#[test]
fn advice_out_of_time_is_unknown_but_names_a_move() {
    let search = Search { time_ms: 200.0, ..Search::UNLIMITED };
    let advice = advise(&position("6x6-each-6-6-6: a1 a2"), search)
        .finish(&mut TranspositionTable::new(), &ticking_clock());
    assert!(matches!(advice, Advice { result: Outcome::Unknown, plies: None, step: Some(_) }));
}

#[test]
fn an_appraisal_lists_the_winning_moves() {
    let mut table = TranspositionTable::new();
    for row in exact() {
        let appraisal = appraise(row.game.position(), EXACT).complete(&mut table);
        let moves = row.game.position().legal_moves();
        let winning: Vec<_> = moves.filter(|&mv| row.plies_of(mv) % 2 == 1).collect();
        assert_eq!((appraisal.result, appraisal.plies), (row.result, row.plies));
        assert_eq!((appraisal.winning.len(), appraisal.unique), (winning.len(), Some(winning.len() == 1)));
        assert!(winning.iter().all(|mv| appraisal.winning.contains(mv)));
    }
}

#[test]
fn a_review_finds_the_win_in_three_that_was_thrown_on_e3() {
    let before = "faisca: f3 c3 c1 f1 f2 c2 c5 f5 f4 c4 a4 a2 a5 b5 b4 d4 d1 e1 b1 b2 b3 d3 e3";
    let review = review(&game(&format!("{before} e4 e2 d2 d5")), Search::UNLIMITED)
        .complete(&mut TranspositionTable::new());
    assert_eq!(review.leaders[0], Some(Player::Second));
    assert_eq!(
        review.leaders[22..],
        [Player::First, Player::Second, Player::Second, Player::Second, Player::Second].map(Some)
    );
    let mistake = review.slips.last().unwrap();
    assert_eq!(
        (mistake.tile, mistake.player, mistake.played.to().to_string().as_str()),
        (23, Player::First, "e4")
    );
    assert!(notation::write(&mistake.line).starts_with(&format!("{before} {}", mistake.better.to())));
    assert_eq!(
        (mistake.line.moves().len(), mistake.line.position().end().unwrap().winner),
        (25, Player::First)
    );
}

#[test]
fn every_change_of_leader_is_a_mistake_with_a_line_that_wins() {
    let (mut rng, mut table) = (Rng::with_seed(9), TranspositionTable::new());
    for (rules, tiles) in
        [(RuleSet::CLASSIC, 16), (RuleSet::FAISCA, 30), (RuleSet::CLASSIC, 6), (RuleSet::FAISCA, 0)].repeat(6)
    {
        let game = random_game(rules, tiles, &mut rng);
        let review = review(&game, Search::UNLIMITED).complete(&mut table);
        let leader = |tiles| {
            let position = game.position_after(tiles);
            let wins = solve(&position, Search::UNLIMITED).complete(&mut table).result == Outcome::Win;
            Some(if wins { position.to_move() } else { position.to_move().other() })
        };
        let leaders: Vec<_> = (0..=game.moves().len()).map(leader).collect();
        assert_eq!(review.leaders, leaders);
        let changes = (1..leaders.len()).filter(|&tile| leaders[tile - 1] != leaders[tile]);
        assert!(changes.eq(review.slips.iter().map(|mistake| mistake.tile)));
        for mistake in review.slips {
            let earlier = &game.moves()[..mistake.tile - 1];
            assert_eq!(mistake.played, game.moves()[earlier.len()]);
            assert_eq!(mistake.line.moves()[..mistake.tile], [earlier, &[mistake.better]].concat());
            assert_eq!(mistake.line.position().end().unwrap().winner, mistake.player);
        }
    }
}
