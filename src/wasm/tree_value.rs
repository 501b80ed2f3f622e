//! The tree of moves that JavaScript holds as a plain value.
//!
//! A step reads only the moves on one line of the tree's `study`, and a new tree shares all other moves with
//! the old one. So the time of a step does not grow with the study.

use js_sys::{Array, JSON};
use wasm_bindgen::prelude::*;

use super::argument::Argument;
use super::error::Failure;
use super::study_value::{self, Fields};
use super::value::{self, Snapshot, to_js};
use crate::notation::Study;
use crate::rules::{Cell, Game, Glyph, Move, Notes, Setup, TreePath};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** @internal A study, one line of it selected, and a place on that line. Never change one in place. */
export interface GameTree {
  study: Study;
  /** Equal for two trees if their studies are. Nothing reads it back: `editText` writes a study's text. */
  fingerprint: string;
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
const MAX_TILES: usize = (Cell::MAX_SIDE * Cell::MAX_SIDE) as usize;

pub(super) struct Tree {
    pub study: Argument,
    /// `None` once the study has changed.
    fingerprint: Option<JsValue>,
    setup: Setup,
    is_record: bool,
    /// The selected line, or a beginning of it.
    pub path: Vec<usize>,
    /// How many of its moves lead to the current place. There may be fewer.
    pub tiles: usize,
}

impl Tree {
    /// Stands at the end of the main line.
    pub fn new(study: &Study) -> Self {
        let (setup, is_record) = (*study.tree.setup(), study.is_record());
        let study = Argument::new("study", study_value::study(study));
        Self { study, fingerprint: None, setup, is_record, path: Vec::new(), tiles: MAX_TILES }
    }

    /// The tree in an argument, and the game at its current place.
    pub fn from_argument(tree: JsValue) -> Result<(Self, Game), Failure> {
        let tree = Argument::new("tree", tree);
        let game = tree.field("position")?.field("record")?.game()?;
        let (study, fingerprint) = (tree.field("study")?, Some(tree.field("fingerprint")?.value().clone()));
        let path = read_path(&tree.field("path")?)?;
        let is_record = tree.field("isRecord")?.value().is_truthy();
        Ok((
            Self { study, fingerprint, setup: *game.setup(), is_record, path, tiles: game.moves().len() },
            game,
        ))
    }

    /// Stands at the end of `game`, whose first `known` moves are those of the selected line, and adds what the
    /// tree lacks of it. Gives whether anything was added, or `None` if it has another set-up.
    pub fn add(&mut self, game: &Game, known: usize) -> Result<Option<bool>, Failure> {
        if *game.setup() != self.setup {
            return Ok(None);
        }
        let mut path = self.path.clone();
        path.truncate(known);
        let changed = with_line(&self.study, game.moves(), 0, &mut path)?;
        let is_changed = changed.is_some();
        if let Some(study) = changed {
            (self.study, self.fingerprint) = (Argument::new("study", study), None);
        }
        self.tiles = path.len();
        // A move along the selected line keeps it selected.
        if known == 0 || !self.path.starts_with(&path) {
            self.path = path;
        }
        Ok(Some(is_changed))
    }

    /// How many moves the main line has before its first `!` or `!!`, or else in all.
    fn tiles_before_key(&self) -> Result<usize, Failure> {
        let (mut node, mut tiles) = (child(&self.study, 0)?, 0);
        while tiles < MAX_TILES && !node.is_absent() {
            if matches!(
                Glyph::from_symbol(node.field("glyph")?.text()?.as_bytes()),
                Some(Glyph::Good | Glyph::Brilliant)
            ) {
                break;
            }
            (node, tiles) = (child(&node, 0)?, tiles + 1);
        }
        Ok(tiles)
    }

    /// The plain value, with the selected line continued to a leaf by the first move at each position.
    pub fn into_value(self) -> Result<JsValue, Failure> {
        let (mut line, indices) = (Game::from(self.setup), Array::new());
        let (mut node, mut place) = (self.study.clone(), self.study.clone());
        // Every move has to be legal, so this ends even in a cycle.
        loop {
            let selected = self.path.get(line.moves().len());
            let index = selected.copied().unwrap_or(0);
            node = child(&node, index)?;
            if node.is_absent() && selected.is_some() {
                return Err(Argument::new("path", index.into()).bad_option("a line of the tree"));
            } else if node.is_absent() {
                break;
            }
            node.field("move")?.play(&mut line)?;
            indices.push(&index.into());
            if line.moves().len() <= self.tiles {
                place = node.clone();
            }
        }
        let mut notes = Fields::new();
        for name in ["comment", "arrows", "circles", "glyph"] {
            let part = place.field(name)?;
            notes = notes.with(name, &if part.is_absent() { "".into() } else { part.value().clone() });
        }
        let puzzle_tile = if self.setup.is_composed() { 0 } else { self.tiles_before_key()? };
        let fingerprint =
            self.fingerprint.or_else(|| JSON::stringify(self.study.value()).ok().map(JsValue::from));
        let end = to_js(&Snapshot::from(&line));
        let is_at_end = self.tiles >= line.moves().len();
        let position =
            if is_at_end { end.clone() } else { to_js(&Snapshot::from(&line.truncated(self.tiles))) };
        let tree = Fields::new()
            .with("study", self.study.value())
            .with("fingerprint", &fingerprint.ok_or_else(|| self.study.bad_option("a plain value"))?)
            .with("path", &indices)
            .with("line", &end)
            .with("position", &position)
            .with("notes", &notes.0)
            .with(
                "branchTile",
                &TreePath::from(self.path).branch_point().map_or(JsValue::NULL, JsValue::from),
            )
            .with("puzzleTile", &puzzle_tile.into())
            .with("isRecord", &self.is_record.into());
        Ok(tree.0)
    }
}

pub(super) fn read_path(path: &Argument) -> Result<Vec<usize>, Failure> {
    path.items(MAX_TILES as u32)?.iter().map(|index| Ok(index.integer(0..=u32::MAX)? as usize)).collect()
}

/// Absent if there is no such move after `node`.
fn child(node: &Argument, index: usize) -> Result<Argument, Failure> {
    node.field("next")?.item(index as u32)
}

/// A copy of `node`, which follows so many `tiles` of `moves`, with the rest of them added; `None` if it has
/// them all. It follows `path` as far as that goes, and completes it.
fn with_line(
    node: &Argument,
    moves: &[Move],
    tiles: usize,
    path: &mut Vec<usize>,
) -> Result<Option<JsValue>, Failure> {
    let Some(&mv) = moves.get(tiles) else { return Ok(None) };
    if path.len() == tiles {
        path.push(index_of(node, mv)?);
    }
    let index = path[tiles];
    let mut reply = child(node, index)?;
    let is_new = reply.is_absent();
    if is_new {
        reply = Argument::new("next", study_value::study_move(mv, &Notes::default(), &[]));
    }
    let changed = with_line(&reply, moves, tiles + 1, path)?;
    let Some(changed) = changed.or_else(|| is_new.then(|| reply.value().clone())) else { return Ok(None) };
    let next = node.field("next")?.copy_into(Array::new().into())?;
    next.unchecked_ref::<Array>().set(index as u32, changed);
    Ok(Some(Fields(node.copy_into(Fields::new().0)?).with("next", &next).0))
}

/// The index of `mv` among the moves after `node`, or else their count.
fn index_of(node: &Argument, mv: Move) -> Result<usize, Failure> {
    let has = |other: &Argument, name, cell| {
        Ok::<_, Failure>(*other.field(name)?.value() == to_js(&value::Cell::from(cell)))
    };
    let mut index = 0;
    loop {
        let other = child(node, index)?.field("move")?;
        if other.is_absent() || has(&other, "to", mv.to())? && has(&other, "from", mv.from())? {
            return Ok(index);
        }
        index += 1;
    }
}
