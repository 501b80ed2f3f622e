/** Guards the site's storage against erasure. Safari erases it after seven days without a visit. */
import { effect } from "@preact/signals";
import { GAME } from "../../model/games/game-kind";
import { type Revision, readValue } from "../../store/revision";
import type { Site } from "../../ui/site";

/** What is written by merely looking round. */
const SLIGHT = ["device", "settings", "attempt", "names", "deleted", "moved", "projector"];
/** The chosen file is written once work has rested for this long. */
const REST_MS = 5000;

function isWorthKeeping(revision: Revision): boolean {
  if (revision.kind === GAME.name) return Boolean(readValue(GAME, revision)?.result);
  return revision.value !== null && !SLIGHT.includes(revision.kind);
}

/**
 * Asks for persistent storage at the first thing worth keeping, once in a visit since some browsers put the question
 * to the visitor. It also keeps the chosen file up to date.
 */
export function guardStorage(site: Site): void {
  const { store } = site;
  let hasAsked = false;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const updateFile = (): void => {
    clearTimeout(timer);
    timer = undefined;
    if (store.device.keptFile) void import("./kept-file").then(({ updateKeptFile }) => updateKeptFile(site));
  };
  effect(() => {
    const committed = store.database.committed.value.filter(({ kind }) => kind !== "device");
    if (!hasAsked && committed.some(isWorthKeeping)) {
      hasAsked = true;
      // Plain HTTP has no `navigator.storage`, and a sandbox rejects.
      navigator.storage?.persist?.().catch(() => {});
    }
    if (committed.length === 0) return;
    clearTimeout(timer);
    timer = setTimeout(updateFile, REST_MS);
  });
  addEventListener("visibilitychange", () => timer && updateFile());
}
