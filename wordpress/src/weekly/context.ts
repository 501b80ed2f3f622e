import type { WEEKLY_MESSAGES } from "./messages";

/** What every part of the weekly problem is given. */
export interface Context {
  route: string;
  /** What the site's settings give every board, with `lang`. */
  board: { lang: string; theme?: "light" | "dark"; style?: string };
  texts: ReturnType<typeof WEEKLY_MESSAGES>;
}
