//! Studies as plain objects.

use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;

use super::value::{self, interned, to_js};
use crate::notation::{self, Study, Tag};
use crate::rules::{Cell, Move, Notes, TreeNode};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** The colour of an arrow or a circle. */
export type Colour = "green" | "red" | "yellow" | "blue";

/** What an author says about a move or a starting position. */
export interface Notes {
  /** `""` if there is none. */
  comment: string;
  arrows: { from: Cell; to: Cell; colour: Colour }[];
  circles: { cell: Cell; colour: Colour }[];
}

/** A move of a study. */
export interface StudyMove extends Notes {
  move: Move;
  /** `!`, `?`, `!!`, `??`, `!?`, `?!` or `""`. */
  glyph: string;
  /** The start of `comment`, if that stands before the first move of a variation. */
  commentBefore?: string;
  /** The replies, the main line first. */
  next: StudyMove[];
}

/** A record with notes and variations. */
export interface Study extends Notes {
  /** With `Filled`, `Start` and `Tiles`, if the position is composed. */
  tags: Record<string, string>;
  rules: string;
  /** The first moves, the main line first. */
  next: StudyMove[];
}
"#;

/// A plain object under construction.
pub(super) struct Fields(pub JsValue);

impl Fields {
    pub fn new() -> Self {
        Self(Object::new().into())
    }

    pub fn with(self, name: &'static str, value: &JsValue) -> Self {
        // A new object refuses no field.
        _ = Reflect::set(&self.0, &interned(name), value);
        self
    }

    fn with_text(self, name: &'static str, text: &str) -> Self {
        self.with(name, &text.into())
    }

    fn with_cell(self, name: &'static str, cell: Cell) -> Self {
        self.with(name, &to_js(&value::Cell::from(cell)))
    }

    fn with_notes(self, notes: &Notes, next: &[TreeNode]) -> JsValue {
        let (arrows, circles) = (Array::new(), Array::new());
        for shape in &notes.shapes {
            let (list, cells) = if shape.is_circle() {
                (&circles, Self::new().with_cell("cell", shape.to))
            } else {
                (&arrows, Self::new().with_cell("from", shape.from).with_cell("to", shape.to))
            };
            list.push(&cells.with_text("colour", shape.colour.name()).0);
        }
        // The recursion is no deeper than the board has cells.
        let moves: Array =
            next.iter().map(|node| study_move(node.mv(), node.notes(), node.children())).collect();
        let fields = self.with_text("comment", &notes.comment).with("arrows", &arrows);
        fields.with("circles", &circles).with("next", &moves).0
    }
}

pub(super) fn study(study: &Study) -> JsValue {
    let entry = |tag: &Tag| Array::of2(&tag.name.as_str().into(), &tag.value.as_str().into());
    let entries: Array = study.tags.iter().map(entry).collect();
    // Unlike an assignment, this makes a field of `__proto__` too. It refuses no array of pairs.
    let tags = Object::from_entries(&entries).map_or(JsValue::NULL, JsValue::from);
    let fields = Fields::new().with("tags", &tags).with_text("rules", &notation::name(study.tree.rules()));
    fields.with_notes(study.tree.notes(), study.tree.children())
}

pub(super) fn study_move(mv: Move, notes: &Notes, next: &[TreeNode]) -> JsValue {
    let fields = Fields::new().with("move", &to_js(&value::Move::from(mv)));
    let is_before = !notes.comment_before.is_empty() && notes.comment.starts_with(&notes.comment_before);
    let fields = if is_before { fields.with_text("commentBefore", &notes.comment_before) } else { fields };
    fields.with_text("glyph", notes.glyph.map_or("", |glyph| glyph.symbol())).with_notes(notes, next)
}
