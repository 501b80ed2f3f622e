/** The addresses of the coach's pages. */
import type { PageRoute } from "../../model/links/routes";

export type SetView = "puzzles" | "link" | "results";
export type ClassView = "season" | "weeks" | "class" | "server";

export const COACH_HOME: PageRoute<"coach"> = { page: "coach" };

export function coachAddress(show: SetView | ClassView | "cards" | "table", id: string): PageRoute<"coach"> {
  return { ...COACH_HOME, show, id };
}

/** The class's commonest wrong move in one puzzle of a set. */
export function wrongMovesAddress(id: string, key: string): PageRoute<"coach"> {
  return { ...COACH_HOME, show: "mistake", id, key };
}

/** One pupil's season, on the screen or on paper. A report with no pupil has a sheet for each. */
export function pupilAddress(show: "pupil" | "report", classId: string, pupil = ""): PageRoute<"coach"> {
  return { ...COACH_HOME, show, id: classId, key: pupil };
}
