/** A child's results as the value of `#handin=`, and back. docs/links.md describes the format. */
import * as v from "valibot";
import { deflate, inflate, linkFault, packText, parseValue, unpackText } from "../../../links/packed-text";
import { COUNT } from "../../store/format";
import { LINKED_ID } from "../people/kinds";
import { LINKED_NAME } from "../people/linked-name";
import { RATING_REPORT, type RatingReport } from "../ratings/report";
import type { Store } from "../store";
import { type Answers, PACKED_ANSWER, PUZZLE_KEY, packAnswer, unpackAnswer } from "./answers";
import { deskSecret } from "./desk-keys";
import { KEY, MAX_SET_PUZZLES } from "./kinds";
import { seal, unseal } from "./seal";
import { LINKED_TITLE } from "./set-link";

export interface HandIn {
  /** Enough of the set to mark it on a device that has never seen it. */
  set: { id: string; title: string; keys: string[] };
  /** The person's id. */
  child: string;
  /** The device that it comes from. A later hand-in replaces that device's earlier ones, and no other's. */
  source: string;
  name: string;
  /** In milliseconds since 1970. A link keeps whole seconds. */
  time: number;
  answers: Answers;
  ratings?: RatingReport;
}

/** How this device stands to a hand-in. `desk` is the public key that it is sealed for. */
export type Opened =
  | { as: "desk" | "unsealed"; handIn: HandIn }
  | { as: "sender"; handIn: HandIn; player: string; desk: string }
  | { as: "stranger"; desk: string; title: string };

const SEALED_VERSION = 2;
const MAX_SECONDS = 2 ** 36;

const listOf = <Item extends v.GenericSchema>(item: Item) =>
  v.pipe(v.array(item), v.nonEmpty(), v.maxLength(MAX_SET_PUZZLES));

const RESULTS = v.tuple([
  LINKED_ID,
  LINKED_ID,
  v.pipe(COUNT, v.maxValue(MAX_SECONDS)),
  LINKED_NAME,
  LINKED_TITLE,
  v.pipe(
    listOf(PUZZLE_KEY),
    v.check((keys) => new Set(keys).size === keys.length),
  ),
  listOf(v.union([v.literal(0), PACKED_ANSWER])),
  v.optional(LINKED_ID),
  v.optional(RATING_REPORT),
]);
const ENVELOPE = v.tuple([KEY, LINKED_TITLE, v.string()]);

/** With `sealing`, only that desk and whoever has the child's secret can read it. */
export async function packHandIn(
  { set, child, source, name, time, answers, ratings }: HandIn,
  sealing?: { desk: string; secret: string },
): Promise<string> {
  const packed = set.keys.map((key) => (answers[key] ? packAnswer(answers[key]) : 0));
  const results = JSON.stringify([
    set.id,
    child,
    Math.floor(time / 1000),
    name,
    set.title,
    set.keys,
    packed,
    source,
    ...(ratings ? [ratings] : []),
  ]);
  if (!sealing) return packText(results);
  const sealed = seal(await deflate(results), sealing.desk, sealing.secret);
  return packText(JSON.stringify([sealing.desk, set.title, sealed]), SEALED_VERSION);
}

function parseResults(json: string): HandIn {
  const [id, child, seconds, name, title, keys, packed, source = child, ratings] = parseValue(RESULTS, json);
  const answers = keys.flatMap((key, i) => (packed[i] ? [[key, unpackAnswer(packed[i])]] : []));
  return {
    set: { id, title, keys },
    child,
    source,
    name,
    time: seconds * 1000,
    answers: Object.fromEntries(answers),
    ...(ratings && { ratings }),
  };
}

/** It rejects with a coded error. */
export async function openHandIn({ database, players }: Store, value: string): Promise<Opened> {
  const json = await unpackText(value, SEALED_VERSION);
  if (!value.trimStart().startsWith(String(SEALED_VERSION)))
    return { as: "unsealed", handIn: parseResults(json) };
  const [desk, title, sealed] = parseValue(ENVELOPE, json);
  const own = deskSecret(database, desk);
  if (own) {
    const bytes = unseal(sealed, { deskSecret: own });
    if (!bytes) throw linkFault("link-damaged");
    return { as: "desk", handIn: parseResults(await inflate(bytes)) };
  }
  for (const { player, secret } of players.secrets()) {
    const bytes = unseal(sealed, { deskKey: desk, secret });
    if (bytes) return { as: "sender", handIn: parseResults(await inflate(bytes)), player, desk };
  }
  return { as: "stranger", desk, title };
}
