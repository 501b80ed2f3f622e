/** The site's entry. */

import { defineElement } from "../../element/game-element";
import { isSupported } from "../../element/support/features";
import { loadEngine } from "../../engine/module";
import { chooseLanguage } from "../../messages/language";
import { loadLanguage, messagesIn } from "../ui/languages";
import { registerOffline } from "./offline";
import { startSite } from "./start";
import { openDatabase } from "./storage";

if (isSupported()) {
  defineElement(messagesIn);
  const database = openDatabase();
  // Most visitors read their browser's language, whose words can then arrive with the engine.
  loadLanguage(chooseLanguage()).catch(() => {});
  // Until then the page holds the outline of a board, and an element that says that it is loading or why it cannot.
  void loadEngine().then(
    async () => {
      // It would begin a game of its own, and announce it.
      document.querySelector("sinapsis-game")?.remove();
      await startSite(document.querySelector("#site") as HTMLElement, await database);
    },
    () => document.querySelector(".outline")?.remove(),
  );
  registerOffline();
}
