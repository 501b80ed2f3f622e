/** Reads the names and values of a fragment, however a chat or a mail program has left it. */

/** What a sentence in any script leaves on the end of a link. */
const TRAILING_MARKS = /[\p{P}\p{S}\p{Z}\p{C}\p{Variation_Selector}]+$/u;
const MAX_TRAILING = 16;

export function parseFragment(hash: string): Record<string, string> {
  let query = hash.replace(/^#/, "").replace(/%(25)+(?=[\da-f]{2})/gi, "%");
  // A program that encodes a link a second time may encode its `=` and `&` too, and some leave it as HTML.
  query = query.replace(
    /(^|&|%26)(amp;|amp%3B)*([a-z]+)(=|%3D)/gi,
    (_, and, _amp, name) => `${and && "&"}${name}=`,
  );
  const pairs = [...new URLSearchParams(query)].map(([name, value]) => [name.trim().toLowerCase(), value]);
  const last = pairs.at(-1);
  if (last?.[1])
    last[1] = last[1].slice(0, -MAX_TRAILING) + last[1].slice(-MAX_TRAILING).replace(TRAILING_MARKS, "");
  return Object.fromEntries(pairs);
}

/** The fragment of the first link in `text`. A packed text may be broken over lines, and the rest ends at a space. */
export function fragmentIn(text: string): string | undefined {
  return /(?:#|%23)((?:\S*?(?:study|set)=[a-zA-Z\d\s>]*?Zz|[a-zA-Z]+(?:=|%3D))[^\s"<>]*)/.exec(text)?.[1];
}

/** Whether a fragment's values ask for a board, and not for a page of the site or for its server. */
export function namesBoard(values: Record<string, string>): boolean {
  const isSelfContained = ["game", "study", "set", "puzzle"].some((name) => values[name]);
  return (
    isSelfContained || (!values.page && ["moves", "mode", "rules", "opponent"].some((name) => values[name]))
  );
}

/** The mode in which a link's board opens. */
export function linkedMode({ set, mode, study, puzzle, game }: Record<string, string>): string {
  return set ? "puzzle" : mode || (study ? "replay" : puzzle && !game ? "puzzle" : "play");
}
