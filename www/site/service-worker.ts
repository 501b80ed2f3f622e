// Caches one release of the site for offline use.
//
// Pages are fetched network-first, so a visit shows the newest release. A page requests its scripts and
// styles with `?v=<release>`, so it never gets those of another release.
import { files, release } from "sinapsis:release";

// TypeScript cannot load the types of a window and of a service worker in one project.
interface ExtendableEvent {
  waitUntil(work: Promise<unknown>): void;
}
interface ExtendableMessageEvent extends ExtendableEvent {
  data: unknown;
}
interface FetchEvent {
  request: Request;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate", listener: (event: ExtendableEvent) => void): void;
  addEventListener(type: "message", listener: (event: ExtendableMessageEvent) => void): void;
  addEventListener(type: "fetch", listener: (event: FetchEvent) => void): void;
};

/** How long to wait for the network before answering from the cache. */
const NETWORK_TIMEOUT_MS = 2500;
const SCOPE = self.registration.scope;
// Copies of the site in other folders of the same origin share its cache storage.
const CACHE_PREFIX = `sinapsis ${SCOPE} `;
const CACHE_NAME = CACHE_PREFIX + release;

self.addEventListener("install", (event) => event.waitUntil(fillCache().then(() => self.skipWaiting())));
self.addEventListener("activate", (event) =>
  event.waitUntil(deleteOldCaches().then(() => self.clients.claim())),
);
self.addEventListener("message", (event) => {
  // This fails while offline or during an upload, and the next visit sends the message again.
  if (event.data === "fill-cache") event.waitUntil(fillCache().catch(() => {}));
});
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  const address = url.origin + url.pathname;
  const name = address === SCOPE ? "index.html" : files.find((file) => SCOPE + file === address);
  if (!name || request.method !== "GET") return;

  const requestedRelease = request.mode === "navigate" ? null : url.searchParams.get("v");
  if (requestedRelease === null) event.respondWith(networkFirst(request, name));
  else if (requestedRelease === release) event.respondWith(cacheFirst(request, name));
});

/** Caches the files that are missing. If any download fails, it rejects and stores nothing. */
async function fillCache(): Promise<void> {
  const cached = await Promise.all(files.map(readCache));
  const missing = files.filter((_, index) => !cached[index]);
  const entries = await Promise.all(
    missing.map(async (name) => [SCOPE + name, await download(name)] as const),
  );
  const cache = await caches.open(CACHE_NAME);
  await Promise.all(entries.map(([url, response]) => cache.put(url, response)));
}

/** Rejects a file of another release or a truncated one, which a host may serve during an upload. */
async function download(name: string): Promise<Response> {
  const response = await fetch(SCOPE + name, { cache: "no-cache" });
  const body = await response.blob();
  const shouldNameRelease = /\.(html|js|css)$/.test(name);
  if (!response.ok || (shouldNameRelease && !(await body.text()).includes(release))) {
    throw new Error(`${name} is not from release ${release}`);
  }
  // A new response, because some hosts redirect `index.html` and a navigation rejects a redirected one.
  return new Response(body, { headers: response.headers });
}

async function deleteOldCaches(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE_NAME);
  await Promise.all(old.map((name) => caches.delete(name)));
}

function readCache(name: string): Promise<Response | undefined> {
  return caches.match(SCOPE + name, { cacheName: CACHE_NAME, ignoreVary: true }).catch(() => undefined);
}

async function cacheFirst(request: Request, name: string): Promise<Response> {
  return (await readCache(name)) ?? fetch(request);
}

async function networkFirst(request: Request, name: string): Promise<Response> {
  const fetched = fetch(request, { cache: "no-cache" });
  const timeout = new Promise<undefined>((resolve) => setTimeout(resolve, NETWORK_TIMEOUT_MS));
  const response = await Promise.race([fetched.catch(() => undefined), timeout]);
  return response && response.status < 500 ? response : ((await readCache(name)) ?? fetched);
}
