//! The changes that an author makes to a tree of moves.

use super::{Game, GameTree, Move, Notes, Setup, TreeNode, TreePath};

impl GameTree {
    /// The notes at the end of `path`, if the tree has that path.
    pub fn notes_mut(&mut self, path: &TreePath) -> Option<&mut Notes> {
        let Some((&last, above)) = path.indices().split_last() else { return Some(&mut self.notes) };
        Some(&mut self.children_mut(above)?.get_mut(last)?.notes)
    }

    /// Adds `mv` after the other moves at the end of `path`. `None` if the tree lacks that path, or `mv` is not legal there.
    pub fn push(&mut self, path: &TreePath, mv: Move) -> Option<()> {
        self.game(path)?.play(mv.from(), mv.to()).ok()?;
        TreeNode::push(self.children_mut(path.indices())?, mv, Notes::default());
        Some(())
    }

    /// Makes the innermost variation that `path` is in the main line at its branch, and gives the new
    /// path to the same move. The main line stays as it is. `None` if the tree lacks that path.
    pub fn promote(&mut self, path: &TreePath) -> Option<TreePath> {
        self.children_mut(path.indices())?;
        let mut indices = path.indices().to_vec();
        if let Some(branch) = indices.iter().rposition(|&index| index != 0) {
            self.children_mut(&indices[..branch])?[..=indices[branch]].rotate_right(1);
            indices[branch] = 0;
        }
        Some(indices.into())
    }

    /// Takes out the last move of `path` with all that follows it. `None` if there is no such move.
    pub fn remove(&mut self, path: &TreePath) -> Option<TreeNode> {
        let (&last, above) = path.indices().split_last()?;
        let siblings = self.children_mut(above)?;
        (last < siblings.len()).then(|| siblings.remove(last))
    }

    /// Starts from `setup` instead. Each line is kept for as long as it is legal, and each arrow and circle
    /// if the board has its cells.
    pub fn set_setup(&mut self, setup: Setup) {
        self.start = setup.into();
        keep_legal(&mut self.start.clone(), &mut self.notes, &mut self.children);
    }

    fn children_mut(&mut self, path: &[usize]) -> Option<&mut Vec<TreeNode>> {
        path.iter()
            .try_fold(&mut self.children, |siblings, &index| Some(&mut siblings.get_mut(index)?.children))
    }
}

/// The recursion is no deeper than the board has cells.
fn keep_legal(game: &mut Game, notes: &mut Notes, children: &mut Vec<TreeNode>) {
    notes.shapes.retain(|shape| game.rules().has(shape.from) && game.rules().has(shape.to));
    children.retain_mut(|node| {
        let is_legal = game.play(node.mv.from(), node.mv.to()).is_ok();
        if is_legal {
            keep_legal(game, &mut node.notes, &mut node.children);
            game.undo();
        }
        is_legal
    });
}
