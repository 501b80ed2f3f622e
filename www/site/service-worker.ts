// Keeps one release of the site for use with no network.
//
// Pages come from the network when it answers, so a visit shows the newest release. A page asks for its
// scripts and styles as `?v=<release>`, so it never gets those of another.
import { files, release } from "sinapsis:release";

// TypeScript cannot load the types of a window and of a service worker in one project.
interface Lasting {
  waitUntil(work: Promise<unknown>): void;
}
interface Fetching {
  request: Request;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate", listener: (event: Lasting) => void): void;
  addEventListener(type: "fetch", listener: (event: Fetching) => void): void;
};

/** How long a poor connection may keep a visitor from the copy that is already here. */
const PATIENCE_MS = 2500;
const FOLDER = self.registration.scope;
// Copies of the site in other folders of the same host share its caches.
const FAMILY = `sinapsis ${FOLDER} `;
const CACHE = FAMILY + release;

self.addEventListener("install", (event) => event.waitUntil(keep().then(() => self.skipWaiting())));
self.addEventListener("activate", (event) => event.waitUntil(dropOlder().then(() => self.clients.claim())));
self.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  const address = url.origin + url.pathname;
  const name = address === FOLDER ? "index.html" : files.find((file) => FOLDER + file === address);
  if (!name || event.request.method !== "GET") return;

  const wanted = event.request.mode === "navigate" ? null : url.searchParams.get("v");
  if (wanted === null) event.respondWith(newest(event.request, name));
  else if (wanted === release) event.respondWith(kept(name).then((copy) => copy ?? fetch(event.request)));
});

/** Stores every file, or fails and leaves the older release in charge. */
async function keep(): Promise<void> {
  const copies = await Promise.all(files.map(async (name) => [FOLDER + name, await download(name)] as const));
  const cache = await caches.open(CACHE);
  await Promise.all(copies.map(([address, copy]) => cache.put(address, copy)));
}

/** A host that is in the middle of an upload may still hold the last release's file, or half of this one's. */
async function download(name: string): Promise<Response> {
  const response = await fetch(FOLDER + name, { cache: "no-cache" });
  const body = await response.blob();
  const isStamped = /\.(html|js|css)$/.test(name);
  if (!response.ok || (isStamped && !(await body.text()).includes(release))) {
    throw new Error(`${name} is not from release ${release}`);
  }
  // A new response, because some hosts redirect `index.html` and a page refuses a redirected one.
  return new Response(body, { headers: response.headers });
}

async function dropOlder(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

function kept(name: string): Promise<Response | undefined> {
  return caches.match(FOLDER + name, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);
}

async function newest(request: Request, name: string): Promise<Response> {
  const fetched = fetch(request, { cache: "no-cache" });
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fetched.catch(() => undefined), late]);
  return response && response.status < 500 ? response : ((await kept(name)) ?? fetched);
}
