//! The exports by which the editor changes a study. Each gives a new tree.

use js_sys::{Array, JsString};
use wasm_bindgen::prelude::*;

use super::annotation::read_remarks;
use super::argument::Argument;
use super::error::Failure;
use super::study_argument::StudyReader;
use super::tree::{MAX_TREES, too_many_studies};
use super::tree_value::{Tree, text_of};
use crate::ai;
use crate::notation::{self, Fault, Tag};
use crate::rules::{Cell, Setup, Tiles, TreeNode};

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

/// @internal Replaces the parts that `notes` gives, where the tree stands. The starting position takes no glyph.
#[wasm_bindgen(js_name = editNotes, unchecked_return_type = "GameTree")]
pub fn edit_notes(
    #[wasm_bindgen(unchecked_param_type = "GameTree")] tree: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Partial<Notes & { glyph: string }>")] notes: JsValue,
) -> Result<JsValue, Failure> {
    let tree = Tree::from_argument(tree)?;
    let (place, moves) = (tree.place(), &tree.study.tree);
    let mut changed = moves.nodes(&place).last().map_or(moves.notes(), TreeNode::notes).clone();
    StudyReader::new().notes(&Argument::new("notes", notes), moves.rules(), &mut changed)?;
    tree.edit(|study, _, _| study.tree.notes_mut(&place).map(|notes| *notes = changed))?.into_value()
}

/// @internal Replaces all tags but those of the set-up.
#[wasm_bindgen(js_name = editTags, unchecked_return_type = "GameTree")]
pub fn edit_tags(
    #[wasm_bindgen(unchecked_param_type = "GameTree")] tree: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Record<string, string>")] tags: JsValue,
) -> Result<JsValue, Failure> {
    let (tree, mut tags) =
        (Tree::from_argument(tree)?, StudyReader::new().tags(&Argument::new("tags", tags))?);
    tags.retain(|tag| !tag.is_setup());
    tags.extend(tree.study.tags.iter().filter(|tag| tag.is_setup()).cloned());
    let edited = tree.edit(|study, _, _| {
        study.tags = tags;
        Some(())
    });
    edited?.into_value()
}

/// @internal Starts from another set-up, and stands there. Tags and notes are kept, and each line for as long
/// as it is legal. Parts that make no set-up are `bad-setup`, with a `reason`.
#[wasm_bindgen(js_name = editSetup, unchecked_return_type = "GameTree")]
pub fn edit_setup(
    #[wasm_bindgen(unchecked_param_type = "GameTree")] tree: JsValue,
    #[wasm_bindgen(unchecked_param_type = "SetupParts")] parts: JsValue,
) -> Result<JsValue, Failure> {
    let (tree, setup) = (Tree::from_argument(tree)?, read_parts(&Argument::new("parts", parts))?);
    let edited = tree.edit(|study, path, tiles| {
        study.set_setup(setup);
        (*path, *tiles) = (Vec::new(), 0);
        Some(())
    });
    edited?.into_value()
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
    let (tree, remarks) = (Tree::from_argument(tree)?, read_remarks(&Argument::new("remarks", remarks))?);
    let edited = tree.edit(|study, path, tiles| {
        if let Some(first) = ai::write_remarks(&mut study.tree, &remarks) {
            (*path, *tiles) = (first.indices().to_vec(), first.indices().len());
        }
        Some(())
    });
    edited?.into_value()
}

/// @internal Makes the variation that the tree stands in the main line at its branch.
#[wasm_bindgen(js_name = editPromote, unchecked_return_type = "GameTree")]
pub fn edit_promote(
    #[wasm_bindgen(unchecked_param_type = "GameTree")] tree: JsValue,
) -> Result<JsValue, Failure> {
    let tree = Tree::from_argument(tree)?;
    let place = tree.place();
    let edited = tree.edit(|study, path, _| {
        let promoted = study.tree.promote(&place)?;
        path.splice(..promoted.indices().len(), promoted.indices().iter().copied());
        Some(())
    });
    edited?.into_value()
}

/// @internal Deletes the move that the tree stands on with all that follows it, and stands before it. At the
/// starting position nothing is deleted.
#[wasm_bindgen(js_name = editDelete, unchecked_return_type = "GameTree")]
pub fn edit_delete(
    #[wasm_bindgen(unchecked_param_type = "GameTree")] tree: JsValue,
) -> Result<JsValue, Failure> {
    let tree = Tree::from_argument(tree)?;
    let place = tree.place();
    let edited = tree.edit(|study, path, tiles| {
        if *tiles > 0 {
            study.tree.remove(&place)?;
            *tiles -= 1;
            path.truncate(*tiles);
        }
        Some(())
    });
    edited?.into_value()
}

/// @internal The text of the studies, unless it would pass the limits of `treesOf`.
#[wasm_bindgen(js_name = editText)]
pub fn edit_text(
    #[wasm_bindgen(unchecked_param_type = "readonly StudyText[]")] studies: JsValue,
) -> Result<JsString, Failure> {
    let studies = Argument::new("studies", studies);
    if studies.length()? as usize > MAX_TREES {
        return Err(too_many_studies());
    }
    let texts = studies.items(MAX_TREES as u32)?.iter().map(text_of).collect::<Result<Array, _>>()?;
    let text = texts.join(notation::BETWEEN_STUDIES);
    // No UTF-16 unit takes over three bytes, so most texts need not be copied to be measured.
    if text.length() as usize > notation::MAX_STUDY_BYTES / 3 {
        Argument::new("text", text.clone().into()).long_text()?;
    }
    Ok(text)
}
