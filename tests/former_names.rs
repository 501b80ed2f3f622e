//! A program written with the deprecated names compiles, and gets the same values.
#![cfg(not(target_arch = "wasm32"))]
#![allow(deprecated)]

use sinapsis::ai::{Slip, review};
use sinapsis::notation::{self, Error, Fault, LIMIT};
use sinapsis::rules::{Cell, Direction, Illegal, RuleSet, Tiles};
use sinapsis::solver::internals::{Shape, promise};
use sinapsis::solver::{Search, Table};

#[test]
fn former_names_still_work() {
    assert_eq!((Cell::SIDE, RuleSet::LEAST_SIDE, Tiles::MOST, LIMIT), (6, 3, 15, 65_536));
    assert_eq!(Direction::Left.step(), (-1, 0));

    let game = notation::read("d2 d1 c1 a1 a3 c3 d3 d4 c4 a4 a2 b2", None).unwrap();
    let (position, first) = (game.position_after(1), game.moves()[0]);
    assert_eq!(
        (position.at(), position.empty().count(), position.reach().count()),
        (Some(first.to()), 15, 6)
    );
    assert_eq!(position.check(first.to(), first.from()), Err(Illegal::Occupied));
    assert_ne!(Shape::of(&position), Shape::of(game.position()));
    let _: i32 = promise(&position, game.moves()[1]);

    let Slip { tile, played, .. } = review(&game, Search::UNLIMITED).complete(&mut Table::new()).slips[0];
    assert_eq!(played, game.moves()[tile - 1]);
    assert_eq!(
        Error { fault: Fault::TooLong, text: None, line: None, tile: None, before: None }.code(),
        "too-long"
    );
}
