/** The site's entry. */
import type { SinapsisGameElement } from "../element/api";
import { defineElement } from "../element/game-element";
import { chooseLanguage, MESSAGES, tagOf } from "../messages/messages";
import { CurrentGame } from "./current-game";
import { acceptTransfers } from "./intake";
import { hashOf, type Params, readHash } from "./links";
import { TEXTS } from "./messages/texts";
import { registerOffline } from "./offline";
import type { Site } from "./page";
import { pageFor } from "./router";
import { Shell } from "./shell";
import { Store } from "./store/store";
import { Vault } from "./store/vault";

defineElement();

const element = document.querySelector("sinapsis-game") as SinapsisGameElement;
const shell = new Shell();
// Told later, since trouble may come before the language is known.
const vault = new Vault(
  () => localStorage,
  (trouble) =>
    queueMicrotask(() => shell.notify(site.texts.trouble[trouble], site.messages.rules.close, true)),
);
const store = new Store(vault, new Vault(() => sessionStorage));

const site: Site = {
  store,
  game: new CurrentGame(element, store),
  language: "en",
  texts: TEXTS.en,
  messages: MESSAGES.en,
  go(params) {
    if (location.hash.slice(1) === hashOf(params).slice(1)) show(true);
    else location.hash = hashOf(params);
  },
  refresh: () => show(false),
  entitle: (rules) => shell.entitle(rules),
  notify: (message) => shell.notify(message, site.messages.rules.close),
};

/** A link's language and theme hold in this tab until the visitor chooses others. */
function borrowLooks({ lang, theme }: Params): void {
  store.borrowLooks({ ...(lang && { lang }), ...(theme && { theme: theme.trim().toLowerCase() }) });
}

function dress(): void {
  const { lang, theme } = store.looks;
  const language = chooseLanguage(lang, store.device.lang);
  Object.assign(site, { language, texts: TEXTS[language], messages: MESSAGES[language] });
  document.documentElement.lang = tagOf(language);
  document.documentElement.dataset.theme = theme ?? "auto";
}

function show(arrived: boolean): void {
  const params = readHash(location.hash);
  if (arrived) borrowLooks(params);
  dress();
  document.querySelector("dialog")?.close();
  site.game.onChange = undefined;
  shell.entitle();
  shell.show(site, pageFor(site, params), arrived);
}

borrowLooks(readHash(location.hash));
dress();
shell.renderBar(site, "play");
// Heard before `ready` resolves, so the stored game is on the board by then.
element.addEventListener("sinapsis-ready", () => {
  site.game.resumeLast();
  show(false);
  addEventListener("hashchange", () => show(true));
  acceptTransfers(site);
});
registerOffline();
