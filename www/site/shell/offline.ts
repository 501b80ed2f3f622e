// Registers the service worker that caches the site for offline use.
import { isSingleFile } from "../ui/single-file";

export function registerOffline(): void {
  if (isSingleFile() || import.meta.env.DEV) return;
  // After the first tap or key, so that filling the cache neither delays it nor costs a passer-by anything.
  const first = new AbortController();
  first.signal.onabort = register;
  for (const type of ["click", "keyup"])
    addEventListener(type, () => first.abort(), { capture: true, signal: first.signal });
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
