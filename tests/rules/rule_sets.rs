//! Which boards and tiles make a rule set.

use sinapsis::rules::{Game, InvalidRules, Relation, RuleSet, Supply};

#[test]
fn a_refusal_gives_its_reason() {
    for (columns, rows, counts, expected) in [
        (4, 4, [6, 5, 4], Ok(RuleSet::CLASSIC)),
        (2, 4, [6, 5, 4], Err(InvalidRules::OutsideLimits)),
        (4, 7, [0, 0, 0], Err(InvalidRules::OutsideLimits)),
        (4, 4, [6, 16, 4], Err(InvalidRules::OutsideLimits)),
        (4, 4, [0, 0, 0], Err(InvalidRules::NoTiles)),
        (3, 3, [0, 0, 15], Err(InvalidRules::NoTileFits)),
    ] {
        assert_eq!(RuleSet::from_parts(columns, rows, Supply::Shared, counts), expected);
    }
    assert!(RuleSet::from_parts(3, 4, Supply::Each, [0, 0, 1]).is_ok());
}

#[test]
fn games_of_two_rule_sets_differ() {
    assert_eq!(Game::new(RuleSet::CLASSIC).compare(&Game::new(RuleSet::FAISCA)), Relation::Differs);
}
