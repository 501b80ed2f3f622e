//! The exported tree of moves, which JavaScript holds as a plain value.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::argument::Argument;
use super::error::Failure;
use super::value::{Snapshot, to_js};
use crate::notation::{self, Fault};
use crate::rules::{self, Cell, TreePath};

/// @internal A game with its variations, one line of it selected, and a place on that line.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
struct GameTree {
    /// Every line. Only the engine reads it.
    text: String,
    /// The selected line from root to leaf: each move's index among its siblings.
    path: Vec<u32>,
    /// The end of the selected line.
    line: Snapshot,
    /// The current place on the selected line.
    position: Snapshot,
    /// The tiles that the selected line shares with the main line; `null` on the main line.
    branch_tile: Option<u32>,
}

/// @internal A tree whose only line is `record`, standing at its end.
#[wasm_bindgen(js_name = treeOf, unchecked_return_type = "GameTree")]
pub fn tree_of(#[wasm_bindgen(unchecked_param_type = "string")] record: JsValue) -> Result<JsValue, Failure> {
    let record = Argument::new("record", record);
    let tree = rules::GameTree::new(&record.game()?);
    write_tree(&tree, &TreePath::default(), usize::MAX, &record)
}

/// @internal Stands after so many `tiles` of the selected line, or at its nearer end.
#[wasm_bindgen(js_name = treeSeek, unchecked_return_type = "GameTree")]
pub fn tree_seek(
    #[wasm_bindgen(unchecked_param_type = "GameTree")] tree: JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] tiles: JsValue,
) -> Result<JsValue, Failure> {
    let tree = Argument::new("tree", tree);
    let path = tree.field("path")?;
    let indices = path.items(u32::from(Cell::MAX_SIDE * Cell::MAX_SIDE))?;
    let mut selected = Vec::new();
    for index in &indices {
        selected.push(index.integer(0..=u32::MAX)? as usize);
    }
    let tiles = Argument::new("tiles", tiles).clamped_integer()?;
    write_tree(&read_tree(&tree)?, &selected.into(), tiles as usize, &path)
}

/// @internal Adds `record` or finds it, selects its line, and stands on the last position that it
/// shares with the main line. A record that continues a line makes that line longer.
#[wasm_bindgen(js_name = treeAddLine, unchecked_return_type = "GameTree")]
pub fn tree_add_line(
    #[wasm_bindgen(unchecked_param_type = "GameTree")] tree: JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] record: JsValue,
) -> Result<JsValue, Failure> {
    let (mut tree, record) = (read_tree(&Argument::new("tree", tree))?, Argument::new("record", record));
    let main_tiles = tree.main_line().indices().len();
    let path = tree.add(&record.game()?).ok_or_else(|| record.bad_option("a game of the tree's rule set"))?;
    let shared = path.branch_point().unwrap_or(path.indices().len()).min(main_tiles);
    write_tree(&tree, &path, shared, &record)
}

fn read_tree(tree: &Argument) -> Result<rules::GameTree, Failure> {
    let field = tree.field("text")?;
    let mut tree = None;
    for record in field.text()?.split('\n') {
        let game = notation::read(record, None)?;
        let added = tree.get_or_insert_with(|| rules::GameTree::new(&game)).add(&game);
        added.ok_or_else(|| field.bad_option("lines of one rule set"))?;
    }
    tree.ok_or_else(|| field.bad_option("a tree"))
}

/// The tree with the line through `path` selected. If there is none, `source` is at fault.
fn write_tree(
    tree: &rules::GameTree,
    path: &TreePath,
    tiles: usize,
    source: &Argument,
) -> Result<JsValue, Failure> {
    let selected = tree.line_through(path).and_then(|path| Some((tree.game(&path)?, path)));
    let (line, path) = selected.ok_or_else(|| source.bad_option("a line of the tree"))?;
    let mut text = String::new();
    for game in tree.lines() {
        text = text + &notation::write(&game) + "\n";
    }
    text.pop();
    if text.len() > notation::MAX_TEXT_BYTES {
        return Err(notation::Error::from(Fault::TooLong).into());
    }
    Ok(to_js(&GameTree {
        text,
        path: path.indices().iter().map(|&index| index as u32).collect(),
        position: Snapshot::from(&line.truncated(tiles)),
        line: Snapshot::from(&line),
        branch_tile: path.branch_point().map(|tiles| tiles as u32),
    }))
}
