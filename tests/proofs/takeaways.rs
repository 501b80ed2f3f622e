//! All that a review leads with is true, and is the first thing that its order allows.

use std::collections::HashSet;
use std::mem::discriminant;

use fastrand::Rng;
use sinapsis::ai::{Moment, Point, Takeaway, takeaway};
use sinapsis::notation;
use sinapsis::puzzle::{Theme, chapter_for};
use sinapsis::rules::{Game, Move, Player, Position, RuleSet, Supply};
use sinapsis::solver::{Search, TranspositionTable};

use crate::plain::{Plain, needed};

struct Checker<'a> {
    plain: &'a mut Plain,
    game: &'a Game,
    reach: u32,
}

impl Checker<'_> {
    /// The tiles of `player` from the number `first` on, each with the position before it.
    fn turns(&self, player: Player, first: usize) -> Vec<(usize, Position, Move)> {
        let turn = |tile: usize| (tile, self.game.position_after(tile - 1), self.game.moves()[tile - 1]);
        (first..=self.game.moves().len()).map(turn).filter(|turn| turn.1.to_move() == player).collect()
    }

    fn wins(&mut self, position: &Position, mv: Move) -> bool {
        !self.plain.value(&position.after(mv)).wins()
    }

    fn keeps_win(&mut self, player: Player, first: usize) -> bool {
        self.turns(player, first).into_iter().all(|(_, position, mv)| self.wins(&position, mv))
    }

    /// The length and the tile of the shortest and latest win within reach that `player` missed.
    fn missed(&mut self, player: Player) -> Option<(u32, usize)> {
        let missed = self.turns(player, 1).into_iter().rev().filter_map(|(tile, position, mv)| {
            let value = self.plain.value(&position);
            (value.wins() && value.plies <= self.reach && !self.wins(&position, mv))
                .then_some((value.plies, tile))
        });
        missed.min_by_key(|&(plies, _)| plies)
    }

    fn check(&mut self, Moment { tile, player, point }: Moment) {
        let (before, played) = (self.game.position_after(tile - 1), self.game.moves()[tile - 1]);
        let (after, end, lines) = (before.after(played), *self.game.position(), played.lines());
        let is_rivals = matches!(point, Point::RivalTookLast | Point::DeadEnd);
        assert_eq!(before.to_move() != player, is_rivals);
        assert!(end.to_move() == player || chapter_for(&Moment { tile, player, point }).is_none());
        let lacked_at_end = before.tiles(player).counts()[lines as usize] == 1
            && !after.tiles(player).has(lines)
            && needed(&end).contains(&lines);
        let had_choice = before.legal_moves().any(|mv| mv.lines() != lines);
        match point {
            Point::MissedWin { plies } => assert_eq!(self.missed(player), Some((plies, tile))),
            Point::HardMove { plies, moves } => {
                assert!(before.legal_moves().filter(|&mv| self.wins(&before, mv)).eq([played]));
                assert_eq!(
                    (self.plain.value(&before).plies, before.legal_moves().count()),
                    (plies, moves as usize)
                );
                assert!(moves >= 3 && plies >= self.reach && self.keeps_win(player, tile));
            }
            Point::KeptWin => assert!(self.keeps_win(player, tile)),
            Point::Careless { safer, ending } => {
                assert_eq!((tile + 1, end.end().unwrap().reason), (self.game.moves().len(), ending));
                assert!(before.legal_moves().any(|mv| mv == safer));
                assert!(self.wins(&before, safer) || self.plain.value(&before.after(safer)).plies > 5);
            }
            Point::Opening => {
                assert!(tile <= 2 && self.plain.value(&before).wins() && !self.wins(&before, played));
                assert!(self.turns(player, tile + 1).iter().all(|turn| !self.plain.value(&turn.1).wins()));
                // The chapter's rule: no 2 lines to begin with, and 2 lines to answer them.
                assert_eq!(lines.steps() == 2, tile == 1);
            }
            Point::SpentLast { is_shared } => {
                assert!(lacked_at_end && had_choice);
                assert_eq!(is_shared, end.rules().supply() == Supply::Shared);
            }
            Point::MadeToSpend => assert!(lacked_at_end && !had_choice),
            Point::RivalTookLast => assert!(lacked_at_end),
            Point::Forced => {
                let turns = self.turns(player, tile);
                assert!(turns.len() >= 2 && turns.iter().all(|turn| turn.1.legal_moves().count() == 1));
            }
            Point::DeadEnd => assert!(after == end && needed(&end).is_empty()),
            _ => panic!("{point:?} is not checked"),
        }
    }
}

/// Each move is the best with the chance `care`, so that some games are lost with no short win missed.
fn played_game(rules: RuleSet, care: f32, plain: &mut Plain, rng: &mut Rng) -> Game {
    let mut game = Game::new(rules);
    while game.position().end().is_none() {
        let position = *game.position();
        let mut moves: Vec<_> = position.legal_moves().collect();
        rng.shuffle(&mut moves);
        if game.moves().len() > 1 && rng.f32() < care {
            moves.sort_by_key(|&mv| plain.value(&position.after(mv)).wins());
        }
        game.play(moves[0].from(), moves[0].to()).unwrap();
    }
    game
}

fn find(game: &Game, player: Option<Player>, reach: u32, table: &mut TranspositionTable) -> Takeaway {
    takeaway(game, player, reach, Search::UNLIMITED).complete(table)
}

#[test]
fn every_kind_of_moment_holds_under_a_plain_search() {
    let (mut rng, mut table, mut kinds) = (Rng::with_seed(7), TranspositionTable::new(), HashSet::new());
    for name in ["classic", "4x3-each-2-2-2", "3x4-shared-5-3-2", "5x3-each-3-2-1"] {
        let (rules, mut plain) = (notation::rule_set(name).unwrap(), Plain::default());
        for index in 0..240 {
            let game = played_game(rules, [0.0, 0.7, 1.0][index % 3], &mut plain, &mut rng);
            let (loser, reach) = (game.position().to_move(), [3, 5, 7, 9][index % 4]);
            let mut checker = Checker { plain: &mut plain, game: &game, reach };
            assert_eq!(find(&game, None, reach, &mut table), find(&game, Some(loser), reach, &mut table));
            for player in [loser, loser.other()] {
                let Takeaway { lead, praise } = find(&game, Some(player), reach, &mut table);
                let lead = lead.unwrap_or_else(|| panic!("nothing is said of {}", notation::write(&game)));
                assert_eq!(lead.player, player);
                [lead].into_iter().chain(praise).for_each(|moment| checker.check(moment));
                if player != loser && praise.is_some() {
                    assert_eq!(Some(lead), praise);
                } else {
                    assert_eq!(
                        matches!(lead.point, Point::MissedWin { .. }),
                        checker.missed(player).is_some()
                    );
                }
                match chapter_for(&lead) {
                    Some("opening") => assert_eq!(rules, RuleSet::CLASSIC),
                    Some(chapter) => assert!(Theme::from_name(chapter).unwrap().applies_to(rules)),
                    None => assert!(player != loser || checker.missed(player).is_some()),
                }
                kinds.insert(discriminant(&lead.point));
            }
        }
    }
    assert_eq!(kinds.len(), 10);
}

#[test]
fn a_game_that_is_not_over_leads_only_with_a_missed_win() {
    let mut table = TranspositionTable::new();
    let game = notation::read("a1 b1 b2 b3 a3 a2 a4 c4", None).unwrap();
    let missed = Moment { tile: 7, player: Player::First, point: Point::MissedWin { plies: 3 } };
    assert_eq!(find(&game, None, 3, &mut table), Takeaway { lead: Some(missed), praise: None });
    assert_eq!(find(&game, None, 1, &mut table), Takeaway::default());
    assert_eq!(find(&game.truncated(0), None, 9, &mut table), Takeaway::default());
}
