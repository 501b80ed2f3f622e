//! The exports that open a study as a tree, and move about it.

use wasm_bindgen::prelude::*;

use super::argument::Argument;
use super::error::Failure;
use super::reader::read_text;
use super::tree_value::{Tree, not_in_tree, read_path, study_text};
use crate::notation::{self, Readings, Study};

/// Each tree holds a snapshot with every first move, which is thousands of times the text of an empty study.
pub(super) const MAX_TREES: usize = 1000;

/// @internal A tree for each study in `text`, standing at the end of its main line. Over 1,000 are `too-long`.
#[wasm_bindgen(js_name = treesOf, unchecked_return_type = "GameTree[]")]
pub fn trees_of(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "string")] rules: JsValue,
) -> Result<JsValue, Failure> {
    read_all(text, rules, |study| Tree::new(study)?.into_value())
}

/// @internal As `treesOf`, without the cost of a tree for each. `treeOf` opens any of them.
#[wasm_bindgen(js_name = studyTexts, unchecked_return_type = "StudyText[]")]
pub fn study_texts(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
) -> Result<JsValue, Failure> {
    read_all(text, JsValue::UNDEFINED, |study| study_text(&study))
}

fn read_all(
    text: JsValue,
    rules: JsValue,
    value: fn(Study) -> Result<JsValue, Failure>,
) -> Result<JsValue, Failure> {
    let studies = read_text(text, rules, Argument::long_text, notation::read_studies)?;
    if studies.len() > MAX_TREES {
        return Err(too_many_studies());
    }
    Ok(studies.into_iter().map(value).collect::<Result<js_sys::Array, _>>()?.into())
}

pub(super) fn too_many_studies() -> Failure {
    let failure = Failure::coded("too-long", "the text holds more than 1,000 studies", None);
    failure.with("reason", "too-many-studies".into()).with("span", JsValue::NULL)
}

/// @internal The tree of the only study in `text`, standing at the end of its main line.
#[wasm_bindgen(js_name = treeOf, unchecked_return_type = "GameTree")]
pub fn tree_of(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "string")] rules: JsValue,
) -> Result<JsValue, Failure> {
    Tree::new(read_text(text, rules, Argument::long_text, notation::read_study)?)?.into_value()
}

/// @internal Where a table's cell may be a move or a remark: the cell, and the record that each reading gives.
#[wasm_bindgen(
    js_name = loneCellReadings,
    unchecked_return_type = "[cell: string, asMove: string | null, asRemark: string] | undefined"
)]
pub fn lone_cell_readings(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "string")] rules: JsValue,
) -> Result<JsValue, Failure> {
    let read = |text: &str, rules| Ok(notation::lone_cell_readings(text, rules));
    let Some(Readings { cell, as_move, as_remark }) = read_text(text, rules, Argument::long_text, read)?
    else {
        return Ok(JsValue::UNDEFINED);
    };
    let as_move = as_move.map_or(JsValue::NULL, |game| notation::write(&game).into());
    Ok(js_sys::Array::of3(&cell.into(), &as_move, &notation::write(&as_remark).into()).into())
}

/// @internal Stands after so many `tiles` of the selected line, or at its nearer end.
#[wasm_bindgen(js_name = treeSeek, unchecked_return_type = "GameTree")]
pub fn tree_seek(
    #[wasm_bindgen(unchecked_param_type = "GameTree")] tree: JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] tiles: JsValue,
) -> Result<JsValue, Failure> {
    let mut tree = Tree::from_argument(tree)?;
    tree.tiles = Argument::new("tiles", tiles).clamped_integer()? as usize;
    tree.into_value()
}

/// @internal Stands at the end of `path`. The selected line goes on by the first move at each position.
#[wasm_bindgen(js_name = treeSelect, unchecked_return_type = "GameTree")]
pub fn tree_select(
    #[wasm_bindgen(unchecked_param_type = "GameTree")] tree: JsValue,
    #[wasm_bindgen(unchecked_param_type = "readonly number[]")] path: JsValue,
) -> Result<JsValue, Failure> {
    let mut tree = Tree::from_argument(tree)?;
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
    let mut tree = Tree::from_argument(tree)?;
    let (place, is_record) = (tree.place(), tree.is_record);
    let mv = Argument::new("move", mv).play(&mut tree.study.tree.game(&place).ok_or_else(not_in_tree)?)?;
    let replies = tree.study.tree.replies(&place).ok_or_else(not_in_tree)?;
    let (known, count) = (replies.iter().position(|node| node.mv() == mv), replies.len());
    if known.is_none() {
        tree = tree.edit(|study, _, _| study.tree.push(&place, mv))?;
        tree.is_record = is_record;
    }
    let path = [place.indices(), &[known.unwrap_or(count)]].concat();
    tree.tiles = path.len();
    // A move along the selected line keeps it selected.
    if !tree.path.starts_with(&path) {
        tree.path = path;
    }
    tree.into_value()
}

/// @internal Stands at the end of `record`, or gives `null` if the tree lacks that game.
#[wasm_bindgen(js_name = treeFind, unchecked_return_type = "GameTree | null")]
pub fn tree_find(
    #[wasm_bindgen(unchecked_param_type = "GameTree")] tree: JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] record: JsValue,
) -> Result<JsValue, Failure> {
    let mut tree = Tree::from_argument(tree)?;
    let Some(path) = tree.study.tree.find(&Argument::new("record", record).game()?) else {
        return Ok(JsValue::NULL);
    };
    (tree.path, tree.tiles) = (path.indices().to_vec(), path.indices().len());
    tree.into_value()
}
