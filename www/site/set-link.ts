/** A set of puzzles as the value of `#set=`, and as the puzzles themselves. docs/links.md describes the format. */

import * as v from "valibot";
import { authorsPuzzle, puzzleOfCollection } from "../element/open-mode";
import { findPuzzle } from "../engine/collection";
import { editText } from "../engine/editing";
import { codedError } from "../engine/errors";
import { treeOf } from "../engine/positions";
import type { SetPuzzle } from "../play/puzzle-set";
import { packText, unpackValue } from "./packed-text";
import { MAX_SET_PUZZLES, MAX_TITLE_LENGTH, type SetItem } from "./store/homework-kinds";
import { checksum } from "./store/safe-storage";

export interface LinkedSet {
  /** Work and hand-ins are kept under it, so they outlast a change to the set. */
  id: string;
  title: string;
  items: SetItem[];
}

export type KeyedPuzzle = SetPuzzle & { key: string };

export const LINKED_ID = v.pipe(v.string(), v.regex(/^[a-z\d]{1,24}$/));
export const LINKED_TITLE = v.pipe(v.string(), v.maxLength(MAX_TITLE_LENGTH));
/** Each puzzle is an id, or a list that holds a study. */
const PACKED_SET = v.tuple([
  LINKED_ID,
  LINKED_TITLE,
  v.pipe(v.array(v.union([v.string(), v.tuple([v.string()])])), v.nonEmpty()),
]);
/** A hand-in names every puzzle, so keys are short. Two of a hundred are the same once in 10,000 sets. */
const KEY_LENGTH = 5;

function keyOf({ id, start }: SetPuzzle): string {
  return id ?? checksum(start.record).slice(1, 1 + KEY_LENGTH);
}

function itemOf(puzzle: SetPuzzle): SetItem {
  const [key, { tree }] = [keyOf(puzzle), puzzle.info];
  return tree ? { key, study: editText([tree]) } : { key };
}

/** It throws `set-too-long` past the limit. */
export function itemsOf(puzzles: readonly SetPuzzle[]): SetItem[] {
  return distinctItems(puzzles.map(itemOf));
}

/** It throws a coded error if the item is no puzzle, as one of a coach's own is where only its key is known. */
export function puzzleOf({ key, study }: SetItem): KeyedPuzzle {
  const puzzle = study === undefined ? puzzleOfCollection(findPuzzle(key)) : authorsPuzzle(treeOf(study));
  return { ...puzzle, key: keyOf(puzzle) };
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
export function createSet(puzzles: readonly SetPuzzle[]): LinkedSet {
  const items = itemsOf(puzzles);
  return { id: checksum(items.map(({ key }) => key).join(" ")), title: "", items };
}

export function packSet({ id, title, items }: LinkedSet): Promise<string> {
  return packText(JSON.stringify([id, title, items.map(({ key, study }) => (study ? [study] : key))]));
}

/** It rejects with a coded error. */
export async function unpackSet(packed: string): Promise<LinkedSet> {
  const [id, title, entries] = await unpackValue(PACKED_SET, packed);
  checkLength(entries.length);
  const items = entries
    .map((entry): SetItem => (typeof entry === "string" ? { key: entry } : { key: "", study: entry[0] }))
    .map((item) => ({ ...item, key: puzzleOf(item).key }));
  return { id, title, items: distinctItems(items) };
}
