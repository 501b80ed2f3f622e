/** What makes a player's name: how it is tidied, refused and told from another. */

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

/** In lower case and without accents. */
export function folded(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase();
}

/** What is left of a name when capitals, accents, spaces and punctuation are set aside. */
export function keyOf(name: string): string {
  return folded(name.replace(INVISIBLE, "")).replace(/[\p{Z}\p{P}]/gu, "");
}

export function looksAlike(name: string, other: string): boolean {
  return keyOf(name) === keyOf(other);
}

export function looksBlank(name: string): boolean {
  return !/[\p{L}\p{N}\p{S}]/u.test(keyOf(name));
}
