/** Asks the browser to keep the site's storage. Safari otherwise erases it after seven days without a visit. */
import type { Site } from "../site";

async function requestPersistence(site: Site): Promise<void> {
  const { store } = site;
  // Plain HTTP has no `navigator.storage`, and a sandbox rejects.
  const isGranted = await navigator.storage?.persist?.().catch(() => false);
  // Where nothing can be stored, the visitor has been told so already.
  if (isGranted || store.device.backupAdvised || !store.local.isSaved) return;
  (await import("./actions")).adviseBackup(site);
}

/**
 * Asks when a game or a puzzle is finished, which is when there is progress to keep. Some browsers put the
 * question to the visitor, so it is asked once in a visit.
 */
export function persistProgress(site: Site): void {
  const onEnd = (): void => {
    // The embed builder's preview keeps nothing.
    if (!site.page.peek().hasBoard) return;
    removeEventListener("sinapsis-end", onEnd);
    void requestPersistence(site);
  };
  addEventListener("sinapsis-end", onEnd);
}
