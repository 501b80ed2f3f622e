/** The addresses of the coach's pages. */
import type { Params } from "../links";

export type SetView = "puzzles" | "link" | "results";

export const COACH_HOME: Params = { page: "coach" };

export function coachAddress(show: SetView | "class" | "table", id: string): Params {
  return { ...COACH_HOME, show, id };
}

/** The class's commonest wrong move in one puzzle of a set. */
export function mistakeAddress(id: string, key: string): Params {
  return { ...COACH_HOME, show: "mistake", id, key };
}
