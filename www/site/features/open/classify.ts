/** Tells what a text that has come in is. */
import { asCodedError, type CodedError } from "../../../engine/errors";
import { isPlainRecord, readPosition, treesOf } from "../../../engine/positions";
import type { GameTree, Snapshot } from "../../../engine/values";
import { findHandIns, findLink } from "../../model/links/pasted-links";
import type { Route } from "../../model/links/routes";

/**
 * A text that was typed into the form is meant. One pasted on a page may be anything that was on the clipboard.
 * A file chosen among the studies is one, even if it has no notes.
 */
export type Source = "form" | "file" | "stray" | "study";

export type Found =
  | { kind: "backup" | "tournament" | "handIns" | "nothing" }
  | { kind: "link"; link: Route; hasOthers: boolean }
  | { kind: "record"; position: Snapshot }
  | { kind: "study"; trees: GameTree[] }
  /** With `isGame`, part of it was read as one. */
  | { kind: "error"; error: CodedError; isGame: boolean };

/** A study's opening comment starts with a brace too. */
const JSON_OBJECT = /^\s*\{\s*"[^"\n]*"\s*:/;
/** A backup holds it only inside a string, where the quotes are escaped. */
const TOURNAMENT_FORMAT = /"format"\s*:\s*"sinapsis-tournament"/;
/** What a study's comments and tags say is no part of a message around it. */
const NOTES = /\{[^{}]*\}|\[\w+ "[^"\n]*"\]/g;

function read(text: string, rules: string): { trees: GameTree[]; error?: CodedError } {
  try {
    return { trees: treesOf(text, rules) };
  } catch (error) {
    return { trees: [], error: asCodedError(error) };
  }
}

/** `rules` is for a text that names none. */
export function classify(text: string, rules: string, source: Source): Found {
  const { trees, error } = read(text, rules);
  const hasPosition = trees.some((tree) => tree.line.moves.length > 0 || tree.position.isComposed);
  const isStudy = trees.length > 0 && (source === "study" || !isPlainRecord(trees));
  if (isStudy && hasPosition) return { kind: "study", trees };
  if (JSON_OBJECT.test(text)) return { kind: TOURNAMENT_FORMAT.test(text) ? "tournament" : "backup" };
  if (findHandIns(text).length > 0) return { kind: "handIns" };

  const isGame = error?.code === "bad-setup" || readPosition(error?.before ?? "").moves.length > 0;
  const found = findLink(isGame ? text.replace(NOTES, "") : text);
  if (found) {
    const { game, moves, puzzle, study, set, live, card } = found.link;
    return source !== "stray" || game || moves || puzzle || study || set || live || card
      ? { kind: "link", ...found }
      : { kind: "nothing" };
  }
  if (error) return { kind: "error", error, isGame };
  if (isStudy && source !== "stray" && !isPlainRecord(trees)) return { kind: "study", trees };
  // Only the form opens an empty board, and only for a text that names one.
  const position = trees[0]?.line;
  const isMeant = hasPosition || (source === "form" && /^[^\S\n]*[^#\s]/m.test(text));
  return position && isMeant ? { kind: "record", position } : { kind: "nothing" };
}
