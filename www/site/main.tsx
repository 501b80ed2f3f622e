/** The site's entry. */
import { defineElement } from "../element/game-element";
import { isSupported } from "../element/support/features";
import { loadEngine } from "../engine/module";
import { messagesIn } from "./languages";
import { registerOffline } from "./offline";
import { startSite } from "./shell/start";

if (isSupported()) {
  defineElement(messagesIn);
  // Until then the page holds a plain board, which says that it is loading or why it cannot.
  void loadEngine().then(
    () => startSite(document.querySelector("#site") as HTMLElement),
    () => {},
  );
  registerOffline();
}
