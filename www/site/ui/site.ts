/** What every page of the site is given. */

import { computed, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { chooseLanguage, type Language } from "../../messages/language";
import type { Messages } from "../../messages/messages";
import type { Translations } from "../../messages/translator";
import type { CurrentGame } from "../model/games/current-game";
import type { Store } from "../model/store";
import { messagesIn } from "./languages";
import type { Notices } from "./notices";
import type { Parts } from "./parts";
import { Router } from "./router";
import { LiveServer } from "./server/live-server";

export type Section = "play" | "learn" | "puzzles" | "more";

/** What the page that is shown tells the bar. */
export interface PageInfo {
  section: Section;
  /** The rule set on its board, whose game the bar names. */
  rules?: string;
  hasBoard: boolean;
}

export class Site {
  readonly store: Store;
  readonly game: CurrentGame;
  readonly notices: Notices;
  readonly parts: Parts;
  readonly router = new Router();
  readonly liveServer = new LiveServer();
  readonly page = signal<PageInfo>({ section: "play", hasBoard: false });
  readonly chosenLanguage = computed(() =>
    chooseLanguage(this.store.appearance.lang, this.store.device.lang),
  );
  /** It follows the visitor's choice once that language's words have arrived. */
  readonly language = signal<Language>("en");

  constructor(store: Store, game: CurrentGame, notices: Notices, parts: Parts) {
    this.parts = parts;
    this.store = store;
    this.game = game;
    this.notices = notices;
  }
}

export const SiteContext = createContext<Site | null>(null);

export function useSite(): Site {
  return useContext(SiteContext) as Site;
}

export function useTranslation<Table>(translations: Translations<Table>): Table {
  return translations(useSite().language.value);
}

/** The words that the site shares with the element. */
export function useMessages(): Messages {
  return messagesIn(useSite().language.value);
}
