/** Opens what this browser keeps, and keeps the tab in step with it. */
import { effect, untracked } from "@preact/signals";
import { followLocalStorage, isEarlierKey } from "../model/earlier/local-storage";
import { KINDS } from "../model/kinds";
import { Store } from "../model/store";
import { Database, MAIN_SHELF } from "../store/database";
import { openDisk } from "../store/disk";
import { replayJournal, writeJournal } from "../store/journal";
import { TabStorage } from "../store/tab-storage";
import type { Notice } from "../ui/notices";
import type { Site } from "../ui/site";
import { SHELL_MESSAGES } from "./messages";

/** Starts reading, which needs no engine. Where storage is blocked the site runs on, and says so when it first writes. */
export async function openDatabase(): Promise<Database> {
  const database = new Database(openDisk(), KINDS);
  await database.load(MAIN_SHELF).catch(() => {});
  return database;
}

async function followOldTabs(database: Database, session: TabStorage): Promise<void> {
  try {
    await followLocalStorage(database, session, localStorage);
  } catch {
    // Blocked storage holds nothing to move.
  }
}

/** The engine has to be loaded. */
export async function openStore(database: Database): Promise<Store> {
  const session = new TabStorage(() => sessionStorage);
  replayJournal(database, session);
  await followOldTabs(database, session);
  return new Store(database, session);
}

export function watchStorage({ store: { database, session }, game, notices }: Site): void {
  const notice = (name: "unsaved" | "unreadable"): Notice => ({
    text: (language) => SHELL_MESSAGES(language).storage[name],
    isLasting: true,
  });
  effect(() =>
    database.status.value === "failed" ? notices.show(notice("unsaved")) : notices.close(notice("unsaved")),
  );
  effect(() => void (database.hasUnreadable.value && notices.show(notice("unreadable"))));
  effect(() => {
    database.heard.value;
    untracked(() => game.sync());
  });
  addEventListener("storage", ({ key, storageArea }) => {
    if (isEarlierKey(key) && storageArea !== sessionStorage)
      void followOldTabs(database, session).then(() => game.sync());
  });
  // A page in the back-forward cache hears nothing.
  addEventListener("pageshow", ({ persisted }) => persisted && void database.refresh());
  // Room may have been made meanwhile.
  for (const name of ["visibilitychange", "hashchange", "focus"])
    addEventListener(name, () => void database.flush());
  addEventListener("pagehide", () => writeJournal(database, session));
  addEventListener("beforeunload", (event) => {
    if (database.status.peek() !== "failed") return;
    event.preventDefault();
    // Chrome before 119 needs it.
    event.returnValue = true;
  });
}
