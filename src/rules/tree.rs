//! A game with its variations.

use super::{Game, Move, Notes, RuleSet, Setup};

/// A tree of legal moves from one set-up, with notes. At each position the main line comes first.
///
/// A study may give one move twice at a position, and its tree then has both.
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
    pub(super) start: Game,
    pub(crate) notes: Notes,
    pub(crate) children: Vec<TreeNode>,
}

/// A move in a [`GameTree`], with the moves that answer it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TreeNode {
    pub(super) mv: Move,
    pub(crate) notes: Notes,
    pub(crate) children: Vec<TreeNode>,
}

/// A way down a [`GameTree`]: for each move, its index among its siblings. The default is the root.
///
/// Adding to a tree leaves every path into it valid.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct TreePath(Vec<usize>);

impl GameTree {
    /// A tree whose only line is `game`.
    pub fn new(game: &Game) -> Self {
        let mut tree = Self::from(*game.setup());
        tree.add(game);
        tree
    }

    /// The rule set of every line.
    pub const fn rules(&self) -> RuleSet {
        self.start.rules()
    }

    /// Where every line starts.
    pub const fn setup(&self) -> &Setup {
        self.start.setup()
    }

    /// The notes on the starting position.
    pub const fn notes(&self) -> &Notes {
        &self.notes
    }

    /// The first moves, the main line's first.
    pub fn children(&self) -> &[TreeNode] {
        &self.children
    }

    /// Adds the moves of `game` that the tree lacks, each after its siblings, and gives the path to
    /// its last move. `None`, with nothing added, if it starts from another position.
    pub fn add(&mut self, game: &Game) -> Option<TreePath> {
        if game.setup() != self.setup() {
            return None;
        }
        let (mut siblings, mut path) = (&mut self.children, TreePath::default());
        for &mv in game.moves() {
            let index = siblings.iter().position(|node| node.mv == mv).unwrap_or(siblings.len());
            if index == siblings.len() {
                TreeNode::push(siblings, mv, Notes::default());
            }
            path.0.push(index);
            siblings = &mut siblings[index].children;
        }
        Some(path)
    }

    /// The path to the last move of `game`, if the tree has all of it.
    pub fn find(&self, game: &Game) -> Option<TreePath> {
        let (mut siblings, mut path) = (self.children(), TreePath::default());
        for &mv in game.moves() {
            let index = siblings.iter().position(|node| node.mv == mv)?;
            path.0.push(index);
            siblings = siblings[index].children();
        }
        (game.setup() == self.setup()).then_some(path)
    }

    /// The moves along `path`, for as far as the tree has it.
    pub fn nodes<'a>(&'a self, path: &TreePath) -> impl Iterator<Item = &'a TreeNode> + use<'a> {
        path.0.clone().into_iter().scan(self.children(), |siblings, index| {
            siblings.get(index).inspect(|node| *siblings = node.children())
        })
    }

    /// The moves at the end of `path`, if the tree has that path.
    pub fn replies(&self, path: &TreePath) -> Option<&[TreeNode]> {
        path.0.iter().try_fold(self.children(), |siblings, &index| Some(siblings.get(index)?.children()))
    }

    /// Visits every move with its path, in the order of reading: a main move, its variations, and then what follows it.
    pub fn walk<'a>(&'a self, visit: &mut dyn FnMut(&'a TreeNode, &[usize])) {
        walk(&self.children, &mut Vec::new(), visit);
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
        let (mut siblings, mut line) = (self.replies(path)?, path.clone());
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

    /// The game that the main line plays.
    pub fn main_game(&self) -> Game {
        let (mut siblings, mut game) = (self.children(), self.start.clone());
        while let Some(node) = siblings.first().filter(|node| game.play(node.mv.from(), node.mv.to()).is_ok())
        {
            siblings = node.children();
        }
        game
    }

    /// The game at each leaf, depth first. Adding them in this order builds a tree of the same lines.
    pub fn lines(&self) -> Vec<Game> {
        let mut lines = Vec::new();
        collect_lines(&self.start, &self.children, &mut lines);
        lines
    }
}

/// The tree with no move.
impl From<Setup> for GameTree {
    fn from(setup: Setup) -> Self {
        Self { start: setup.into(), notes: Notes::default(), children: Vec::new() }
    }
}

/// The recursion is no deeper than the board has cells.
fn walk<'a>(siblings: &'a [TreeNode], path: &mut Vec<usize>, visit: &mut dyn FnMut(&'a TreeNode, &[usize])) {
    let Some(main) = siblings.first() else { return };
    let tile = path.len();
    path.push(0);
    for (index, node) in siblings.iter().enumerate() {
        path[tile] = index;
        visit(node, path);
        if index > 0 {
            walk(&node.children, path, visit);
        }
    }
    path[tile] = 0;
    walk(&main.children, path, visit);
    path.pop();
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
    /// Adds `mv`, which must be legal there, after its `siblings`.
    pub(crate) fn push(siblings: &mut Vec<Self>, mv: Move, notes: Notes) {
        let node = Self { mv, notes, children: Vec::new() };
        // Most moves have no sibling, and a first `push` would make room for four.
        if siblings.is_empty() { *siblings = vec![node] } else { siblings.push(node) }
    }

    /// The notes on the move.
    pub const fn notes(&self) -> &Notes {
        &self.notes
    }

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
