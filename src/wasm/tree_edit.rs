//! The exports by which the editor changes a study. Each gives a new tree.

use std::slice;

use wasm_bindgen::prelude::*;

use super::annotation::read_remarks;
use super::argument::Argument;
use super::error::Failure;
use super::study::write_all;
use super::study_argument::StudyReader;
use super::tree_value::Tree;
use crate::ai;
use crate::notation::{self, Fault, Study, Tag};
use crate::rules::{Cell, Setup, Tiles, TreePath};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** @internal What a set-up is made of. */
export interface SetupParts {
  rules: string;
  filled: readonly Cell[];
  /** `null` lets the first tile go on any free cell. */
  start: Cell | null;
  /** `null` for the rule set's. Of a shared pile, both are the same. */
  tiles: { first: Tiles; second: Tiles } | null;
}
"#;

/// A study under change, with the selected line and the current place as in [`Tree`].
struct Edit {
    study: Study,
    path: Vec<usize>,
    tiles: usize,
}

impl Edit {
    fn new(tree: JsValue) -> Result<Self, Failure> {
        let (Tree { study, path, tiles, .. }, _) = Tree::from_argument(tree)?;
        Ok(Self { study: StudyReader::new().study(&study)?, path, tiles })
    }

    fn place(&self) -> TreePath {
        self.path.iter().copied().take(self.tiles).collect::<Vec<_>>().into()
    }

    /// The new tree, if its study can still be written.
    fn finish(self) -> Result<JsValue, Failure> {
        notation::write_studies(slice::from_ref(&self.study))?;
        let mut tree = Tree::new(&self.study);
        (tree.path, tree.tiles) = (self.path, self.tiles);
        tree.into_value()
    }
}

fn not_in_tree() -> Failure {
    Failure::coded("bad-option", "path must be a line of the tree", None)
}

/// @internal Replaces the parts that `notes` gives, where the tree stands. The starting position takes no glyph.
#[wasm_bindgen(js_name = editNotes, unchecked_return_type = "GameTree")]
pub fn edit_notes(
    #[wasm_bindgen(unchecked_param_type = "GameTree")] tree: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Partial<Notes & { glyph: string }>")] notes: JsValue,
) -> Result<JsValue, Failure> {
    let mut edit = Edit::new(tree)?;
    let (rules, place) = (edit.study.tree.rules(), edit.place());
    let current = edit.study.tree.notes_mut(&place).ok_or_else(not_in_tree)?;
    StudyReader::new().notes(&Argument::new("notes", notes), rules, current)?;
    edit.finish()
}

/// @internal Replaces all tags but those of the set-up.
#[wasm_bindgen(js_name = editTags, unchecked_return_type = "GameTree")]
pub fn edit_tags(
    #[wasm_bindgen(unchecked_param_type = "GameTree")] tree: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Record<string, string>")] tags: JsValue,
) -> Result<JsValue, Failure> {
    let (mut edit, mut tags) = (Edit::new(tree)?, StudyReader::new().tags(&Argument::new("tags", tags))?);
    tags.retain(|tag| !tag.is_setup());
    tags.extend(edit.study.tags.into_iter().filter(Tag::is_setup));
    edit.study.tags = tags;
    edit.finish()
}

/// @internal Starts from another set-up, and stands there. Tags and notes are kept, and each line for as long
/// as it is legal. Parts that make no set-up are `bad-setup`, with a `reason`.
#[wasm_bindgen(js_name = editSetup, unchecked_return_type = "GameTree")]
pub fn edit_setup(
    #[wasm_bindgen(unchecked_param_type = "GameTree")] tree: JsValue,
    #[wasm_bindgen(unchecked_param_type = "SetupParts")] parts: JsValue,
) -> Result<JsValue, Failure> {
    let (Edit { mut study, .. }, setup) = (Edit::new(tree)?, read_parts(&Argument::new("parts", parts))?);
    study.set_setup(setup);
    Edit { study, path: Vec::new(), tiles: 0 }.finish()
}

fn read_parts(parts: &Argument) -> Result<Setup, Failure> {
    let rules = parts.field("rules")?.rules()?;
    let cells = parts.field("filled")?.items(u32::from(Cell::MAX_SIDE * Cell::MAX_SIDE))?;
    let filled = cells.iter().map(Argument::text).collect::<Result<Vec<_>, _>>()?.join(" ");
    let values = [
        (Tag::FILLED, filled),
        (Tag::START, parts.field("start")?.optional(Argument::text)?.unwrap_or_default()),
    ];
    let tags = values.map(|(name, value)| Tag { name: name.to_owned(), value });
    let hands = |tiles: &Argument| Ok([tiles.field("first")?.counts()?, tiles.field("second")?.counts()?]);
    let hands = parts.field("tiles")?.optional(hands)?.unwrap_or([rules.tiles().counts(); 2]);
    let setup = notation::read_setup(rules, &tags).and_then(|board| {
        let [Some(first), Some(second)] = hands.map(Tiles::new) else {
            return Err(Fault::TooManyTiles.into());
        };
        Setup::new(rules, board.filled(), board.start(), [first, second])
            .map_err(|invalid| Fault::BadSetup(invalid).into())
    });
    setup.map_err(|error| Failure::from(error).with("code", "bad-setup".into()))
}

/// @internal Writes the remarks of an `Annotation` of the main line, and stands on the first move that got one.
#[wasm_bindgen(js_name = editRemarks, unchecked_return_type = "GameTree")]
pub fn edit_remarks(
    #[wasm_bindgen(unchecked_param_type = "GameTree")] tree: JsValue,
    #[wasm_bindgen(unchecked_param_type = "(Remark & { words: string })[]")] remarks: JsValue,
) -> Result<JsValue, Failure> {
    let (mut edit, remarks) = (Edit::new(tree)?, read_remarks(&Argument::new("remarks", remarks))?);
    if let Some(path) = ai::write_remarks(&mut edit.study.tree, &remarks) {
        (edit.path, edit.tiles) = (path.indices().to_vec(), path.indices().len());
    }
    edit.finish()
}

/// @internal Makes the variation that the tree stands in the main line at its branch.
#[wasm_bindgen(js_name = editPromote, unchecked_return_type = "GameTree")]
pub fn edit_promote(
    #[wasm_bindgen(unchecked_param_type = "GameTree")] tree: JsValue,
) -> Result<JsValue, Failure> {
    let mut edit = Edit::new(tree)?;
    let place = edit.study.tree.promote(&edit.place()).ok_or_else(not_in_tree)?;
    for (index, &promoted) in edit.path.iter_mut().zip(place.indices()) {
        *index = promoted;
    }
    edit.finish()
}

/// @internal Deletes the move that the tree stands on with all that follows it, and stands before it. At the
/// starting position nothing is deleted.
#[wasm_bindgen(js_name = editDelete, unchecked_return_type = "GameTree")]
pub fn edit_delete(
    #[wasm_bindgen(unchecked_param_type = "GameTree")] tree: JsValue,
) -> Result<JsValue, Failure> {
    let mut edit = Edit::new(tree)?;
    if edit.tiles > 0 {
        edit.study.tree.remove(&edit.place()).ok_or_else(not_in_tree)?;
        edit.tiles -= 1;
        edit.path.truncate(edit.tiles);
    }
    edit.finish()
}

/// @internal The text of the trees' studies.
#[wasm_bindgen(js_name = editText)]
pub fn edit_text(
    #[wasm_bindgen(unchecked_param_type = "readonly GameTree[]")] trees: JsValue,
) -> Result<String, Failure> {
    write_all(&Argument::new("trees", trees), Some("study"))
}
