/** A set of puzzles as the value of `#set=`, and as the puzzles themselves. docs/links.md describes the format. */

import * as v from "valibot";
import { authorsPuzzle, puzzleOfCollection } from "../../../element/open-mode";
import { findPuzzle } from "../../../engine/collection";
import { editText } from "../../../engine/editing";
import { codedError, orNull } from "../../../engine/errors";
import { treeOf } from "../../../engine/positions";
import { SEALED_VERSION, SET_ENTRIES } from "../../../links/packed-set";
import { packText, unpackValue } from "../../../links/packed-text";
import type { SetPuzzle } from "../../../play/puzzle-set";
import { checksum } from "../../store/checksum";
import { LINKED_ID } from "../people/kinds";
import type { StoredSet } from "./kinds";
import { KEY, MAX_SET_PUZZLES, MAX_TITLE_LENGTH, type SetItem } from "./kinds";
import { parseTask, puzzlesAmong } from "./tasks";

export interface LinkedSet {
  /** Work and hand-ins are kept under it, so they outlast a change to the set. */
  id: string;
  title: string;
  items: SetItem[];
  /** The public key of the desk that its hand-ins are sealed for. */
  desk?: string;
  /** `hasAids` reads it. */
  aids?: boolean;
}

export function linkedSetOf(id: string, { title, items, aids }: StoredSet, desk: string): LinkedSet {
  return { id, title: title.trim(), items, desk, aids };
}

/** It has to have something to do, and none of its puzzles may be on another device only. */
export const canBeGiven = ({ items }: StoredSet): boolean =>
  items.length > 0 && puzzlesAmong(items).every((item) => item.study || orNull(() => findPuzzle(item.key)));

export type KeyedPuzzle = SetPuzzle & { key: string };

export const LINKED_TITLE = v.pipe(v.string(), v.maxLength(MAX_TITLE_LENGTH));
const PACKED_SET = v.tuple([LINKED_ID, LINKED_TITLE, SET_ENTRIES, v.optional(KEY), v.optional(v.boolean())]);

/** What work and hand-ins from before positions had keys call a puzzle. Two puzzles may share it. */
function formerKeyOf({ start }: SetPuzzle): string {
  return checksum(start.record).slice(1, 6);
}

export function itemOf(puzzle: SetPuzzle): SetItem {
  const { id, start, info } = puzzle;
  return id
    ? { key: id }
    : { key: start.key, study: info.tree && editText([info.tree]), formerKey: formerKeyOf(puzzle) };
}

/** It throws `set-too-long` past the limit. */
export function itemsOf(puzzles: readonly SetPuzzle[]): SetItem[] {
  return distinctItems(puzzles.map(itemOf));
}

/** It throws a coded error if the item is no puzzle, as one of a coach's own is where only its key is known. */
export function puzzleOf({ key, study }: SetItem): KeyedPuzzle {
  const puzzle = study === undefined ? puzzleOfCollection(findPuzzle(key)) : authorsPuzzle(treeOf(study));
  return { ...puzzle, key: puzzle.id ?? puzzle.start.key };
}

/** Each puzzle once, in the order in which it first comes. It throws `set-too-long` past the limit. */
export function distinctItems(items: SetItem[]): SetItem[] {
  const byKey = new Map<string, SetItem>();
  for (const item of items) if (!byKey.has(item.key)) byKey.set(item.key, item);
  checkLength(byKey.size);
  return [...byKey.values()];
}

function checkLength(puzzles: number): void {
  if (puzzles > MAX_SET_PUZZLES) throw codedError("set-too-long", "the set has too many puzzles");
}

/** A set that was given as its puzzles alone. The same puzzles always give the same id. */
export function createSet(items: SetItem[]): LinkedSet {
  return { id: checksum(items.map(({ key, formerKey = key }) => formerKey).join(" ")), title: "", items };
}

export function packSet({ id, title, items, desk, aids }: LinkedSet): Promise<string> {
  const set = [id, title, items.map(({ key, study }) => (study ? [study] : key))];
  return desk
    ? packText(JSON.stringify([...set, desk, ...(aids ? [aids] : [])]), SEALED_VERSION)
    : packText(JSON.stringify(set));
}

/** It rejects with a coded error. */
export async function unpackSet(packed: string): Promise<LinkedSet> {
  const [id, title, entries, desk, aids] = await unpackValue(PACKED_SET, packed, SEALED_VERSION);
  checkLength(entries.length);
  const items = entries
    .map((entry): SetItem => (typeof entry === "string" ? { key: entry } : { key: "", study: entry[0] }))
    .map((item) =>
      parseTask(item.key) ? item : { ...itemOf(puzzleOf(item)), ...(item.study && { study: item.study }) },
    );
  return { id, title, items: distinctItems(items), ...(desk && { desk }), ...(aids && { aids }) };
}
