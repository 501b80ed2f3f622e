// Registers the service worker that caches the site for offline use.
import { isSingleFile } from "../ui/single-file";

export function registerOffline(): void {
  if (isSingleFile() || import.meta.env.DEV) return;
  // After the page has loaded, so that filling the cache does not delay the first game.
  if (document.readyState === "complete") void register();
  else addEventListener("load", register, { once: true });
}

async function register(): Promise<void> {
  try {
    const { active } = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
    // A worker is installed only once, and the browser or another page of the host may delete its cache later.
    active?.postMessage("fill-cache");
  } catch {
    // Plain HTTP, file:// and sandboxed frames have no service workers. The site works there while online.
  }
}
