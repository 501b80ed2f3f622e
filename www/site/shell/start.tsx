/** Makes the site's state, joins it to the browser, and draws it. The engine has to be loaded. */
import { effect } from "@preact/signals";
import { render } from "preact";
import { persistProgress } from "../backup/persistence";
import { isLoaded, loadLanguage, messagesIn } from "../languages";
import { reportFailedImports } from "../not-loaded";
import { Notices } from "../notices";
import { Importer } from "../open/importer";
import { Site } from "../site";
import { CurrentGame } from "../store/current-game";
import { SafeStorage } from "../store/safe-storage";
import { Store } from "../store/store";
import { App } from "./app";
import { SHELL_MESSAGES } from "./messages";
import { followAddress } from "./navigation";

function createSite(): Site {
  const notices = new Notices();
  const session = new SafeStorage(() => sessionStorage);
  // A read may find damage while a component is being drawn, when no signal should change.
  const local = new SafeStorage(
    () => localStorage,
    (error) =>
      queueMicrotask(() =>
        notices.show({ text: (language) => SHELL_MESSAGES(language).storage[error], isLasting: true }),
      ),
    session,
  );
  const store = new Store(local, session);
  const game = new CurrentGame(store, (removal) =>
    notices.show({ text: (language) => SHELL_MESSAGES(language).removed[removal], isLasting: true }),
  );
  return new Site(store, game, notices);
}

/** Other tabs write to the same storage, and may make room in it. */
function watchStorage({ store, game }: Site): void {
  const catchUp = (): void => {
    store.local.flush();
    game.sync();
  };
  addEventListener("storage", ({ storageArea }) => storageArea !== sessionStorage && catchUp());
  addEventListener("pageshow", ({ persisted }) => persisted && catchUp());
  for (const name of ["pagehide", "visibilitychange", "hashchange"])
    addEventListener(name, () => store.local.isSaved || store.local.flush());
}

/** Keeps `site.language` at the visitor's choice. It resolves once the first choice is shown or has failed to load. */
function followLanguage({ chosenLanguage: chosen, language }: Site): Promise<void> {
  const show = (): void => {
    if (isLoaded(chosen.peek())) language.value = chosen.peek();
  };
  return new Promise((resolve) =>
    chosen.subscribe((wanted) => {
      show();
      void loadLanguage(wanted).then(show).finally(resolve);
    }),
  );
}

export async function startSite(root: HTMLElement): Promise<void> {
  const site = createSite();
  reportFailedImports(site);
  void site.liveServer.check();
  const importer = new Importer(site, {
    backup: (text) => void import("../backup/actions").then(({ restoreBackup }) => restoreBackup(site, text)),
    tournament: (text) =>
      void import("../tournaments/open-file").then(({ openFile }) => openFile(site, text)),
    handIns: (text) => void import("../coach/receive").then(({ receiveChat }) => receiveChat(site, text)),
  });
  const page = followAddress(site, importer);
  await followLanguage(site);
  effect(() => {
    const { documentElement } = document;
    const lang = messagesIn(site.language.value).locale;
    if (documentElement.lang !== lang) documentElement.lang = lang;
    documentElement.dataset.theme = site.store.appearance.theme ?? "auto";
  });
  watchStorage(site);
  persistProgress(site);
  root.replaceChildren();
  render(<App site={site} importer={importer} page={page} />, root);
}
