/** Finds the site's links in a pasted message, as mail and chat programs leave them. */
import { orNull } from "../engine/errors";
import { continues } from "../engine/positions";
import { ID_LENGTH } from "../play/random";
import { LINK_NAMES, type Params, readHash, readLink, STUDY_END } from "./links";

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
/** A packed study says where it ends, so it is joined again wherever it was broken. */
const PACKED_STUDY = new RegExp(
  String.raw`${[..."study"].join(GAP)}${GAP}(?:=|%(?:25)*3D)([A-Za-z\d\s>]*?${[...STUDY_END].join(GAP)})`,
  "g",
);

function textAt(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  return new RegExp(pattern).exec(text.slice(index));
}

function isWhole(fragment: string): boolean {
  const params = readHash(fragment);
  const isCut =
    /(%\w?|%(0A|2[02]|3A|5[BD])|[&=+]|(^|&)[a-z]+)$/i.test(fragment) ||
    (params.match?.length ?? ID_LENGTH) < ID_LENGTH;
  return !isCut && orNull(() => readLink(params)) !== null;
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
function findLinks(message: string): Params[] {
  // A study may be longer than all that is searched, so a short key stands for it meanwhile.
  const studies = new Map<string, string>();
  const shortened = message.replace(PACKED_STUDY, (_, packed: string) => {
    const key = `${studies.size}${STUDY_END}`;
    studies.set(key, packed.replace(/[\s>]/g, ""));
    return `study=${key}`;
  });
  const text = shortened.slice(0, MAX_MESSAGE).replace(/^[ \t]*#[ \t].*/gm, "");
  return [...text.matchAll(FRAGMENT)]
    .map(({ 0: all, 1: first = "", index }) => readHash(wholeFragment(text, first, index + all.length)))
    .map((params) => {
      const study = studies.get(params.study?.replace(/(?<=z).*/s, "") ?? "");
      return study ? { ...params, study } : params;
    })
    .filter((params) => LINK_NAMES.some((name) => params[name]));
}

/**
 * The link to open: the first that has a game or a study, or else the first. Of several links to that game it
 * is the one with most tiles, since a reply quotes the link that it answers.
 */
export function findLink(text: string): { link: Params; hasOthers: boolean } | null {
  const links = findLinks(text).map((link) => ({
    link,
    record: orNull(() => readLink(link).position?.record),
  }));
  let best = links.find(({ link }) => link.game ?? link.moves ?? link.puzzle ?? link.study) ?? links[0];
  let hasOthers = false;
  for (const other of links) {
    hasOthers ||= other.link.study !== undefined && other.link.study !== best?.link.study;
    if (!best?.record || !other.record) continue;
    if (continues(other.record, best.record)) best = other;
    else hasOthers ||= !continues(best.record, other.record);
  }
  return best ? { link: best.link, hasOthers } : null;
}
