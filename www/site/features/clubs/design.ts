/** What the embed builder has been told, and the attributes that follow from it. */

import * as v from "valibot";
import { findPuzzle } from "../../../engine/collection";
import { editNotes, editPromote, editTags, editText } from "../../../engine/editing";
import { asCodedError, type CodedError, orNull } from "../../../engine/errors";
import { emptyPosition, isPlainRecord, treeOf, treeSeek, treesOf } from "../../../engine/positions";
import type { GameTree } from "../../../engine/values";
import { parsePlace, seek } from "../../../links/study-place";
import { DEFAULT_OPTIONS } from "../../../play/options";
import { readLink } from "../../model/links/game-links";
import { findLink } from "../../model/links/pasted-links";
import type { Route } from "../../model/links/routes";
import { typedPuzzleIds } from "../../model/links/typed-puzzle-ids";
import { puzzleStart } from "../../model/studies/study-facts";
import type { ValueOf } from "../../store/format";
import { defineFormat } from "../../store/format";

const TEXTS = v.record(v.string(), v.string());

/** Kept for the tab. `colours` are by the name that follows `--sinapsis-`, and `moves` is the text as typed. */
export type Attributes = Record<string, string>;

export const DESIGN = defineFormat(v.object({ attributes: TEXTS, colours: TEXTS, moves: v.string() }));
export type Design = ValueOf<typeof DESIGN>;

export const EMPTY_DESIGN: Design = { attributes: {}, colours: {}, moves: "" };

/** An attribute at its default is left out of the tag. */
const DEFAULTS: Attributes = {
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

/** What the field of moves holds. */
export interface ParsedMoves {
  /** Every study in it. A record is one. */
  trees: GameTree[];
  /** The one for a board that shows only one. */
  tree: GameTree;
  /** Whether it says more than a game from the empty board does. */
  isStudy: boolean;
}

type StudyWriter = (trees: GameTree[]) => string;

/** The first of the ids in `text` that no puzzle has. */
export function unknownPuzzle(text: string): string | undefined {
  return typedPuzzleIds(text).find((id) => id !== "daily" && !orNull(() => findPuzzle(id)));
}

function parseTrees(moves: string, rules: string): GameTree[] {
  // A study's comment may hold a link.
  const own = orNull(() => treesOf(moves, rules));
  if (own && !isPlainRecord(own)) return own;
  const link = findLink(moves)?.link;
  if (link?.puzzle) return typedPuzzleIds(link.puzzle).map((id) => treeOf(findPuzzle(id).record));
  const linked = link && readLink(link).config;
  return linked?.moves === undefined ? treesOf(moves, rules) : treesOf(linked.moves, linked.rules);
}

/** The moves may be a record, studies or one of the site's links. With an error, the board is empty. */
export function parseMoves(design: Design): ParsedMoves & { error?: CodedError } {
  const rules = attributeOf(design, "rules");
  const empty = treeOf(emptyPosition(rules).record);
  try {
    const trees = parseTrees(design.moves, rules);
    const tree = trees[Number(attributeOf(design, "part")) - 1] ?? trees[0] ?? empty;
    return { trees, tree, isStudy: !isPlainRecord(trees) || tree.position.isComposed };
  } catch (error) {
    return { trees: [], tree: empty, isStudy: false, error: asCodedError(error) };
  }
}

export function hasMoves({ tree, isStudy }: ParsedMoves): boolean {
  return isStudy || tree.line.moves.length > 0;
}

/** The number of tiles that the board opens on: unless one is chosen, all in a diagram and none otherwise. */
export function tileOf(design: Design, { tree }: ParsedMoves): number {
  const total = tree.line.moves.length;
  const usual = attributeOf(design, "mode") === "diagram" ? total : 0;
  return Math.min(Number(attributeOf(design, "tile") || usual), total);
}

/** The element mends what looks like an editor's damage to a tag, so a note that looks so is written with escapes. */
function escapeMarkup(text: string): string {
  return text.replace(
    /<(?=\/?(br|p|div)\b)|[\u00a0\u202f](?=[a-z]+=)/gi,
    (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** A problem's position, title and task, and nothing that would give its solution to a reader of the page's source. */
function withoutSolution(tree: GameTree): GameTree {
  const { position, notes, study } = treeSeek(tree, tree.puzzleTile);
  const titled = editTags(treeOf(position.record), study.tags.Event ? { Event: study.tags.Event } : {});
  return editNotes(titled, { comment: notes.comment || study.comment });
}

function puzzleAttributes(design: Design, parsed: ParsedMoves, movesOf: StudyWriter): Attributes {
  const [ids, reveal] = [typedPuzzleIds(attributeOf(design, "puzzle")), attributeOf(design, "reveal")];
  // A date takes one problem. Its id would lead straight to the solution on this site.
  const dated =
    reveal && (hasMoves(parsed) ? parsed.tree : orNull(() => treeOf(findPuzzle(ids[0] ?? "").record)));
  if (dated) return { moves: movesOf([withoutSolution(dated)]), reveal };
  const own = hasMoves(parsed) ? parsed.trees : [];
  // A lone record takes the place of a lone id, so the two make a set only as two records.
  const lone = own.length === 1 && ids.length === 1 ? orNull(() => findPuzzle(ids.join())) : null;
  if (lone) return { moves: movesOf([...own, treeOf(lone.record)]) };
  return { moves: movesOf(own), puzzle: ids.join(" ") };
}

/** The attributes that mean something in the chosen mode. Those that are left out are empty. */
export function tagAttributes(design: Design, parsed: ParsedMoves): Attributes {
  const movesOf: StudyWriter = (trees) => (trees.length > 0 ? escapeMarkup(editText(trees)) : "");
  const own = (name: string): string =>
    attributeOf(design, name) === DEFAULTS[name] ? "" : attributeOf(design, name);
  const [mode, tile, { tree }] = [attributeOf(design, "mode"), tileOf(design, parsed), parsed];
  const { rules, moves: played } = tree.line;
  // Play goes on from where a study's puzzle starts, and not from the end of its solution.
  const { record } = tree.isRecord ? tree.line : puzzleStart(tree);
  const text = mode === "play" ? record : movesOf([tree]);
  const moves = hasMoves(parsed) ? text : "";
  const isStepped = mode === "replay" || (mode === "analysis" && played.length > 0);
  return {
    mode: own("mode"),
    rules: moves || rules === DEFAULTS.rules ? "" : rules,
    moves,
    ...(mode === "puzzle" && puzzleAttributes(design, parsed, movesOf)),
    tile: isStepped || (mode === "diagram" && tile < played.length) ? String(tile) : "",
    opponent: mode === "play" ? own("opponent") : "",
    side: mode === "play" ? own("side") : "",
    hide: own("hide"),
    lang: own("lang"),
    theme: own("theme"),
    sound: mode === "diagram" ? "" : own("sound"),
  };
}

/** Puts a study in the place of the moves, to be shown as its link asks. */
export function withStudy(design: Design, text: string, link: Route): Design {
  // A problem that is pasted for its date stays a problem.
  const isDated = attributeOf(design, "mode") === "puzzle" && attributeOf(design, "reveal") !== "";
  const { mode } = readLink({ mode: isDated ? "puzzle" : (link.mode ?? "replay") }).config;
  const trees = treesOf(text);
  let tree = seek(trees[Number(link.part) - 1] ?? (trees[0] as GameTree), parsePlace(link));
  const { record, moves: played } = tree.position;
  const isInVariation = (): boolean => played.length > (tree.branchTile ?? played.length);
  let moves = mode === "play" ? record : text;
  // `tile` counts along the main line, so a diagram of a variation needs a study in which that is the main line.
  if (mode === "diagram" && isInVariation()) {
    while (isInVariation()) tree = editPromote(tree);
    moves = editText([tree]);
  }
  const tile = link.tile ? String(Math.min(played.length, tree.branchTile ?? played.length)) : "";
  const attributes = { mode, tile, part: link.part ?? "", puzzle: "" };
  return { ...design, attributes: { ...design.attributes, ...attributes }, moves };
}
