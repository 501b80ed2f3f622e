// Keeps one release of the site for offline use, with Workbox.
import { clientsClaim } from "workbox-core";
import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { NetworkOnly } from "workbox-strategies";

declare const self: ServiceWorkerGlobalScope;

/** How long to wait for the network before answering from the cache. */
const NETWORK_TIMEOUT_SECONDS = 2.5;
const { scope } = self.registration;
/** The scripts, styles and modules whose names hold a hash of their contents. */
const HASHED = /\bsite-[\w-]+\.(?:js|css|wasm)/g;

/**
 * A host that is being updated may serve the last release's page. Scripts and styles have an integrity hash against
 * that, but hosts add to pages, so a page is checked by the files that it names.
 */
async function isOfThisRelease(request: Request, response: Response): Promise<boolean> {
  if (!response.ok || !request.url.includes(`${scope}index.html`)) return response.ok;
  const names = (await response.clone().text()).match(HASHED);
  return names?.every((name) => precache.getCacheKeyForURL(name)) ?? false;
}

const precache: PrecacheController = new PrecacheController({
  plugins: [
    {
      cacheWillUpdate: async ({ request, response }) =>
        (await isOfThisRelease(request, response)) ? response : null,
    },
  ],
});
precache.precache(self.__WB_MANIFEST);

const fileOf = ({ origin, pathname }: URL): string => origin + pathname.replace(/\/$/, "/index.html");

// A file whose name never changes comes from the network first, so that a visit shows the newest release.
registerRoute(
  ({ url }) => !url.pathname.match(HASHED) && precache.getCacheKeyForURL(fileOf(url)),
  new NetworkOnly({
    networkTimeoutSeconds: NETWORK_TIMEOUT_SECONDS,
    plugins: [
      {
        requestWillFetch: async ({ request }) => new Request(request, { cache: "no-cache" }),
        fetchDidSucceed: async ({ response }) =>
          response.status < 500 ? response : Promise.reject(new Error(response.statusText)),
        handlerDidError: async ({ request }) =>
          (await precache.matchPrecache(fileOf(new URL(request.url)))) ?? fetch(request),
      },
    ],
  }),
);
registerRoute(new PrecacheRoute(precache));

self.addEventListener("message", (event) => {
  // This fails while offline or during an upload, and the next visit sends the message again.
  if (event.data === "fill-cache")
    precache.install(Object.defineProperty(event, "type", { value: "install" })).catch(() => {});
});

// Release 0.1.0 kept its files in a cache of this name.
async function deleteFirstCaches(): Promise<void> {
  for (const name of await caches.keys())
    if (name.startsWith(`sinapsis ${scope} `)) await caches.delete(name);
}
self.addEventListener("activate", (event) => event.waitUntil(deleteFirstCaches()));

void self.skipWaiting();
clientsClaim();
