//! The export that lists the moves around a tree's current place.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::error::Failure;
use super::tree_value::Tree;
use super::value::{Move, to_js};
use crate::rules::Glyph;

/// A list keeps its moves for as long as the current one stays among these many.
const PAGE: usize = 150;
/// So many more are listed on either side of them.
const MARGIN: usize = 25;

/// @internal A move in a list of moves.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct ListedMove {
    /// Each index but 0 is a variation that it stands in.
    path: Vec<usize>,
    #[serde(rename = "move")]
    mv: Move,
    glyph: &'static str,
    is_commented: bool,
    /// Whether it is the first or the last of the list, and others lie beyond it.
    is_edge: bool,
}

/// @internal Up to 200 moves around the current one, in the order of reading.
#[wasm_bindgen(js_name = listMoves, unchecked_return_type = "ListedMove[]")]
pub fn list_moves(
    #[wasm_bindgen(unchecked_param_type = "GameTree")] tree: JsValue,
) -> Result<JsValue, Failure> {
    let tree = Tree::from_argument(tree)?;
    let (place, mut total, mut current) = (tree.place(), 0, 0);
    tree.study.tree.walk(&mut |_, path| {
        if path == place.indices() {
            current = total;
        }
        total += 1;
    });
    let page = if total <= PAGE + MARGIN { 0 } else { current / PAGE * PAGE };
    let (shown, mut index, mut listed) = (page.saturating_sub(MARGIN)..page + PAGE + MARGIN, 0, Vec::new());
    tree.study.tree.walk(&mut |node, path| {
        if shown.contains(&index) {
            listed.push(ListedMove {
                path: path.to_vec(),
                mv: node.mv().into(),
                glyph: node.notes().glyph.map_or("", Glyph::symbol),
                is_commented: !node.notes().comment.is_empty(),
                is_edge: index == shown.start && index > 0 || index + 1 == shown.end && shown.end < total,
            });
        }
        index += 1;
    });
    Ok(to_js(&listed))
}
