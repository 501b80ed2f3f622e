//! Seeded positions that a plain search can solve.

use fastrand::Rng;
use sinapsis::notation;
use sinapsis::rules::{Position, RuleSet, Setup, Supply, Tiles};

const RULE_SETS: [&str; 6] =
    ["classic", "faisca", "3x3-shared-4-4-0", "5x3-each-3-3-2", "4x5-shared-9-2-7", "6x6-each-7-7-7"];

pub fn position(record: &str) -> Position {
    *notation::read(record, None).unwrap().position()
}

/// A random game's position with `empty` empty cells, or its end if that comes first.
pub fn played(rules: RuleSet, empty: usize, rng: &mut Rng) -> Position {
    let mut position = Position::new(rules);
    while position.empty_cells().count() > empty {
        let Some(mv) = rng.choice(position.legal_moves().collect::<Vec<_>>()) else { break };
        position = position.after(mv);
    }
    position
}

/// One in three has no start cell.
fn composed(rules: RuleSet, empty: usize, rng: &mut Rng) -> Position {
    let mut cells: Vec<_> = rules.cells().collect();
    rng.shuffle(&mut cells);
    cells.truncate(empty);
    let filled = cells.iter().fold(rules.cells(), |filled, &cell| filled.without(cell));
    let [first, second] = [(); 2].map(|()| Tiles::new([(); 3].map(|()| rng.u8(0..5))).unwrap());
    let hands = [first, if rules.supply() == Supply::Shared { first } else { second }];
    *Setup::new(rules, filled, cells.first().copied().filter(|_| rng.u8(0..3) > 0), hands).unwrap().position()
}

/// Played and composed positions of both games and of custom boards: won, lost and finished.
pub fn samples(seed: u64, count: usize) -> impl Iterator<Item = Position> {
    let mut rng = Rng::with_seed(seed);
    (0..count).map(move |index| {
        let rules = notation::rule_set(RULE_SETS[index % RULE_SETS.len()]).unwrap();
        // The same number of empty cells has more moves between them on a smaller board.
        let empty = rng.usize(0..=if rules.cells().count() > 20 { 16 } else { 11 });
        if rng.bool() { played(rules, empty, &mut rng) } else { composed(rules, empty, &mut rng) }
    })
}
