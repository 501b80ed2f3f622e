/** The site's entry. */

import { defineElement } from "../../element/game-element";
import { isSupported } from "../../element/support/features";
import { loadEngine } from "../../engine/module";
import { messagesIn } from "../ui/languages";
import { registerOffline } from "./offline";
import { startSite } from "./start";
import { openDatabase } from "./storage";

if (isSupported()) {
  defineElement(messagesIn);
  const database = openDatabase();
  // Until then the page holds a plain board, which says that it is loading or why it cannot.
  void loadEngine().then(
    async () => startSite(document.querySelector("#site") as HTMLElement, await database),
    () => {},
  );
  registerOffline();
}
