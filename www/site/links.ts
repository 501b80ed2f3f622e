/** Links to the site, as docs/links.md describes them. */

export type Params = Record<string, string>;

/** Punctuation that a sentence leaves on the end of a link. */
const TRAILING = /[.,;!?)\]>"'»”’]+$/;

/** The part of a link from its `#`. It holds no space, and ends in no punctuation. */
export function hashOf({ game, ...rest }: Params): string {
  const pairs = Object.entries(game === undefined ? rest : { game, ...rest }).filter(
    ([, value]) => value !== "",
  );
  return `#${pairs.map(([name, value]) => `${name}=${encodeURIComponent(value)}`).join("&")}`;
}

export function linkOf(params: Params): string {
  return location.href.replace(/[?#].*/, "") + hashOf(params);
}

export function readHash(hash: string): Params {
  // Some programs encode a link a second time, and some leave it as HTML.
  const mended = hash
    .replace(/^#/, "")
    .replace(TRAILING, "")
    .replace(/%25(?=[\da-f]{2})/gi, "%")
    .replaceAll("&amp;", "&");
  const pairs = [...new URLSearchParams(mended)].map(([name, value]) => [name.trim().toLowerCase(), value]);
  return Object.fromEntries(pairs);
}

/** A file of this site, wherever it is hosted. */
export function addressOf(file: string): string {
  return isSingleFile() ? file : new URL(file, location.href).href;
}

/** Whether other people can reach this copy of the site. */
export function isPublished(): boolean {
  return location.protocol.startsWith("http") && !/^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
}

/** Whether this is the copy in one file, which has no others beside it. */
export function isSingleFile(): boolean {
  return document.documentElement.hasAttribute("data-single-file");
}
