//! Marks and explains a game's mistakes in its study.

use std::cell::Cell;

use super::explanation::{Explanation, tell};
use super::perfect::Goal;
use super::review::{Review, judge};
use crate::rules::{Game, GameTree, Glyph, Player, TreeNode, TreePath};
use crate::solver::{Oracle, PartialResult, Search, Task};

/// Why a move gets a remark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It threw a win.
    Mistake,
    /// It would have kept that win.
    Better,
    /// It is the winning first move of a composed problem.
    Key,
}

/// What is to be said of one move: an [`Explanation`] of the position after it, and then the words for that.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark<Why> {
    /// Why the move gets it.
    pub role: Role,
    /// A game that has the move. After a better move it goes on with best play.
    pub line: Game,
    /// The move's number in `line`, from 1.
    pub tile: usize,
    /// Why the move wins or loses.
    pub why: Why,
}

/// A review, and what it gives cause to say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Annotation {
    /// As far as it got.
    pub review: Review,
    /// From the last tile to the first.
    pub remarks: Vec<Remark<Explanation>>,
}

/// Reviews `game`, and explains each mistake, its better move, and the key of a composed problem.
pub fn annotate(game: &Game, search: Search) -> Task<Annotation> {
    let (game, goal) = (game.clone(), Goal::of(search));
    let initial = Annotation { review: Review::unproven(&game), remarks: Vec::new() };
    Task::new(search, initial, move |oracle, partial: PartialResult<Annotation>| async move {
        let explain_news = async |review: &Review| {
            let has_new_mistake = review.slips.len() > partial.edit().review.slips.len();
            if let Some(mistake) = review.slips.first().filter(|_| has_new_mistake) {
                let better = remark(&oracle, goal, Role::Better, &mistake.line, mistake.tile).await;
                let played = remark(&oracle, goal, Role::Mistake, &game, mistake.tile).await;
                partial.edit().remarks.extend([better, played]);
            }
            partial.edit().review.clone_from(review);
        };
        judge(&oracle, game.clone(), goal, explain_news).await;
        let starts_with_win = partial.edit().review.leaders.starts_with(&[Some(Player::First); 2]);
        if game.setup().is_composed() && starts_with_win {
            let key = remark(&oracle, goal, Role::Key, &game, 1).await;
            partial.edit().remarks.push(key);
        }
    })
}

async fn remark(oracle: &Oracle, goal: Goal, role: Role, line: &Game, tile: usize) -> Remark<Explanation> {
    let why = Cell::default();
    tell(oracle, &line.position_after(tile), goal, &|found| why.set(found)).await;
    Remark { role, line: line.clone(), tile, why: why.take() }
}

/// Writes remarks on the main line of `tree` into it, and gives the path to the last move that it wrote on.
///
/// The author's own marks stay, and their comments come first. A mistake that already has an explained better move
/// only gets its mark, since the words may have been edited or be in another language.
pub fn write_remarks(tree: &mut GameTree, remarks: &[Remark<String>]) -> Option<TreePath> {
    let (before, mut last) = (tree.clone(), None);
    for Remark { role, line, tile, why } in remarks {
        let moves =
            (1..*tile).fold(before.children(), |moves, _| moves.first().map_or(&[], TreeNode::children));
        let is_explained = match role {
            Role::Key => moves.first().is_some_and(|key| !key.notes().comment.is_empty()),
            _ => moves.iter().skip(1).map(TreeNode::notes).any(|notes| {
                matches!(notes.glyph, Some(Glyph::Good | Glyph::Brilliant | Glyph::Interesting))
                    && !notes.comment.is_empty()
            }),
        };
        if is_explained && *role != Role::Mistake {
            continue;
        }
        let path = TreePath::from(tree.add(line)?.indices().get(..*tile)?.to_vec());
        let notes = tree.notes_mut(&path)?;
        notes.glyph = notes.glyph.or(match role {
            Role::Mistake => Some(Glyph::Mistake),
            Role::Better => Some(Glyph::Good),
            Role::Key => None,
        });
        if !is_explained && !notes.comment.contains(why) {
            notes.comment = format!("{}\n{why}", notes.comment).trim().to_owned();
        }
        last = Some(path);
    }
    last
}
