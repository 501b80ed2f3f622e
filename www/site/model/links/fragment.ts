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
