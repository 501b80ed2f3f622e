//! The exports that open a study as a tree, and move about it.

use wasm_bindgen::prelude::*;

use super::argument::Argument;
use super::error::Failure;
use super::reader::read_text;
use super::tree_value::{Tree, read_path};
use crate::notation;

/// Each tree holds a snapshot with every first move, which is thousands of times the text of an empty study.
const MAX_TREES: usize = 1000;

/// @internal A tree for each study in `text`, standing at the end of its main line. Over 1,000 are `too-long`.
#[wasm_bindgen(js_name = treesOf, unchecked_return_type = "GameTree[]")]
pub fn trees_of(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "string")] rules: JsValue,
) -> Result<JsValue, Failure> {
    let studies = read_text(text, rules, Argument::long_text, notation::read_studies)?;
    if studies.len() > MAX_TREES {
        let failure = Failure::coded("too-long", "the text holds more than 1,000 studies", None);
        return Err(failure.with("reason", "too-many-studies".into()).with("span", JsValue::NULL));
    }
    let trees = studies.iter().map(|study| Tree::new(study).into_value());
    Ok(trees.collect::<Result<js_sys::Array, _>>()?.into())
}

/// @internal The tree of the only study in `text`, standing at the end of its main line.
#[wasm_bindgen(js_name = treeOf, unchecked_return_type = "GameTree")]
pub fn tree_of(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "string")] rules: JsValue,
) -> Result<JsValue, Failure> {
    Tree::new(&read_text(text, rules, Argument::long_text, notation::read_study)?).into_value()
}

/// @internal The cell of a table that is read as a move and may be a remark, and then `text` without it.
#[wasm_bindgen(js_name = loneCell, unchecked_return_type = "[cell: string, without: string] | undefined")]
pub fn lone_cell(#[wasm_bindgen(unchecked_param_type = "string")] text: JsValue) -> Result<JsValue, Failure> {
    let mut text = Argument::new("text", text).long_text()?;
    let Some(place) = notation::lone_cell(&text) else { return Ok(JsValue::UNDEFINED) };
    let cell: String = text.drain(place).collect();
    Ok(js_sys::Array::of2(&cell.into(), &text.into()).into())
}

/// @internal Stands after so many `tiles` of the selected line, or at its nearer end.
#[wasm_bindgen(js_name = treeSeek, unchecked_return_type = "GameTree")]
pub fn tree_seek(
    #[wasm_bindgen(unchecked_param_type = "GameTree")] tree: JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] tiles: JsValue,
) -> Result<JsValue, Failure> {
    let (mut tree, _) = Tree::from_argument(tree)?;
    tree.tiles = Argument::new("tiles", tiles).clamped_integer()? as usize;
    tree.into_value()
}

/// @internal Stands at the end of `path`. The selected line goes on by the first move at each position.
#[wasm_bindgen(js_name = treeSelect, unchecked_return_type = "GameTree")]
pub fn tree_select(
    #[wasm_bindgen(unchecked_param_type = "GameTree")] tree: JsValue,
    #[wasm_bindgen(unchecked_param_type = "readonly number[]")] path: JsValue,
) -> Result<JsValue, Failure> {
    let (mut tree, _) = Tree::from_argument(tree)?;
    tree.path = read_path(&Argument::new("path", path))?;
    tree.tiles = tree.path.len();
    tree.into_value()
}

/// @internal Finds or adds a move where the tree stands, and stands after it. It throws as `Game.play` does.
#[wasm_bindgen(js_name = treePlay, unchecked_return_type = "GameTree")]
pub fn tree_play(
    #[wasm_bindgen(unchecked_param_type = "GameTree")] tree: JsValue,
    #[wasm_bindgen(js_name = "move", unchecked_param_type = "{ from?: Cell; to: Cell } | string")]
    mv: JsValue,
) -> Result<JsValue, Failure> {
    let (mut tree, mut game) = Tree::from_argument(tree)?;
    Argument::new("move", mv).play(&mut game)?;
    tree.add(&game, tree.tiles)?;
    tree.into_value()
}

/// @internal Stands at the end of `record`, or gives `null` if the tree lacks that game.
#[wasm_bindgen(js_name = treeFind, unchecked_return_type = "GameTree | null")]
pub fn tree_find(
    #[wasm_bindgen(unchecked_param_type = "GameTree")] tree: JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] record: JsValue,
) -> Result<JsValue, Failure> {
    let (mut tree, _) = Tree::from_argument(tree)?;
    let is_added = tree.add(&Argument::new("record", record).game()?, 0)?;
    if is_added == Some(false) { tree.into_value() } else { Ok(JsValue::NULL) }
}
