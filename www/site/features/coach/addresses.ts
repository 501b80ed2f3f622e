/** The addresses of the coach's pages. */
import type { PageRoute } from "../../model/links/routes";

export type SetView = "puzzles" | "link" | "results";

export const COACH_HOME: PageRoute<"coach"> = { page: "coach" };

export function coachAddress(show: SetView | "class" | "cards" | "table", id: string): PageRoute<"coach"> {
  return { ...COACH_HOME, show, id };
}

/** The class's commonest wrong move in one puzzle of a set. */
export function mistakeAddress(id: string, key: string): PageRoute<"coach"> {
  return { ...COACH_HOME, show: "mistake", id, key };
}
