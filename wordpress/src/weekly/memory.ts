/** What a browser remembers of its last answer. No route gives an answer back before its date, not even to its sender. */
import * as v from "valibot";
import { randomLetters } from "../../../www/site/store/new-id";

const MEMORY = v.object({
  version: v.literal(1),
  secret: v.string(),
  name: v.string(),
  /** The name as the ladder shows it. */
  label: v.string(),
  /** By the problem's id. */
  moves: v.record(v.string(), v.string()),
});
export type Memory = v.InferOutput<typeof MEMORY>;

/** It serves for as long as the page does, where the browser refuses storage. */
let unsaved: Memory = { version: 1, secret: randomLetters(32), name: "", label: "", moves: {} };

/** Several sites may share an origin, and each has its own `route`. */
const keyOf = (route: string): string => `sinapsis-weekly ${route}`;

export function recall(route: string): Memory {
  try {
    return v.parse(MEMORY, JSON.parse(localStorage.getItem(keyOf(route)) ?? ""));
  } catch {
    return unsaved;
  }
}

export function remember(route: string, changes: Partial<Memory>): void {
  unsaved = { ...recall(route), ...changes };
  try {
    localStorage.setItem(keyOf(route), JSON.stringify(unsaved));
  } catch {
    // The cookie still tells the server who this is.
  }
}
