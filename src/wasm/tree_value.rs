//! The tree of moves that JavaScript holds as a plain value.
//!
//! Its moves and notes are one string, so a large study costs JavaScript no objects. The study that was used last is
//! kept as it was read, so a step takes the same time in any study, and an edit only that of writing it.

use std::cell::Cell;
use std::rc::Rc;
use std::slice;

use js_sys::JsString;
use wasm_bindgen::prelude::*;

use super::argument::Argument;
use super::error::Failure;
use super::study_value::{self, Fields};
use super::value::{Snapshot, to_js};
use crate::notation::{self, MAX_STUDY_BYTES, Study};
use crate::rules::{self, Game, Glyph, TreeNode, TreePath};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** @internal What is known of a study without going through its moves. */
export interface StudySummary extends Omit<Study, "next"> {
  /** Those of its variations too. */
  moveCount: number;
  longestComment: string;
}

/** @internal One study of a text. */
export interface StudyText {
  /** As the engine writes it, so it is equal for two studies if they are. */
  text: string;
  study: StudySummary;
}

/** @internal A study, one line of it selected, and a place on that line. Never change one in place. */
export interface GameTree extends StudyText {
  /** The selected line from root to leaf: each move's index among its siblings. */
  path: number[];
  /** The end of the selected line. */
  line: Snapshot;
  /** The current place on the selected line. */
  position: Snapshot;
  /** Those of the current place. */
  notes: Notes & { glyph: string };
  /** The tiles that the selected line shares with the main line; `null` on the main line. */
  branchTile: number | null;
  /** Where it starts as a puzzle: 0 if composed, else before the main line's first `!` or `!!`, else at its end. */
  puzzleTile: number;
  /** Whether a game's record says all that the study did when it was read or last edited. */
  isRecord: boolean;
}
"#;

/// More tiles than any game has.
const MAX_TILES: usize = (rules::Cell::MAX_SIDE * rules::Cell::MAX_SIDE) as usize;

thread_local! {
    static LAST_USED: Cell<Option<(JsValue, Rc<Study>)>> = const { Cell::new(None) };
}

pub(super) struct Tree {
    pub study: Rc<Study>,
    /// Its `text` and `study`.
    written: (JsValue, JsValue),
    pub is_record: bool,
    /// The selected line, or a beginning of it.
    pub path: Vec<usize>,
    /// How many of its moves lead to the current place. There may be fewer.
    pub tiles: usize,
}

/// A study's `text` and `study`.
fn write(study: &Study, max_bytes: usize) -> Result<(JsValue, JsValue), Failure> {
    Ok((notation::write_within(slice::from_ref(study), max_bytes)?.into(), study_value::summary(study)))
}

fn text_fields((text, summary): &(JsValue, JsValue)) -> Fields {
    Fields::new().with("text", text).with("study", summary)
}

/// A `StudyText`.
pub(super) fn study_text(study: &Study) -> Result<JsValue, Failure> {
    Ok(text_fields(&write(study, usize::MAX)?).0)
}

/// The `text` of a `StudyText`. It may pass the limit, if a shorter spelling of it was read.
pub(super) fn text_of(value: &Argument) -> Result<JsString, Failure> {
    let text = value.field("text")?;
    text.value().dyn_ref().cloned().ok_or_else(|| text.bad_option("a string"))
}

fn read(value: &Argument) -> Result<(JsValue, Rc<Study>), Failure> {
    let text = JsValue::from(text_of(value)?);
    let known = LAST_USED.take().filter(|(known, _)| *known == text).map(|(_, study)| study);
    let study = known.or_else(|| notation::read_written(&text.as_string()?).map(Rc::new));
    let study = study.ok_or_else(|| value.bad_option("a study as the engine writes it"))?;
    LAST_USED.set(Some((text.clone(), Rc::clone(&study))));
    Ok((text, study))
}

impl Tree {
    /// Stands at the end of the main line.
    pub fn new(study: Study) -> Result<Self, Failure> {
        Self::within(study, usize::MAX)
    }

    fn within(study: Study, max_bytes: usize) -> Result<Self, Failure> {
        let (written, is_record, study) = (write(&study, max_bytes)?, study.is_record(), Rc::new(study));
        LAST_USED.set(Some((written.0.clone(), Rc::clone(&study))));
        Ok(Self { study, written, is_record, path: Vec::new(), tiles: MAX_TILES })
    }

    pub fn from_argument(tree: JsValue) -> Result<Self, Failure> {
        let tree = Argument::new("tree", tree);
        let ((text, study), summary) = (read(&tree)?, tree.field("study")?.value().clone());
        let tiles = tree.field("position")?.field("record")?.game()?.moves().len();
        let (path, is_record) =
            (read_path(&tree.field("path")?)?, tree.field("isRecord")?.value().is_truthy());
        Ok(Self { study, written: (text, summary), is_record, path, tiles })
    }

    /// The way to the current place.
    pub fn place(&self) -> TreePath {
        self.path.iter().copied().take(self.tiles).collect::<Vec<_>>().into()
    }

    /// The tree that `change` makes of this one, if its study can still be saved. It stands at the path and
    /// after the tiles that `change` leaves.
    pub fn edit(
        self,
        change: impl FnOnce(&mut Study, &mut Vec<usize>, &mut usize) -> Option<()>,
    ) -> Result<Self, Failure> {
        let Self { study, mut path, mut tiles, .. } = self;
        LAST_USED.take();
        let mut study = Rc::unwrap_or_clone(study);
        change(&mut study, &mut path, &mut tiles).ok_or_else(not_in_tree)?;
        Ok(Self { path, tiles, ..Self::within(study, MAX_STUDY_BYTES)? })
    }

    /// The plain value, with the selected line continued to a leaf by the first move at each position.
    pub fn into_value(self) -> Result<JsValue, Failure> {
        let tree = &self.study.tree;
        let path = tree.line_through(&self.path.into()).ok_or_else(not_in_tree)?;
        let (line, nodes) = (tree.game(&path).ok_or_else(not_in_tree)?, tree.nodes(&path));
        let notes = nodes.take(self.tiles).last().map_or(tree.notes(), TreeNode::notes);
        let is_key = |node: &TreeNode| matches!(node.notes().glyph, Some(Glyph::Good | Glyph::Brilliant));
        let before_key = tree.nodes(&tree.main_line()).take_while(|node| !is_key(node)).count();
        let end = snapshot(&line);
        let position =
            if self.tiles < line.moves().len() { snapshot(&line.truncated(self.tiles)) } else { end.clone() };
        let fields = text_fields(&self.written)
            .with("path", &to_js(&path.indices()))
            .with("line", &end)
            .with("position", &position)
            .with("notes", &study_value::notes(notes))
            .with("branchTile", &path.branch_point().map_or(JsValue::NULL, JsValue::from))
            .with("puzzleTile", &if tree.setup().is_composed() { 0 } else { before_key }.into())
            .with("isRecord", &self.is_record.into());
        Ok(fields.0)
    }
}

fn snapshot(game: &Game) -> JsValue {
    to_js(&Snapshot::from(game))
}

pub(super) fn not_in_tree() -> Failure {
    Failure::coded("bad-option", "path must be a line of the tree", None)
}

pub(super) fn read_path(path: &Argument) -> Result<Vec<usize>, Failure> {
    path.items(MAX_TILES as u32)?.iter().map(|index| Ok(index.integer(0..=u32::MAX)? as usize)).collect()
}
