/** Turns a link that the site makes into the attributes of a board that shows the same. */
import * as v from "valibot";
import { findPuzzle } from "../engine/collection";
import { editText } from "../engine/editing";
import { codedError, orNull } from "../engine/errors";
import { treeOf, treesOf } from "../engine/positions";
import { fragmentIn, linkedMode, namesBoard, parseFragment } from "./fragment";
import { hasAids, SEALED_VERSION, SET_ENTRIES, TASK_KEY } from "./packed-set";
import { unpackText, unpackValue } from "./packed-text";

export type LinkedAttributes = Record<string, string>;

const ANY = v.optional(v.unknown());
const SET = v.tuple([ANY, ANY, SET_ENTRIES, ANY, ANY]);

const noBoard = (): Error => codedError("link-no-board", "the link holds no game, study or puzzle");

/** Whether `text` stands for its link. A game or a study may hold one in a comment, and stands for itself. */
export function isLink(text: string): boolean {
  if (fragmentIn(text) === undefined) return false;
  return !orNull(() => treesOf(text))?.some(({ line }) => line.isComposed || line.moves.length > 0);
}

async function readSet(packed: string): Promise<LinkedAttributes> {
  const [, , entries, desk, aids] = await unpackValue(SET, packed, SEALED_VERSION);
  const puzzles = entries.filter((entry) => typeof entry !== "string" || !TASK_KEY.test(entry));
  if (puzzles.length === 0) throw noBoard();
  const hide = hasAids({ desk, aids }) ? "" : "hints";
  if (puzzles.every((entry) => typeof entry === "string")) return { puzzle: puzzles.join(" "), hide };
  // Ids follow studies on a board, so only studies keep a mixed set in its order.
  const texts = puzzles.map((entry) => (typeof entry === "string" ? findPuzzle(entry).record : entry[0]));
  return { moves: editText(texts.map((text) => treeOf(text))), hide };
}

/** It also gives `part` and `line`, which name a place in `moves`. It rejects with a coded error. */
export async function readBoardLink(text: string): Promise<LinkedAttributes> {
  const values = parseFragment(fragmentIn(text) ?? "");
  if (!namesBoard(values)) throw noBoard();
  // The page that holds the board has its own language and theme.
  const { game, study, set, lang: _lang, theme: _theme, ...given } = values;
  const mode = linkedMode(values);
  if (set) return { mode, ...(await readSet(set)) };
  if (study) return { ...given, mode, moves: await unpackText(study) };
  // A link that seats the visitor is for a game against the computer.
  return game ? { opponent: given.side ? "" : "human", ...given, mode, moves: game } : { ...given, mode };
}
