/** Links to the site, as docs/links.md describes them. */
import { ATTRIBUTES, type Config, readAttributes } from "../element/attributes";
import { emptyPosition, readPosition, treesOf } from "../engine/positions";
import type { Snapshot } from "../engine/values";
import { type GameState, opponentOfGame } from "../play/game-state";

export type Params = Record<string, string>;

/** The names with which a fragment can ask for something. */
export const LINK_NAMES: readonly string[] = [
  ...ATTRIBUTES,
  "game",
  "study",
  "set",
  "handin",
  "live",
  "page",
  "match",
  "view",
  "share",
];

/** The last letters of a packed text, which occur nowhere else in it. */
export const PACKED_END = "Zz";

/** What a sentence in any script leaves on the end of a link. */
const TRAILING_MARKS = /[\p{P}\p{S}\p{Z}\p{C}\p{Variation_Selector}]+$/u;
const MAX_TRAILING = 16;

/** The part of a link from its `#`. It holds no space, and ends in no punctuation unless the board is empty. */
export function toFragment({ game, ...rest }: Params): string {
  const pairs = Object.entries(game === undefined ? rest : { game, ...rest }).filter(
    ([, value]) => value !== "",
  );
  return `#${pairs.map(([name, value]) => `${name}=${encodeURIComponent(value)}`).join("&")}`;
}

export function toLink(params: Params): string {
  return location.href.replace(/[?#].*/, "") + toFragment(params);
}

/** The link that passes `game` to its other player. */
export function paramsOfGame(game: GameState): Params {
  return {
    game: game.position.record,
    hide: game.hide.join(" "),
    match: opponentOfGame(game) === "link" ? game.id : "",
  };
}

export function parseFragment(hash: string): Params {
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

/** What a link's attributes ask for, and the main line of its game if it has one. It throws a coded error if either is wrong. */
export function readLink(params: Params): { config: Config; position: Snapshot | undefined } {
  const mode = params.mode?.trim() || (params.puzzle?.trim() ? "puzzle" : "play");
  // The language and the theme are the whole site's, and a wrong one is ignored.
  const attributes: Params = { ...params, mode, theme: "" };
  const { config, errors } = readAttributes((name) => attributes[name]);
  if (errors[0]) throw errors[0];
  const { rules } = emptyPosition(config.rules);
  const record = params.game ?? config.moves;
  if (record === undefined) return { config, position: undefined };
  // Only a game to play on has to be the only one in its text.
  const position = config.mode === "play" ? readPosition(record, rules) : treesOf(record, rules)[0]?.position;
  return { config: { ...config, moves: record }, position };
}

/** A file of this site, wherever it is hosted. */
export function addressOf(file: string): string {
  return isSingleFile() ? file : new URL(file, location.href).href;
}

/** Whether other people can reach `address`, or this copy of the site. */
export function isPublished(address = location.href): boolean {
  const { protocol, hostname } = new URL(address);
  return protocol.startsWith("http") && !/^(localhost|127\.[\d.]+|\[::1\])$/.test(hostname);
}

/** Whether this is the copy in one file, which has no others beside it. */
export function isSingleFile(): boolean {
  return import.meta.env.MODE === "single-file";
}
