import * as v from "valibot";
import { looksBlank, tidyName } from "./names";

/** As long as a name in a class list may be. */
const MAX_LINKED_NAME_LENGTH = 80;

/** A person's name as a link carries it. */
export const LINKED_NAME = v.pipe(
  v.string(),
  v.transform((name) => tidyName(name.slice(0, MAX_LINKED_NAME_LENGTH))),
  v.check((name) => !looksBlank(name)),
);
