/** Finds the site's links in a pasted message, as mail and chat programs leave them. */
import { orNull } from "../../../engine/errors";
import { continues } from "../../../engine/positions";
import { PACKED_END } from "../../../links/packed-text";
import { ID_LENGTH } from "../../../play/random";
import { readLink } from "./game-links";
import { parseRoute, type Route } from "./routes";

/** Links are looked for in this much of a text. */
const MAX_MESSAGE = 64 * 1024;

const LINK_TEXT = String.raw`[\w%&=+:;,.~*'!()\-\p{Script=Latin}]`;
/** From `#`, or from `%23` where the whole link was encoded, to the first character that no link holds. */
const FRAGMENT = new RegExp(`(?:#|%23)(${LINK_TEXT}*)`, "gu");
/** A line break, the marks of a quoted mail, and the next line's first word. */
const NEXT_LINE = new RegExp(String.raw`[ \t]*\r?\n[ \t>]*(${LINK_TEXT}+)`, "yu");
/** Where a program has shown a link's spaces as spaces, the cells after the first word are part of it. */
const DECODED_START = /(game|moves)=([\p{L}\d-]+:|[a-z]\d)$/iu;
const DECODED_REST = new RegExp(String.raw`(?: [a-z]\d(?![\p{L}\d]))+(?:&${LINK_TEXT}+)?`, "iyu");

/** A line break or a space that a mail program has put into a link, with the marks of a quoted mail. */
const GAP = String.raw`[\s>]*`;
const withGaps = (word: string): string => [...word].join(GAP);
const withoutGaps = (text: string): string => text.replace(/[\s>]/g, "");

/** Finds one of `names` with its packed text, which says where it ends and so may be broken anywhere. */
function packedPattern(names: readonly string[], end = withGaps(PACKED_END)): RegExp {
  return new RegExp(
    String.raw`(${names.map(withGaps).join("|")})${GAP}(?:=|%(?:25)*3D)([A-Za-z\d\s>]*?${end})`,
    "g",
  );
}

const PACKED_NAMES = ["study", "set", "card"] as const;
const PACKED = packedPattern(PACKED_NAMES);
/** One that was cut short is found too, and ends before the next link does. */
const HAND_IN = packedPattern(["handin"], String.raw`(?:${withGaps(PACKED_END)}|(?![A-Za-z\d\s>]))`);

function textAt(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  return new RegExp(pattern).exec(text.slice(index));
}

function isWhole(fragment: string): boolean {
  const route = parseRoute(fragment);
  const isCut =
    /(%\w?|%(0A|2[02]|3A|5[BD])|[&=+]|(^|&)[a-z]+)$/i.test(fragment) ||
    (route.match?.length ?? ID_LENGTH) < ID_LENGTH;
  return !isCut && orNull(() => readLink(route)) !== null;
}

/** Whether `word`, which starts the next line, is the rest of a link that a mail program wrapped. */
function continuesLink(fragment: string, word: string): boolean {
  if (/^https?:/i.test(word)) return false;
  if (/%\w?$/.test(fragment)) return true;
  return (
    /%(0A|2[025]|3A|5[BD])|&[a-z]+=|^[&=%]/i.test(word) || (!isWhole(fragment) && isWhole(fragment + word))
  );
}

function wholeFragment(text: string, first: string, end: number): string {
  let [fragment, index] = [first, end];
  for (;;) {
    const cells = DECODED_START.test(fragment) ? textAt(DECODED_REST, text, index)?.[0] : undefined;
    const [gap = "", word = ""] = textAt(NEXT_LINE, text, index) ?? [];
    if (cells) [fragment, index] = [fragment + cells, index + cells.length];
    else if (word && continuesLink(fragment, word)) [fragment, index] = [fragment + word, index + gap.length];
    else return fragment;
  }
}

/** Each link in `text`, in order. A record's comment lines are not searched. */
function findLinks(message: string): Route[] {
  // A packed text may be longer than all that is searched, so a short key stands for it meanwhile.
  const texts = new Map<string, string>();
  const shortened = message.replace(PACKED, (_, name: string, packed: string) => {
    const key = `${texts.size}${PACKED_END}`;
    texts.set(key, withoutGaps(packed));
    return `${withoutGaps(name)}=${key}`;
  });
  const text = shortened.slice(0, MAX_MESSAGE).replace(/^[ \t]*#[ \t].*/gm, "");
  return [...text.matchAll(FRAGMENT)]
    .map(({ 0: all, 1: first = "", index }) => parseRoute(wholeFragment(text, first, index + all.length)))
    .map((route) => {
      for (const name of PACKED_NAMES) {
        const packed = texts.get(route[name]?.replace(/(?<=z).*/s, "") ?? "");
        if (packed) Object.assign(route, { [name]: packed });
      }
      return route;
    })
    .filter((route) => !route.unknown && Object.values(route).some(Boolean));
}

/** The value of each `#handin=` in a chat of any length, and where in it that link is. */
export function findHandIns(text: string): { packed: string; index: number }[] {
  return [...text.matchAll(HAND_IN)].map(({ 2: packed = "", index }) => ({
    packed: withoutGaps(packed),
    index,
  }));
}

/**
 * The link to open: the first that has a game or a study, or else the first. Of several links to that game it
 * is the one with most tiles, since a reply quotes the link that it answers.
 */
export function findLink(text: string): { link: Route; hasOthers: boolean } | null {
  const links = findLinks(text).map((link) => ({
    link,
    record: orNull(() => readLink(link).position?.record),
  }));
  let best =
    links.find(({ link }) => link.game ?? link.moves ?? link.puzzle ?? link.study ?? link.set ?? link.card) ??
    links[0];
  let hasOthers = false;
  for (const other of links) {
    hasOthers ||= other.link.study !== undefined && other.link.study !== best?.link.study;
    if (!best?.record || !other.record) continue;
    if (continues(other.record, best.record)) best = other;
    else hasOthers ||= !continues(best.record, other.record);
  }
  return best ? { link: best.link, hasOthers } : null;
}
