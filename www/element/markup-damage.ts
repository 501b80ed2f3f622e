/** Undoes what a page's editor does to a pasted tag, and finds the damage that cannot be undone. */
import { type CodedError, codedError } from "../engine/errors";

const OPENING_QUOTE = /^\s*[“”„«‘’″]/;
const CLOSING_QUOTE = /[“”»‘’″]\s*$/;
const LINE_BREAK = /<\/?(?:br|p)\s*\/?>/gi;
/** The parser does not take it for a space, so it joins what it should part. */
const NO_BREAK_SPACE = /\u00a0|\u202f|&nbsp;/;
const JOINED_ATTRIBUTE = /(?:\u00a0|\u202f|&nbsp;)[a-z]+=/i;

type Attribute = Pick<Attr, "name" | "value">;

function noBreakSpaceError(text: string): CodedError {
  const visible = text.split(NO_BREAK_SPACE).join("␣");
  return codedError("bad-option", "a no-break space stands between attributes", {
    text: visible,
    noBreakSpace: true,
  });
}

/**
 * To the parser, curled quotes are no quotes: the value ends at its first space, and each further word up to
 * the closing quote becomes an empty attribute.
 */
function unquoted({ value }: Attribute, following: Attribute[]): string {
  if (!OPENING_QUOTE.test(value)) return value;
  let text = value.replace(OPENING_QUOTE, "");
  for (const word of following) {
    if (CLOSING_QUOTE.test(text) || word.value !== "") break;
    text += ` ${word.name}`;
  }
  return text.replace(CLOSING_QUOTE, "");
}

/** The values that were meant, by name, and an error for each attribute that a no-break space has joined to another. */
export function mendAttributes(attributes: Attribute[]): {
  values: Map<string, string>;
  errors: CodedError[];
} {
  const values = new Map<string, string>();
  const errors: CodedError[] = [];
  for (const [i, attribute] of attributes.entries()) {
    const { name, value } = attribute;
    const isJoined = value !== "" && (NO_BREAK_SPACE.test(name) || JOINED_ATTRIBUTE.test(value));
    if (isJoined) errors.push(noBreakSpaceError(`${name}=${value}`));
    else values.set(name, unquoted(attribute, attributes.slice(i + 1)).replace(LINE_BREAK, "\n"));
  }
  return { values, errors };
}

/** A no-break space after the tag's name makes another element of it, which is never upgraded. */
export function findMisnamedTags(root: ParentNode, tag: string): [Element, CodedError][] {
  return [...root.querySelectorAll("*")]
    .filter(({ localName }) => localName.startsWith(tag) && NO_BREAK_SPACE.test(localName))
    .map((element) => [element, noBreakSpaceError(`<${element.localName}`)]);
}
