//! The errors that JavaScript catches.

use js_sys::Reflect;
use wasm_bindgen::prelude::*;

use crate::notation::{self, Fault};
use crate::rules::{Illegal, InvalidSetup};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** The stable name of a failure's cause. */
export type ErrorCode =
  | "unknown-rules" | "unreadable" | "incomplete" | "ambiguous" | "too-long" | "bad-option"
  | "unknown-puzzle" | "not-a-win" | "game-over" | "off-board" | "wrong-cell" | "not-in-line"
  | "occupied" | "no-tile-left" | "bad-setup";

/** @internal Why tags or parts make no set-up. */
export type SetupReason =
  | "off-board" | "start-filled" | "two-hands" | "too-many-tiles" | "set-twice" | "unreadable";

/** @internal What is wrong with a study, where its code could also mean something else. */
export type StudyReason =
  | "open-comment" | "open-variation" | "empty-variation" | "early-variation" | "unreadable-shape"
  | "too-deep" | "too-large" | "too-many-studies";

/** What the engine throws. A field that does not apply is `null`. */
export interface SinapsisError extends Error {
  code: ErrorCode;
  /** The text at fault. */
  text: string | null;
  /** Its line in a record, from 1. */
  line: number | null;
  /** The tile's number, from 1. */
  move: number | null;
  /** @internal From a reader: the record of the legal moves before the fault. */
  before?: string | null;
  /** @internal From a reader: the text at fault, in UTF-16 code units of the string passed in. */
  span?: [start: number, end: number] | null;
  /** @internal The cause more exactly. The first three say why `ruleSetName` makes no rule set. */
  reason?: "no-tiles" | "no-tile-fits" | "outside-limits" | SetupReason | StudyReason;
  /** @internal With `no-tile-left`: the length that is missing. */
  lines?: 1 | 2 | 3;
  /** @internal With `wrong-cell`: where the tile has to go. */
  at?: Cell;
}
"#;

/// An `Error` on its way to being thrown. `?` makes one from a [`notation::Error`].
#[derive(Debug)]
pub struct Failure(js_sys::Error);

impl Failure {
    /// An error with no code, for a freed or foreign object.
    pub(super) fn plain(message: &str) -> Self {
        Self(js_sys::Error::new(message))
    }

    /// An error with a `code`, and the `text` at fault if there is one.
    pub(super) fn coded(code: &str, message: &str, text: Option<&str>) -> Self {
        let failure = Self::plain(message).with("code", code.into());
        failure.with("text", or_null(text)).with("line", JsValue::NULL).with("move", JsValue::NULL)
    }

    /// An error in reading `text`, with its `span`.
    pub(super) fn in_text(error: notation::Error, text: &str) -> Self {
        let units = |end: usize| text[..end].encode_utf16().count() as u32;
        let span = error
            .span
            .clone()
            .map(|span| js_sys::Array::of2(&units(span.start).into(), &units(span.end).into()));
        Self::from(error).with("span", or_null(span))
    }

    /// This error with one more field.
    pub(super) fn with(self, name: &str, value: JsValue) -> Self {
        // A new error refuses no field.
        _ = Reflect::set(&self.0, &name.into(), &value);
        self
    }
}

impl From<notation::Error> for Failure {
    fn from(error: notation::Error) -> Self {
        let number = |count: Option<usize>| or_null(count.map(|count| count as f64));
        let failure = Self::coded(error.code(), &error.to_string(), error.text.as_deref())
            .with("line", number(error.line))
            .with("move", number(error.tile))
            .with("before", or_null(error.before.as_deref().map(notation::write)));
        match error.fault {
            Fault::Illegal(Illegal::WrongCell(cell)) => failure.with("at", cell.to_string().into()),
            Fault::Illegal(Illegal::NoTileLeft(lines)) => failure.with("lines", lines.steps().into()),
            fault => match reason(fault) {
                Some(reason) => failure.with("reason", reason.into()),
                None => failure,
            },
        }
    }
}

/// A `SetupReason` or a `StudyReason`.
const fn reason(fault: Fault) -> Option<&'static str> {
    Some(match fault {
        Fault::NoSuchCell | Fault::BadSetup(InvalidSetup::OffBoard(_)) => "off-board",
        Fault::BadSetup(InvalidSetup::StartFilled) => "start-filled",
        Fault::BadSetup(InvalidSetup::TwoHands) => "two-hands",
        Fault::TooManyTiles => "too-many-tiles",
        Fault::RepeatedSetup => "set-twice",
        Fault::UnreadableSetup => "unreadable",
        Fault::OpenComment => "open-comment",
        Fault::OpenVariation => "open-variation",
        Fault::EmptyVariation => "empty-variation",
        Fault::EarlyVariation => "early-variation",
        Fault::UnreadableShape => "unreadable-shape",
        Fault::TooDeep => "too-deep",
        Fault::StudyTooLong => "too-large",
        _ => return None,
    })
}

impl From<Illegal> for Failure {
    fn from(illegal: Illegal) -> Self {
        notation::Error::from(Fault::Illegal(illegal)).into()
    }
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> Self {
        failure.0.into()
    }
}

fn or_null(value: Option<impl Into<JsValue>>) -> JsValue {
    value.map_or(JsValue::NULL, Into::into)
}
