use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use sinapsis::rules::RuleSet;

use super::Side::{First, Second};
use super::*;
use crate::refusal::Refusal;

fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

fn entrant(side: Option<Side>, called: &str) -> Entrant {
    Entrant { name: name(called), side, key: None }
}

fn token(side: Side) -> TokenHash {
    TokenHash::of(&format!("{side:?}"))
}

/// A classic game of 10 seconds and 2 a move, with both players seated.
fn seated() -> LiveGame {
    let control = TimeControl::from_seconds(10.0, 2.0).ok();
    let mut game = LiveGame::new(Code::random(None), RuleSet::CLASSIC, control, BySide::default());
    for (side, called) in [(First, "Inês"), (Second, "Rui")] {
        game.join(entrant(Some(side), called), token(side)).unwrap();
    }
    game
}

fn sent(tile: usize, from: Option<&str>, to: &str) -> SentMove {
    SentMove { tile: tile.try_into().unwrap(), from: from.map(Into::into), to: to.into() }
}

fn shown(game: &LiveGame, now: Millis) -> Value {
    json!(game.view(BySide::default(), now))
}

#[test]
fn the_clock_runs_from_the_second_tile_and_adds_its_increment() {
    let mut game = seated();
    game.play(First, &sent(1, Some("b2"), "b3"), 50_000).unwrap();
    assert_eq!(shown(&game, 90_000)["clock"], json!({ "first": 10_000, "second": 10_000, "running": null }));
    game.play(Second, &sent(2, None, "d3"), 100_000).unwrap();
    game.play(First, &sent(3, None, "d1"), 103_000).unwrap();
    assert_eq!(shown(&game, 104_000)["clock"], json!({ "first": 9000, "second": 9000, "running": "second" }));

    game.check_clock(112_999);
    assert_eq!(shown(&game, 0)["end"], Value::Null);
    game.check_clock(113_000);
    assert_eq!(shown(&game, 0)["end"], json!({ "winner": "first", "reason": "time" }));
    assert_eq!(shown(&game, 200_000)["clock"], json!({ "first": 9000, "second": 0, "running": null }));
}

#[test]
fn only_the_same_move_by_the_same_player_can_be_sent_again() {
    let mut game = seated();
    game.play(First, &sent(1, Some("b2"), "b3"), 0).unwrap();
    game.play(Second, &sent(2, None, "d3"), 0).unwrap();
    let before = shown(&game, 5000);
    assert_eq!(game.play(Second, &sent(2, Some("B3"), "D3"), 1000), Ok(()));
    for (side, mv) in
        [(First, sent(2, None, "d3")), (Second, sent(2, None, "a3")), (First, sent(5, None, "d1"))]
    {
        assert_eq!(game.play(side, &mv, 1000), Err(Refusal::NotYourTurn));
    }
    assert_eq!(shown(&game, 5000), before);

    game.resign(First, 6000).unwrap();
    assert_eq!(game.play(Second, &sent(2, None, "d3"), 7000), Ok(()));
    assert_eq!(game.play(First, &sent(3, None, "d1"), 7000), Err(Refusal::GameOver));
    assert_eq!(game.resign(Second, 7000), Err(Refusal::GameOver));
}

#[test]
fn an_organisers_seats_keep_their_names() {
    let names = BySide { first: Some(name("Ana")), second: Some(name("Rui")) };
    let mut game = LiveGame::new(Code::random(None), RuleSet::FAISCA, None, names);
    assert_eq!(game.join(entrant(None, " Rui\n"), token(Second)), Ok(Second));
    assert_eq!(game.join(entrant(Some(Second), ""), token(First)), Err(Refusal::Full));
    assert_eq!(shown(&game, 0)["open"], json!(["first"]));
    assert_eq!(game.join(entrant(None, "Other"), token(First)), Ok(First));
    assert_eq!(shown(&game, 0)["players"]["first"]["name"], "Ana");
}

#[test]
fn joining_again_with_the_same_key_replaces_the_token() {
    let mut game = LiveGame::new(Code::random(None), RuleSet::FAISCA, None, BySide::default());
    let keyed = |key| Entrant { key: Some(TokenHash::of(key)), ..entrant(Some(Second), "Rui") };
    let (lost, kept) = (TokenHash::of("lost"), TokenHash::of("kept"));
    assert_eq!([game.join(keyed("own"), lost), game.join(keyed("own"), kept)], [Ok(Second), Ok(Second)]);
    assert_eq!(game.join(keyed("other"), lost), Err(Refusal::Full));
    assert_eq!([game.seat_of(lost), game.seat_of(kept)], [None, Some(Second)]);
}

#[test]
fn a_rematch_swaps_the_seats_and_resets_the_clock() {
    let mut game = seated();
    game.play(First, &sent(1, Some("b2"), "b3"), 0).unwrap();
    game.play(Second, &sent(2, None, "d3"), 0).unwrap();
    assert_eq!(game.needs_rematch(), Err(Refusal::NotOver));
    game.resign(First, 4000).unwrap();
    let next = game.with_sides_swapped(Code::random(None));
    assert_eq!(next.seat_of(token(First)), Some(Second));
    let next = shown(&next, 9000);
    assert_eq!([&next["record"], &next["players"]["first"]["name"]], ["classic:", "Rui"]);
    assert_eq!(next["clock"]["second"], 10_000);
}

#[test]
fn random_actions_raise_the_version_exactly_when_they_change_the_game() {
    let mut rng = StdRng::seed_from_u64(1);
    let mut reasons = std::collections::BTreeSet::new();
    for _ in 0..300 {
        let (mut game, mut now) = (seated(), 0);
        for _ in 0..400 {
            let (before, version) = (json!(game), game.version());
            let side = Side::BOTH[rng.random_range(0..2)];
            let tile = (game.game.moves().len() + rng.random_range(0..3)).max(1);
            let cells: Vec<_> = game.game.position().pseudo_legal_moves().collect();
            let mv = cells[rng.random_range(0..cells.len())];
            let mv = sent(tile, Some(&mv.from().to_string()), &mv.to().to_string());
            now += rng.random_range(0..500);
            let result = match rng.random_range(0..500) {
                0 => game.resign(side, now),
                _ if game.flagged(now).is_some() => {
                    game.check_clock(now);
                    Ok(())
                }
                _ => game.play(side, &mv, now),
            };
            let stored = json!(game);
            assert_eq!(stored != before, game.version() > version);
            assert!(stored == before || (result.is_ok() && before["end"].is_null()));
            assert_eq!(json!(serde_json::from_value::<LiveGame>(stored.clone()).unwrap()), stored);
        }
        assert!(!game.has_running_clock());
        reasons.insert(json!(game)["end"]["reason"].to_string());
    }
    assert_eq!(reasons.len(), 4, "{reasons:?}");
}

#[test]
fn a_pause_stops_the_clock_and_the_moves_and_adds_no_increment() {
    let mut game = seated();
    game.play(First, &sent(1, Some("b2"), "b3"), 0).unwrap();
    game.play(Second, &sent(2, None, "d3"), 0).unwrap();
    game.set_paused(true, 4000);
    assert_eq!(game.play(First, &sent(3, None, "d1"), 5000), Err(Refusal::Paused));
    assert_eq!(shown(&game, 90_000)["clock"], json!({ "first": 6000, "second": 10_000, "running": null }));
    game.set_paused(false, 100_000);
    assert_eq!(
        shown(&game, 101_000)["clock"],
        json!({ "first": 5000, "second": 10_000, "running": "first" })
    );
    game.cancel(102_000);
    assert_eq!(game.play(First, &sent(3, None, "d1"), 102_000), Err(Refusal::GameOver));
    assert!(!game.has_running_clock() && shown(&game, 0)["end"].is_null());
}
