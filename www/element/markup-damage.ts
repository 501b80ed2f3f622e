/** Undoes what a page's editor does to a pasted tag, and finds the damage that cannot be undone. */
import { type CodedError, codedError } from "../engine/errors";
import { ATTRIBUTES } from "./attributes";

/** Editors use any of these on either side. WordPress closes with a prime after a digit. */
const OPENING_QUOTE = /^\s*["«»‘-„′″]/;
/** The parser leaves entities as they are in an attribute's name. */
const CLOSING_QUOTE = /(&nbsp;)?(["'«»‘-„′″]|&(#\d+|#x\w+|\w*quot?|prime);)(\s|&nbsp;|\/)*$/i;
const LINE_BREAK = /<\/?(br|p|div)\b[^<>]*>/gi;
/** The parser does not take it for a space, so it joins what it should part. */
const NO_BREAK_SPACE = /\u00a0|\u202f|&nbsp;/;
const JOINED_ATTRIBUTE = /[\u00a0\u202f][a-z]+=/i;

type Attribute = Pick<Attr, "name" | "value">;

function damageError(text: string, isNoBreakSpace: boolean): CodedError {
  return codedError("bad-option", "an editor has damaged the tag", {
    text: text.split(NO_BREAK_SPACE).join("␣"),
    noBreakSpace: isNoBreakSpace,
    brokenTag: !isNoBreakSpace,
  });
}

/**
 * To the parser, curled quotes are no quotes: the value ends at its first space, and each further word up to
 * the closing quote becomes an empty attribute. Without that quote, words may be missing, and there is no value.
 */
function unquoted(value: string, following: Attribute[]): string | undefined {
  if (!OPENING_QUOTE.test(value)) return value;
  let text = value.replace(OPENING_QUOTE, "");
  for (let i = 0; !CLOSING_QUOTE.test(text); i++) {
    // A value that kept a space had true quotes, and the curled one is part of it.
    if (/[ \n]/.test(value)) return value;
    const word = following[i];
    if (!word || word.value) return undefined;
    text += ` ${word.name}`;
  }
  return text.replace(CLOSING_QUOTE, "");
}

/** The values that were meant, by name, and an error for each attribute that cannot be recovered. */
export function mendAttributes(attributes: Attribute[]): {
  values: Map<string, string>;
  errors: CodedError[];
} {
  const values = new Map<string, string>();
  const errors: CodedError[] = [];
  for (const [i, { name, value }] of attributes.entries()) {
    const isOurs = (ATTRIBUTES as readonly string[]).includes(name);
    const text = isOurs ? unquoted(value, attributes.slice(i + 1)) : "";
    const written = value ? `${name}=${value}` : name;
    if (value && (NO_BREAK_SPACE.test(name) || (isOurs && JOINED_ATTRIBUTE.test(value))))
      errors.push(damageError(written, true));
    // A `<br>` between attributes ends the tag, and leaves its start as a name.
    else if (text === undefined || name.includes("<")) errors.push(damageError(written, false));
    else values.set(name, text.replace(LINE_BREAK, "\n"));
  }
  return { values, errors };
}

/** A no-break space or a `<br>` after the tag's name makes another element of it, which is never upgraded. */
export function findMisnamedTags(root: ParentNode, tag: string): [Element, CodedError][] {
  return [...root.querySelectorAll("*")]
    .filter(({ localName }) => localName.startsWith(tag) && /[\s&<]/.test(localName))
    .map((element) => [
      element,
      damageError(`<${element.localName}`, NO_BREAK_SPACE.test(element.localName)),
    ]);
}
