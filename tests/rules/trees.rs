//! Trees of moves, against a plain list of the games that were added.

use fastrand::Rng;
use proptest::prelude::*;
use sinapsis::rules::{Game, GameTree, Relation, RuleSet, TreeNode, TreePath};

use crate::random::{config, continued, rule_sets};

/// A tree, with each game that was added and the path that it got. Each branches from an earlier one.
fn random_tree(rules: RuleSet, seed: u64) -> (GameTree, Vec<(Game, TreePath)>) {
    let mut rng = Rng::with_seed(seed);
    let first = continued(Game::new(rules), rng.usize(..12), &mut rng);
    let mut tree = GameTree::new(&first);
    let mut added = vec![(first, tree.main_line())];
    for _ in 0..rng.usize(..12) {
        let stem = added[rng.usize(..added.len())].0.truncated(rng.usize(..12));
        let game = continued(stem, rng.usize(..6), &mut rng);
        let path = tree.add(&game).unwrap();
        added.push((game, path));
    }
    (tree, added)
}

fn count_nodes(nodes: &[TreeNode]) -> usize {
    nodes.iter().map(|node| 1 + count_nodes(node.children())).sum()
}

fn starts_with(game: &Game, start: &Game) -> bool {
    matches!(game.compare(start), Relation::Same | Relation::Continues)
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_path_keeps_its_game_and_no_move_is_stored_twice(rules in rule_sets(), seed: u64) {
        let (tree, added) = random_tree(rules, seed);
        let (mut again, mut beginnings) = (tree.clone(), std::collections::HashSet::new());
        for (game, path) in &added {
            prop_assert_eq!(tree.game(path), Some(game.clone()));
            prop_assert_eq!(again.add(game), Some(path.clone()));
            beginnings.extend((1..=game.moves().len()).map(|tiles| &game.moves()[..tiles]));
        }
        prop_assert_eq!(count_nodes(tree.children()), beginnings.len());
        prop_assert_eq!(again, tree);
    }

    #[test]
    fn a_line_ends_at_a_leaf_and_knows_where_it_leaves_the_main_line(rules in rule_sets(), seed: u64) {
        let (tree, added) = random_tree(rules, seed);
        let main = tree.game(&tree.main_line()).unwrap();
        prop_assert!(starts_with(&main, &added[0].0));
        for (game, path) in &added {
            let line = tree.game(&tree.line_through(path).unwrap()).unwrap();
            prop_assert!(starts_with(&line, game) && tree.lines().contains(&line));
            let fork = game.moves().iter().zip(main.moves()).position(|(one, other)| one != other);
            prop_assert_eq!(path.branch_point(), fork);
        }
    }

    #[test]
    fn its_lines_build_an_equal_tree(rules in rule_sets(), seed: u64) {
        let (tree, _) = random_tree(rules, seed);
        let lines = tree.lines();
        let mut rebuilt = GameTree::new(&lines[0]);
        for line in &lines {
            rebuilt.add(line);
            prop_assert_eq!(lines.iter().filter(|other| starts_with(other, line)).count(), 1);
        }
        prop_assert_eq!(rebuilt, tree);
    }
}

#[test]
fn another_rule_set_and_a_missing_path_are_refused() {
    let game = continued(Game::new(RuleSet::CLASSIC), 2, &mut Rng::with_seed(1));
    let mut tree = GameTree::new(&game);
    assert_eq!(tree.add(&continued(Game::new(RuleSet::FAISCA), 1, &mut Rng::with_seed(1))), None);
    assert_eq!((tree.rules(), tree.children()[0].mv()), (RuleSet::CLASSIC, game.moves()[0]));
    assert_eq!(tree.lines(), [game]);
    for path in [vec![1], vec![0, 1], vec![0, 0, 0]].map(TreePath::from) {
        assert_eq!((tree.game(&path), tree.line_through(&path)), (None, None));
    }
}
