/** A child's results as the value of `#handin=`, and back. docs/links.md describes the format. */
import * as v from "valibot";
import { packText, unpackValue } from "./packed-text";
import { LINKED_ID, LINKED_TITLE } from "./set-link";
import { type Answer, type Answers, MAX_SET_PUZZLES, PUZZLE_KEY } from "./store/homework-kinds";
import { looksBlank, tidyName } from "./store/names";

export interface HandIn {
  /** Enough of the set to mark it on a device that has never seen it. */
  set: { id: string; title: string; keys: string[] };
  child: string;
  name: string;
  /** In milliseconds since 1970. A link keeps whole seconds. */
  time: number;
  answers: Answers;
}

/** A player's name may have gained a number, or be from before names had a limit. */
const MAX_NAME_LENGTH = 80;
const MAX_COUNT = 999;
const MAX_SECONDS = 2 ** 36;
const [SOLVED, WATCHED] = [1, 2];

const integerUpTo = (max: number) => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(max));
const listOf = <Item extends v.GenericSchema>(item: Item) =>
  v.pipe(v.array(item), v.nonEmpty(), v.maxLength(MAX_SET_PUZZLES));

const PACKED_ANSWER = v.tuple([
  integerUpTo(SOLVED + WATCHED),
  integerUpTo(MAX_COUNT),
  integerUpTo(MAX_COUNT),
  v.optional(v.pipe(v.string(), v.regex(/^([a-z]\d){0,65}$/)), ""),
]);
const PACKED_HAND_IN = v.tuple([
  LINKED_ID,
  LINKED_ID,
  integerUpTo(MAX_SECONDS),
  v.pipe(
    v.string(),
    v.maxLength(MAX_NAME_LENGTH),
    v.transform(tidyName),
    v.check((name) => !looksBlank(name)),
  ),
  LINKED_TITLE,
  v.pipe(
    listOf(PUZZLE_KEY),
    v.check((keys) => new Set(keys).size === keys.length),
  ),
  listOf(v.union([v.literal(0), PACKED_ANSWER])),
]);

function packAnswer({ solved, watched, mistakes, hints, wrong }: Answer): (number | string)[] {
  const counts = [mistakes, hints].map((count) => Math.min(count, MAX_COUNT));
  const flags = (solved ? SOLVED : 0) + (watched ? WATCHED : 0);
  return [flags, ...counts, ...(wrong ? [wrong.replaceAll(" ", "")] : [])];
}

function unpackAnswer([flags, mistakes, hints, cells]: v.InferOutput<typeof PACKED_ANSWER>): Answer {
  const wrong = cells.match(/../g)?.join(" ") ?? "";
  return { solved: (flags & SOLVED) > 0, mistakes, hints, watched: (flags & WATCHED) > 0, wrong };
}

export function packHandIn({ set, child, name, time, answers }: HandIn): Promise<string> {
  const packed = set.keys.map((key) => (answers[key] ? packAnswer(answers[key]) : 0));
  const seconds = Math.floor(time / 1000);
  return packText(
    JSON.stringify([set.id, child, seconds, name.slice(0, MAX_NAME_LENGTH), set.title, set.keys, packed]),
  );
}

/** It rejects with a coded error. */
export async function unpackHandIn(value: string): Promise<HandIn> {
  const [id, child, seconds, name, title, keys, packed] = await unpackValue(PACKED_HAND_IN, value);
  const answers = keys.flatMap((key, i) => (packed[i] ? [[key, unpackAnswer(packed[i])]] : []));
  return {
    set: { id, title, keys },
    child,
    name,
    time: seconds * 1000,
    answers: Object.fromEntries(answers),
  };
}
