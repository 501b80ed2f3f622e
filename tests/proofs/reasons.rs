//! Every reason is true, and explanations agree with each other along a proof.

use std::collections::HashSet;
use std::mem::discriminant;

use sinapsis::ai::{Explanation, MAX_ENDINGS_TO_WALK, Reason, advise, explain};
use sinapsis::rules::{Lines, Move, Position};
use sinapsis::solver::{Search, TranspositionTable};

use crate::plain::{Plain, needed};
use crate::positions::{position, samples};

#[derive(Default)]
struct Checker {
    plain: Plain,
    table: TranspositionTable,
}

impl Checker {
    fn explain(&mut self, position: &Position) -> Explanation {
        explain(position, Search::UNLIMITED).complete(&mut self.table)
    }

    /// The endings that a player meets who tries every defence, and asks again after each.
    fn walk(&mut self, position: &Position) -> Vec<Position> {
        let why = self.explain(position);
        let position = why.answer.map_or(*position, |answer| position.after(answer));
        let mut endings = if why.defences.is_empty() { vec![position] } else { Vec::new() };
        for defence in &why.defences {
            assert_eq!(defence.answer, self.explain(&position.after(defence.mv)).answer);
            endings.extend(self.walk(&position.after(defence.mv)));
        }
        assert_eq!(why.endings, Some(endings.len() as u32));
        endings
    }

    /// The position after `mv`, which must be legal and win.
    fn after_winning(&mut self, position: &Position, mv: Move) -> Position {
        assert!(position.legal_moves().any(|legal| legal == mv));
        assert!(!self.plain.value(&position.after(mv)).wins());
        position.after(mv)
    }

    fn check(&mut self, start: &Position) -> Vec<Reason> {
        let (why, value) = (self.explain(start), self.plain.value(start));
        let winner = if value.wins() { start.to_move() } else { start.to_move().other() };
        assert_eq!((why.winner, why.plies), (Some(winner), Some(value.plies)), "{start:?}");
        assert_eq!(why.endings, Some(value.proof.0).filter(|&endings| endings <= MAX_ENDINGS_TO_WALK));
        assert_eq!(why.reasons.contains(&Reason::TooLarge), why.endings.is_none());
        assert_eq!(why.answer.is_some(), value.wins());
        let lost = why.answer.map_or(*start, |answer| self.after_winning(start, answer));
        assert!(why.defences.iter().map(|defence| defence.mv).eq(lost.legal_moves()));
        for defence in &why.defences {
            let next = lost.after(defence.mv);
            assert_eq!(defence.is_last, self.plain.value(&next).plies == 1);
            match defence.answer {
                Some(answer) => {
                    assert_eq!(self.after_winning(&next, answer).end().is_some(), defence.is_last)
                }
                None => assert!(why.endings.is_none() && !defence.is_last),
            }
        }
        let endings = if why.endings.is_some() { self.walk(start) } else { Vec::new() };
        self.check_reasons(start, &why, &endings);
        why.reasons
    }

    fn check_reasons(&mut self, start: &Position, why: &Explanation, endings: &[Position]) {
        let (mut at, mut cases) = (*start, Vec::new());
        for reason in &why.reasons {
            let (legal, is_loser) = (at.legal_moves().collect::<Vec<_>>(), Some(at.to_move()) != why.winner);
            match *reason {
                Reason::Answer(mv) => {
                    assert_eq!(self.explain(&at).answer, Some(mv));
                    at = self.after_winning(&at, mv);
                }
                Reason::Forced(mv) => {
                    assert!(is_loser && legal == [mv]);
                    at = at.after(mv);
                }
                Reason::Stuck { cell, ref lines } => {
                    assert!(is_loser && legal.is_empty() && at.forced_cell() == Some(cell));
                    assert_eq!(*lines, needed(&at));
                }
                Reason::Choice { cell, count } => {
                    assert!(is_loser && at.forced_cell() == Some(cell) && !self.plain.value(&at).wins());
                    assert!(count > 1 && count as usize == legal.len());
                }
                Reason::If { mv, answer, is_last } => {
                    assert_eq!(self.explain(&at.after(mv)).answer, Some(answer));
                    assert_eq!(self.after_winning(&at.after(mv), answer).end().is_some(), is_last);
                    cases.push(mv);
                }
                Reason::Endings { dead_ends, ref lines } => {
                    let is_dead_end =
                        |end: &Position, cell| needed(end).is_empty() && end.forced_cell() == Some(cell);
                    let lacks = |end: &Position, lines| {
                        needed(end).contains(&lines) && !end.tiles(end.to_move()).has(lines)
                    };
                    for end in endings {
                        assert!(
                            dead_ends.into_iter().any(|cell| is_dead_end(end, cell))
                                || lines.iter().any(|&lines| lacks(end, lines))
                        );
                    }
                    assert!(
                        dead_ends.into_iter().all(|cell| endings.iter().any(|end| is_dead_end(end, cell)))
                    );
                    assert!(lines.iter().all(|&lines| endings.iter().any(|end| lacks(end, lines))));
                    assert!((1..=3).contains(&(dead_ends.count() + lines.len())));
                }
                Reason::TooLarge => assert!(self.plain.value(start).proof.0 > MAX_ENDINGS_TO_WALK),
                Reason::Length(plies) => assert_eq!(plies, self.plain.value(start).plies),
                Reason::RunsOut { player, ref lines } => {
                    let end = self.end_of_best_play(*start);
                    let runs_out =
                        |&lines: &Lines| start.tiles(player).has(lines) && !end.tiles(player).has(lines);
                    assert!(Some(player.other()) == why.winner && !lines.is_empty());
                    assert_eq!(*lines, Lines::ALL.into_iter().filter(runs_out).collect::<Vec<_>>());
                }
                _ => panic!("{reason:?} is not checked"),
            }
        }
        assert!(cases.is_empty() || cases.into_iter().eq(at.legal_moves()));
        assert!(why.reasons.len() <= 6);
        let is_cut_short = matches!(
            why.reasons.last(),
            Some(Reason::Answer(_) | Reason::Forced(_) | Reason::Choice { .. } | Reason::If { .. })
        );
        assert!(!is_cut_short, "{:?}", why.reasons);
    }

    /// Follows the hints, each of which must keep to the exact length.
    fn end_of_best_play(&mut self, mut position: Position) -> Position {
        while let Some(mv) = advise(&position, Search::UNLIMITED).complete(&mut self.table).step {
            assert_eq!(self.plain.value(&position.after(mv)).plies + 1, self.plain.value(&position).plies);
            position = position.after(mv);
        }
        position
    }
}

#[test]
fn every_kind_of_reason_holds_under_a_plain_search() {
    let (mut checker, mut kinds) = (Checker::default(), HashSet::new());
    // One has a proof too large to walk, and in the other the loser places the first tile.
    let early = ["classic: b2 b4", "3x3-each-4-4-0:"].map(position);
    for position in samples(2, 600).chain(early) {
        checker.plain = Plain::default();
        kinds.extend(checker.check(&position).iter().map(discriminant));
    }
    assert_eq!(kinds.len(), 9);
}

#[test]
fn a_finished_game_has_one_reason() {
    let stuck = |record| Checker::default().check(&position(record));
    assert_eq!(
        stuck("d4 d3 d2 a2 a4 a3 c3 c4 c1 b1 d1 a1"),
        [Reason::Stuck { cell: "a1".parse().unwrap(), lines: vec![] }]
    );
    assert_eq!(
        stuck("d2 d1 c1 a1 a3 c3 d3 d4 c4 a4 a2 b2"),
        [Reason::Stuck { cell: "b2".parse().unwrap(), lines: vec![Lines::One, Lines::Two] }]
    );
}

#[test]
fn a_long_forced_line_stops_after_an_answer_and_names_its_end() {
    let game = sinapsis::puzzle::find("f-575").unwrap().game;
    let reasons = Checker::default().check(game.position());
    assert!(matches!(
        reasons[..],
        [
            Reason::Answer(_),
            Reason::Forced(_),
            Reason::Answer(_),
            Reason::Forced(_),
            Reason::Answer(_),
            Reason::Endings { .. }
        ]
    ));
}

#[test]
fn the_empty_faisca_board_lists_every_opening_as_a_defence() {
    let why = Checker::default().explain(&position("faisca:"));
    assert_eq!((why.winner, why.answer, why.endings), (Some(sinapsis::rules::Player::Second), None, None));
    assert_eq!((why.defences.len(), &why.reasons[0]), (228, &Reason::TooLarge));
}
