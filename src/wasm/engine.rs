//! The exported `Engine`.

use std::cell::Cell;

use wasm_bindgen::prelude::*;

use super::argument::Argument;
use super::error::Failure;
use super::game::Lender;
use super::host;
use super::table_pool::TableKey;
use crate::ai::{self, Level, Style};
use crate::rules::{Move, Position};
use crate::solver::{Task, TranspositionTable};

/// Searches under any rule set, and remembers what it has proven.
#[wasm_bindgen]
pub struct Engine(pub(super) TableKey);

impl Default for Engine {
    fn default() -> Self {
        Self(TableKey::unique())
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        drop(self.0.take());
    }
}

#[wasm_bindgen]
impl Engine {
    /// An engine that has searched nothing yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// @internal Leaves its table's key where the module can pick it up.
    #[wasm_bindgen(js_name = __lend, skip_typescript)]
    pub fn lend(&self) {
        LENT.set(Some(self.0));
    }
}

thread_local! {
    static LENT: Cell<Option<TableKey>> = const { Cell::new(None) };
}

impl Engine {
    /// The table key of the engine in an argument, on the terms of `Game::from_argument`.
    pub(super) fn table_key(value: &JsValue) -> Result<TableKey, Failure> {
        LENT.set(None);
        _ = value.unchecked_ref::<Lender>().lend();
        LENT.take().ok_or_else(|| Failure::plain("expected an Engine that has not been freed"))
    }

    /// Runs `search` with this engine's table.
    pub(super) fn with_table<T>(&self, search: impl FnOnce(&mut TranspositionTable) -> T) -> T {
        self.0.with_table(search)
    }
}

fn read_level(level: &Argument) -> Result<Level, Failure> {
    let known = level.value().as_f64().and_then(|number| Level::try_from(number).ok());
    known.ok_or_else(|| level.bad_option("a number from 1 to 6"))
}

fn read_style(style: &Argument) -> Result<Style, Failure> {
    let name = style.text()?;
    let known = Style::NAMED.into_iter().find(|&(other, _)| other == name);
    known.map(|(_, style)| style).ok_or_else(|| style.bad_option("the name of a style"))
}

/// The search for a move that `options` describes by its `level`, `seed` and `timeMs`. Only a `Job` has a `style`.
pub(super) fn move_task(
    position: &Position,
    options: &Argument,
    style: Option<&Argument>,
) -> Result<Task<Move>, Failure> {
    let style = style.map(|style| style.optional(read_style)).transpose()?.flatten();
    let level = options.field("level")?.optional(read_level)?.unwrap_or(Level::PERFECT);
    let seed = options.field("seed")?.optional(|seed| seed.integer(0..=u32::MAX))?;
    let time_ms = options.field("timeMs")?.optional(Argument::milliseconds)?;
    Ok(ai::choose_styled_move(position, level, style, seed.unwrap_or_else(host::random_seed), time_ms)?)
}
