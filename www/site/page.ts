/** What a page of the site is given, and what it gives back. */
import type { Language, Messages } from "../messages/messages";
import type { Child } from "../view/markup";
import type { CurrentGame } from "./current-game";
import type { Params } from "./links";
import type { Texts } from "./messages/texts";
import type { Store } from "./store/store";

export interface Site {
  store: Store;
  game: CurrentGame;
  language: Language;
  /** The site's own words, and those that it shares with the element. */
  texts: Texts;
  messages: Messages;
  go(params: Params): void;
  /** Draws the page again, after a change of language, theme or player. */
  refresh(): void;
  notify(message: string): void;
  /** Puts the name of this rule set's game in the bar. */
  entitle(rules?: string): void;
}

export type Section = "play" | "learn" | "puzzles" | "more";

export interface Page {
  title: string;
  section: Section;
  /** A `stage` is a board that fills the screen, and shows no heading. */
  layout: "stage" | "column" | "wide";
  content: Child[];
}
