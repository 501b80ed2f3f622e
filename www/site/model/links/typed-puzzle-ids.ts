/** The ids in a list or in pasted links, in any case and with or without their hyphens. */
export function typedPuzzleIds(text: string): string[] {
  const listed = text.replace(/\S*#puzzle=|&\S*/g, " ").replace(/%2[0C]|\+/gi, " ");
  const hyphenated = listed.replace(/\b([a-z])\s?\p{Pd}?\s?(?=\d)/giu, "$1-");
  return hyphenated.toLowerCase().match(/[^\s,;.]+/g) ?? [];
}
