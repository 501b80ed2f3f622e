//! A game with its variations.

use super::{Game, Move, RuleSet};

/// A tree of legal moves from one starting position. At each position the main line comes first.
///
/// ```
/// use sinapsis::{notation, rules::GameTree};
///
/// let mut tree = GameTree::new(&notation::read("b2 b3 d3", None)?);
/// let variation = notation::read("b2 b3 a3 a1", None)?;
/// let path = tree.add(&variation).unwrap();
/// assert_eq!(path.indices(), [0, 1, 0]);
/// assert_eq!(path.branch_point(), Some(1));
/// assert_eq!(tree.game(&path), Some(variation));
/// # Ok::<(), notation::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameTree {
    /// The game before any move.
    start: Game,
    children: Vec<TreeNode>,
}

/// A move in a [`GameTree`], with the moves that answer it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TreeNode {
    mv: Move,
    children: Vec<TreeNode>,
}

/// A way down a [`GameTree`]: for each move, its index among its siblings. The default is the root.
///
/// Adding to a tree leaves every path into it valid.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct TreePath(Vec<usize>);

impl GameTree {
    /// A tree whose only line is `game`.
    pub fn new(game: &Game) -> Self {
        let mut tree = Self { start: game.truncated(0), children: Vec::new() };
        tree.add(game);
        tree
    }

    /// The rule set of every line.
    pub const fn rules(&self) -> RuleSet {
        self.start.rules()
    }

    /// The first moves, the main line's first.
    pub fn children(&self) -> &[TreeNode] {
        &self.children
    }

    /// Adds the moves of `game` that the tree lacks, each after its siblings, and gives the path to
    /// its last move. `None`, with nothing added, if it starts from another position.
    pub fn add(&mut self, game: &Game) -> Option<TreePath> {
        if game.truncated(0) != self.start {
            return None;
        }
        let (mut siblings, mut path) = (&mut self.children, TreePath::default());
        for &mv in game.moves() {
            let index = siblings.iter().position(|node| node.mv == mv).unwrap_or(siblings.len());
            if index == siblings.len() {
                siblings.push(TreeNode { mv, children: Vec::new() });
            }
            path.0.push(index);
            siblings = &mut siblings[index].children;
        }
        Some(path)
    }

    /// The game that `path` plays, if the tree has that path.
    pub fn game(&self, path: &TreePath) -> Option<Game> {
        let (mut siblings, mut game) = (self.children(), self.start.clone());
        for &index in &path.0 {
            let node = siblings.get(index)?;
            game.play(node.mv.from(), node.mv.to()).ok()?;
            siblings = node.children();
        }
        Some(game)
    }

    /// `path` continued to a leaf by the first move at each position, if the tree has that path.
    pub fn line_through(&self, path: &TreePath) -> Option<TreePath> {
        let (mut siblings, mut line) = (self.children(), path.clone());
        for &index in &path.0 {
            siblings = siblings.get(index)?.children();
        }
        while let Some(node) = siblings.first() {
            line.0.push(0);
            siblings = node.children();
        }
        Some(line)
    }

    /// The path to the end of the main line.
    pub fn main_line(&self) -> TreePath {
        self.line_through(&TreePath::default()).unwrap_or_default()
    }

    /// The game at each leaf, depth first. Adding them in this order builds an equal tree.
    pub fn lines(&self) -> Vec<Game> {
        let mut lines = Vec::new();
        collect_lines(&self.start, &self.children, &mut lines);
        lines
    }
}

/// The recursion is no deeper than the board has cells.
fn collect_lines(game: &Game, children: &[TreeNode], lines: &mut Vec<Game>) {
    if children.is_empty() {
        lines.push(game.clone());
    }
    for node in children {
        let mut next = game.clone();
        if next.play(node.mv.from(), node.mv.to()).is_ok() {
            collect_lines(&next, &node.children, lines);
        }
    }
}

impl TreeNode {
    /// The move.
    pub const fn mv(&self) -> Move {
        self.mv
    }

    /// The replies, the main one first.
    pub fn children(&self) -> &[Self] {
        &self.children
    }
}

impl TreePath {
    /// For each move, its index among its siblings.
    pub fn indices(&self) -> &[usize] {
        &self.0
    }

    /// How many moves it shares with the main line before it leaves it, or `None` if it never does.
    pub fn branch_point(&self) -> Option<usize> {
        self.0.iter().position(|&index| index != 0)
    }
}

impl From<Vec<usize>> for TreePath {
    fn from(indices: Vec<usize>) -> Self {
        Self(indices)
    }
}
