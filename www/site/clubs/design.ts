/** What the embed builder has been told, and the attributes that follow from it. */
import * as v from "valibot";
import { findPuzzle } from "../../engine/collection";
import { asCodedError, type CodedError } from "../../engine/errors";
import { readPosition } from "../../engine/positions";
import type { Snapshot } from "../../engine/values";
import { DEFAULT_OPTIONS } from "../../play/options";
import { type Params, readLink } from "../links";
import { findLink } from "../pasted-links";
import { defineKind, type ValueOf } from "../store/kind";

const TEXTS = v.record(v.string(), v.string());

/** Kept for the tab. `colours` are by the name that follows `--sinapsis-`, and `moves` is the text as typed. */
export const DESIGN = defineKind(v.object({ attributes: TEXTS, colours: TEXTS, moves: v.string() }));
export type Design = ValueOf<typeof DESIGN>;

export const EMPTY_DESIGN: Design = { attributes: {}, colours: {}, moves: "" };

/** An attribute at its default is left out of the tag. */
const DEFAULTS: Params = {
  mode: "play",
  rules: DEFAULT_OPTIONS.rules,
  opponent: String(DEFAULT_OPTIONS.opponent),
  side: "usual",
  theme: "auto",
  sound: "off",
};

export function attributeOf({ attributes }: Design, name: string): string {
  return attributes[name] || (DEFAULTS[name] ?? "");
}

export function withAttribute(design: Design, name: string, value: string): Design {
  return { ...design, attributes: { ...design.attributes, [name]: value } };
}

/** The moves may be a record or one of the site's links. */
export function readMoves(
  design: Design,
): { position: Snapshot; error?: never } | { position?: never; error: CodedError } {
  const rules = attributeOf(design, "rules");
  const link = findLink(design.moves)?.link;
  try {
    if (link?.puzzle) return { position: readPosition(findPuzzle(link.puzzle).record) };
    return { position: (link && readLink(link).position) ?? readPosition(design.moves, rules) };
  } catch (error) {
    return { error: asCodedError(error) };
  }
}

/** The attributes that mean something in the chosen mode. Those that are left out are empty. */
export function tagAttributes(design: Design, position: Snapshot): Params {
  const own = (name: string): string =>
    attributeOf(design, name) === DEFAULTS[name] ? "" : attributeOf(design, name);
  const mode = attributeOf(design, "mode");
  const moves = position.moves.length > 0 ? position.record : "";
  return {
    mode: own("mode"),
    rules: moves || position.rules === DEFAULTS.rules ? "" : position.rules,
    moves,
    tile: mode === "replay" ? "0" : "",
    opponent: mode === "play" ? own("opponent") : "",
    side: mode === "play" ? own("side") : "",
    hide: own("hide"),
    lang: own("lang"),
    theme: own("theme"),
    sound: mode === "diagram" ? "" : own("sound"),
  };
}
