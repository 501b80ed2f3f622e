/** What makes a player's name: how it is tidied, refused and told from another. */
import { folded } from "../text";

export const MAX_NAME_LENGTH = 24;

/** Characters that draw nothing. Joiners and variation selectors stay in a name, where emoji and scripts need them. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cc}\u2800]/gu;
const KEPT = /\u200c|\u200d|\ufe0f/;

export function tidyName(typed: string): string {
  return typed
    .replace(/\p{Cs}/gu, "\ufffd")
    .replace(/\s/g, " ")
    .replace(INVISIBLE, (mark) => (KEPT.test(mark) ? mark : ""))
    .normalize()
    .replace(/ +/g, " ")
    .trim();
}

/** A longer name takes a second line of a phone's status, which moves the board. */
const MAX_SHORT_LENGTH = 12;

/** A long name as its first word and the initial of its last. */
export function shortName(name: string): string {
  if ([...name].length <= MAX_SHORT_LENGTH) return name;
  const [first = [], ...rest] = name.split(" ").map((word) => [...word]);
  const initial = rest.at(-1)?.find((letter) => /[\p{L}\p{N}]/u.test(letter));
  if (first.length > MAX_SHORT_LENGTH) return `${first.slice(0, MAX_SHORT_LENGTH - 1).join("")}…`;
  return initial ? `${first.join("")} ${initial}.` : first.join("");
}

/** What is left of a name when capitals, accents, spaces and punctuation are set aside. */
export function nameKey(name: string): string {
  return folded(name.replace(INVISIBLE, "")).replace(/[\p{Z}\p{P}]/gu, "");
}

export function looksAlike(name: string, other: string): boolean {
  return nameKey(name) === nameKey(other);
}

export function looksBlank(name: string): boolean {
  return !/[\p{L}\p{N}\p{S}]/u.test(nameKey(name));
}

const wordsOf = (name: string): string[] => folded(name).match(/[\p{L}\p{N}]+/gu) ?? [];

/** Whether `given` looks like `full`, or each of its words is one of those or, after the first, its initial. */
export function mayStandFor(given: string, full: string): boolean {
  const [short, long] = [wordsOf(given), wordsOf(full)];
  const fits = (word: string, i: number): boolean =>
    long.some((other) => other === word || (i > 0 && word.length === 1 && other.startsWith(word)));
  return (short.length > 0 && short.every(fits)) || looksAlike(given, full);
}
