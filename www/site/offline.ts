// Starts the service worker that keeps the site for use with no network.
import { isSingleFile } from "./links";

export function registerOffline(): void {
  if (isSingleFile()) return;
  // After the load, so that filling the cache does not hold up the first game.
  if (document.readyState === "complete") void register();
  else addEventListener("load", register, { once: true });
}

async function register(): Promise<void> {
  try {
    await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
  } catch {
    // Plain HTTP, file:// and sandboxed frames have no service workers. The site works there while online.
  }
}
