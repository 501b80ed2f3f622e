//! Studies as plain objects.

use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;

use super::value::{self, interned, to_js};
use crate::notation::{self, Study, Tag};
use crate::rules::{Cell, Glyph, Notes, TreeNode};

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

    fn with_notes(self, notes: &Notes) -> Self {
        let (arrows, circles) = (Array::new(), Array::new());
        for shape in &notes.shapes {
            let (list, cells) = if shape.is_circle() {
                (&circles, Self::new().with_cell("cell", shape.to))
            } else {
                (&arrows, Self::new().with_cell("from", shape.from).with_cell("to", shape.to))
            };
            list.push(&cells.with_text("colour", shape.colour.name()).0);
        }
        self.with_text("comment", &notes.comment).with("arrows", &arrows).with("circles", &circles)
    }

    fn with_glyph(self, notes: &Notes) -> Self {
        self.with_text("glyph", notes.glyph.map_or("", Glyph::symbol))
    }
}

/// Those of one place, with its glyph.
pub(super) fn notes(notes: &Notes) -> JsValue {
    Fields::new().with_notes(notes).with_glyph(notes).0
}

/// All of a study but its moves.
fn head(study: &Study) -> Fields {
    let entry = |tag: &Tag| Array::of2(&tag.name.as_str().into(), &tag.value.as_str().into());
    let entries: Array = study.tags.iter().map(entry).collect();
    // Unlike an assignment, this makes a field of `__proto__` too. It refuses no array of pairs.
    let tags = Object::from_entries(&entries).map_or(JsValue::NULL, JsValue::from);
    let fields = Fields::new().with("tags", &tags).with_text("rules", &notation::name(study.tree.rules()));
    fields.with_notes(study.tree.notes())
}

/// A `StudySummary`.
pub(super) fn summary(study: &Study) -> JsValue {
    let (mut count, mut longest) = (0_u32, study.tree.notes().comment.as_str());
    study.tree.walk(&mut |node, _| {
        count += 1;
        if node.notes().comment.len() > longest.len() {
            longest = &node.notes().comment;
        }
    });
    head(study).with("moveCount", &count.into()).with_text("longestComment", longest).0
}

// An object that is written as a literal takes a fraction of the time and memory of one that is given its fields in turn.
#[wasm_bindgen(inline_js = r#"
export function pushMove(stack, { from, to, lines, direction }, replies) {
  const move = { from, to, lines, direction };
  stack.push({ move, glyph: "", comment: "", arrows: [], circles: [], next: stack.splice(stack.length - replies) });
}"#)]
extern "C" {
    /// Puts a move with no notes in the place of the last so many `replies`.
    #[wasm_bindgen(js_name = pushMove)]
    fn push_move(stack: &Array, mv: &JsValue, replies: usize);
}

/// Makes whole studies, each move after its replies.
pub(super) struct Builder {
    stack: Array,
    /// The value of each move that has come up, by its two cells.
    moves: Vec<Option<JsValue>>,
}

impl Builder {
    const CELLS: usize = (Cell::MAX_SIDE * Cell::MAX_SIDE) as usize;

    pub fn new() -> Self {
        Self { stack: Array::new(), moves: vec![None; Self::CELLS * Self::CELLS] }
    }

    pub fn study(&mut self, study: &Study) -> JsValue {
        self.stack = Array::new();
        study.tree.children().iter().for_each(|node| self.push(node));
        head(study).with("next", &self.stack).0
    }

    /// The recursion is no deeper than the board has cells.
    fn push(&mut self, node: &TreeNode) {
        let (mv, notes) = (node.mv(), node.notes());
        node.children().iter().for_each(|reply| self.push(reply));
        let value = self.moves[mv.from().index() * Self::CELLS + mv.to().index()]
            .get_or_insert_with(|| to_js(&value::Move::from(mv)));
        push_move(&self.stack, value, node.children().len());
        if notes.is_empty() {
            return;
        }
        let fields = Fields(self.stack.at(-1)).with_glyph(notes);
        let fields = if notes.shapes.is_empty() {
            fields.with_text("comment", &notes.comment)
        } else {
            fields.with_notes(notes)
        };
        if !notes.comment_before.is_empty() && notes.comment.starts_with(&notes.comment_before) {
            fields.with_text("commentBefore", &notes.comment_before);
        }
    }
}
