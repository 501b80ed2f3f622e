/** Makes the site's state, joins it to the browser, and draws it. The engine has to be loaded. */

import { effect } from "@preact/signals";
import { render } from "preact";
import { guardStorage } from "../features/backup/persistence";
import { Importer } from "../features/open/importer";
import { CurrentGame } from "../model/games/current-game";
import type { Store } from "../model/store";
import type { Database } from "../store/database";
import { isLoaded, loadLanguage, messagesIn } from "../ui/languages";
import { reportFailedImports } from "../ui/not-loaded";
import { Notices } from "../ui/notices";
import type { Parts } from "../ui/parts";
import { Site } from "../ui/site";
import { App } from "./app";
import { guardDoubleTaps } from "./double-taps";
import { runningGame } from "./first-screen";
import { SHELL_MESSAGES } from "./messages";
import { followAddress } from "./navigation";
import { openStore, watchStorage } from "./storage";

const PARTS: Parts = {
  gameDialog: () => import("../features/share/game-dialog"),
  studyDialog: () => import("../features/share/study-dialog"),
};

function createSite(store: Store): Site {
  const notices = new Notices();
  const game = new CurrentGame(store, (removal) =>
    notices.show({ text: (language) => SHELL_MESSAGES(language).removed[removal], isLasting: true }),
  );
  return new Site(store, game, notices, PARTS);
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

export async function startSite(root: HTMLElement, database: Database): Promise<void> {
  const site = createSite(await openStore(database));
  reportFailedImports(site);
  void site.liveServer.check();
  const importer = new Importer(site, {
    backup: (text) =>
      void import("../features/backup/actions").then(({ restoreBackup }) => restoreBackup(site, text)),
    tournament: (text) =>
      void import("../features/tournaments/open-file").then(({ openFile }) => openFile(site, text)),
    handIns: (text) =>
      void import("../features/coach/receive").then(({ receiveChat }) => receiveChat(site, text)),
  });
  const running = site.liveServer.isExpected && site.router.pageKey === "#" && runningGame(site.store);
  if (running) site.router.go(running);
  // An address that names a review is of the game as it stands.
  if (!site.router.route.peek().view) site.game.clearOldEnding();
  const page = followAddress(site, importer);
  await followLanguage(site);
  effect(() => {
    const { documentElement } = document;
    const lang = messagesIn(site.language.value).locale;
    if (documentElement.lang !== lang) documentElement.lang = lang;
    documentElement.dataset.theme = site.store.appearance.theme ?? "auto";
  });
  guardDoubleTaps();
  watchStorage(site);
  guardStorage(site);
  root.replaceChildren();
  render(<App site={site} importer={importer} page={page} />, root);
  // A failure is reported as that of any script.
  if (site.liveServer.isExpected)
    import("./server-links").then(
      ({ followServer }) => followServer(site),
      () => {},
    );
}
