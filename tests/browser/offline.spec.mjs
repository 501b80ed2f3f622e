// The site with no network: installed from a folder of a host, and as one file.

import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";
import { findChromium } from "../../scripts/setup/browser.mjs";
import { serve } from "../static-site.mjs";
import { transfer } from "./fixtures.mjs";
import { USED_DEVICE } from "./used-site.mjs";

/** The copy's files are fetched one after another. */
const FILLING = { timeout: 60_000 };
const FOLDER = "club/our games";

const test = base.extend({
  serviceWorkers: "allow",
  /** A host of our own, since only closing it shows for certain that nothing comes over the network. */
  host: async ({ browserName: _ }, use, testInfo) => {
    const root = testInfo.outputPath("host");
    cpSync("dist", join(root, FOLDER), { recursive: true });
    const { url, close } = await serve(root);
    let closing;
    const stop = () => {
      closing ??= close();
      return closing;
    };
    await use({ root, url, stop });
    await stop();
  },
});

const tap = (page) => page.getByRole("gridcell").first().click();

async function install(page, url) {
  await page.goto(url);
  await tap(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

/** Opens a game by its link, and waits for the computer to answer a tap. */
async function expectPlayable(page, url) {
  await page.goto("about:blank");
  await page.goto(`${url}#game=${encodeURIComponent("classic: b2 b3 d3")}&opponent=1&side=first`);
  const board = page.locator("sinapsis-game:visible").first();
  const record = () => board.evaluate((element) => element.record);
  await expect.poll(record).toBe("classic: b2 b3 d3");
  await board.locator('[data-cell="d1"]').click();
  await expect.poll(record).toMatch(/^classic: b2 b3 d3 d1 \w\d$/);
}

const ENTRY = /site-index-[\w-]+\.js/.exec(readFileSync("dist/index.html", "utf8"))[0];

/** Turns the copy in `folder` into another release: every script has a new name, and the first leaves a mark. */
function release(folder) {
  const hash = (text, kind, encoding) => createHash(kind).update(text).digest(encoding);
  const renamed = (text) => text.replace(/\bsite-(?=[\w-]+\.js)/g, "site-next-");
  let worker = renamed(readFileSync(join(folder, "sw.js"), "utf8"));
  for (const name of readdirSync(folder).filter((name) => /(?<!^sw)\.(html|js)$/.test(name))) {
    const old = readFileSync(join(folder, name), "utf8");
    const text = renamed(old) + (name === ENTRY ? "\nwindow.released = true;" : "");
    rmSync(join(folder, name));
    writeFileSync(join(folder, renamed(name)), text);
    for (const kind of [
      ["md5", "hex"],
      ["sha256", "base64"],
    ])
      worker = worker.replace(hash(old, ...kind), hash(text, ...kind));
  }
  writeFileSync(join(folder, "sw.js"), worker);
}

const cacheNames = (page) => page.evaluate(() => caches.keys());

const cachedUrls = (page) =>
  page.evaluate(async () => {
    const requests = [];
    for (const name of await caches.keys()) requests.push(...(await (await caches.open(name)).keys()));
    return requests.map(({ url }) => url).sort();
  });

/** Deletes these files from the cache, or the cache itself if none is named. */
const deleteFromCache = (page, files) =>
  page.evaluate(async (files) => {
    const [name] = await caches.keys();
    const cache = await caches.open(name);
    for (const file of files) await cache.delete(file, { ignoreSearch: true });
    if (files.length === 0) await caches.delete(name);
  }, files);

test("after one tap the site plays, and opens its desk, with the host gone", async ({ page, host }) => {
  const url = `${host.url}${FOLDER}/`;
  await page.goto(url);
  await expect(page.getByRole("gridcell").first()).toBeVisible();
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistration())).toBe(undefined);
  await install(page, url);
  expect((await cachedUrls(page)).filter((name) => /\/(sinapsis|embed)[.-]|\.br$/.test(name))).toEqual([]);
  await host.stop();
  await expectPlayable(page, `${url}index.html?from=chat`);
  await page.goto(`${url}#page=tournaments&show=new`);
  await expect(page.getByRole("radio", { name: /Swiss/ })).toBeVisible();
  await page.goto(`${url}#page=clubs`);
  await page.getByRole("link", { name: "sinapsis.js" }).click();
  await expect(page.locator(".notices")).toContainText("sinapsis.js could not be downloaded");
});

for (const [what, deleted] of [
  ["the whole cache", []],
  ["part of the cache", [ENTRY, "icon.svg"]],
]) {
  test(`after ${what} is deleted, the next visit refills it`, async ({ page, host }) => {
    const url = `${host.url}${FOLDER}/`;
    await install(page, url);
    const all = await cachedUrls(page);
    await deleteFromCache(page, deleted);
    expect(await cachedUrls(page)).toHaveLength(deleted.length > 0 ? all.length - deleted.length : 0);
    await page.reload();
    await tap(page);
    await expect.poll(() => cachedUrls(page), FILLING).toEqual(all);
    await host.stop();
    await expectPlayable(page, url);
  });
}

test("a reload that bypasses the service worker refills the cache too", async ({ page, host }) => {
  await install(page, `${host.url}${FOLDER}/`);
  const all = await cachedUrls(page);
  await deleteFromCache(page, []);
  const session = await page.context().newCDPSession(page);
  await Promise.all([page.waitForEvent("load"), session.send("Page.reload", { ignoreCache: true })]);
  expect(await page.evaluate(() => navigator.serviceWorker.controller)).toBe(null);
  await tap(page);
  await expect.poll(() => cachedUrls(page), FILLING).toEqual(all);
});

test("the next visit shows a new release, which then replaces the cached one", async ({ page, host }) => {
  const url = `${host.url}${FOLDER}/`;
  await install(page, url);
  release(join(host.root, FOLDER));
  await page.reload();
  expect(await page.evaluate(() => window.released)).toBe(true);
  const scripts = async () =>
    (await cachedUrls(page)).filter((url) => url.includes(ENTRY.slice("site-".length)));
  await expect.poll(scripts, FILLING).toEqual([expect.stringContaining("site-next-")]);
  await host.stop();
  await expectPlayable(page, url);
  expect(await page.evaluate(() => window.released)).toBe(true);
});

for (const stale of [ENTRY, "index.html"])
  test(`a release whose ${stale === ENTRY ? "script" : "page"} is not yet uploaded leaves the cached one whole`, async ({
    page,
    host,
  }) => {
    const [url, folder] = [`${host.url}${FOLDER}/`, join(host.root, FOLDER)];
    await install(page, url);
    release(folder);
    cpSync(join("dist", stale), join(folder, stale.replace("site-", "site-next-")));
    const state = await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      return new Promise((resolve) =>
        installing.addEventListener("statechange", () => resolve(installing.state)),
      );
    });
    expect(state).toBe("redundant");
    await host.stop();
    await expectPlayable(page, url);
    expect(await page.evaluate(() => window.released)).toBe(undefined);
  });

test("copies in two folders, and the host's own pages, leave each other alone", async ({ page, host }) => {
  cpSync("dist", join(host.root, "other"), { recursive: true });
  release(join(host.root, "other"));
  writeFileSync(join(host.root, FOLDER, "news.html"), "<h1>News</h1>");
  await install(page, `${host.url}${FOLDER}/`);
  await install(page, `${host.url}other/`);
  expect(await cacheNames(page)).toHaveLength(2);
  const news = await page.goto(`${host.url}${FOLDER}/news.html`);
  expect([news.status(), news.fromServiceWorker()]).toEqual([200, false]);
});

test("the browser finds the site installable", async ({ playwright, launchOptions, host }, testInfo) => {
  // Chromium installs nothing from a private window, which is what a test's usual context is.
  const context = await playwright.chromium.launchPersistentContext(
    testInfo.outputPath("profile"),
    // The headless shell does not judge whether a site can be installed.
    { ...launchOptions, executablePath: findChromium() },
  );
  const page = await context.newPage();
  await install(page, `${host.url}${FOLDER}/`);
  const session = await context.newCDPSession(page);
  const { errors, manifest } = await session.send("Page.getAppManifest");
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  await context.close();
  expect([errors, installabilityErrors]).toEqual([[], []]);
  expect(manifest.startUrl).toBe(new URL(`${FOLDER}/`, host.url).href);
});

test("the single file plays from a disk, and asks for no other", async ({ page }, testInfo) => {
  const file = testInfo.outputPath("memoria USB", "sinapsis.html");
  cpSync(resolve("dist/sinapsis.html"), file);
  const { href } = pathToFileURL(file);
  const others = [];
  page.on("request", (request) => request.url().startsWith(href) || others.push(request.url()));
  await expectPlayable(page, href);
  expect(others.filter((url) => !/^(blob|data):/.test(url))).toEqual([]);
});

test("the site's folder plays from a disk", async ({ page }, testInfo) => {
  const folder = testInfo.outputPath("clube de Faísca");
  cpSync("dist", folder, { recursive: true });
  await expectPlayable(page, pathToFileURL(join(folder, "index.html")).href);
});

test("the offline copy of release 0.1.0 is deleted", async ({ page, host }) => {
  const url = `${host.url}${encodeURI(FOLDER)}/`;
  await page.goto(`${url}embed.html`);
  await page.evaluate((scope) => caches.open(`sinapsis ${scope} 0123456789ab`), url);
  await install(page, url);
  expect(await cacheNames(page)).toEqual([expect.stringContaining("precache")]);
});

test("a tab that is older than the release says that a pasted hand-in was not taken, and takes it after a reload", async ({
  page,
  host,
}) => {
  await install(page, `${host.url}${FOLDER}/`);
  await expect(page.getByRole("gridcell").first()).toBeVisible();
  const paste = () => transfer(page.locator("body"), "paste", `${host.url}#handin=${USED_DEVICE.handIn}`);
  release(join(host.root, FOLDER));
  await page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
  await expect
    .poll(async () => (await cachedUrls(page)).some((url) => url.includes(ENTRY)), FILLING)
    .toBe(false);
  await paste();
  await expect(page.locator(".notices")).toContainText("could not be loaded");
  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Try again" }).click()]);
  await expect(page.getByRole("gridcell").first()).toBeVisible();
  await paste();
  await expect(page.getByText("Inês Silva").first()).toBeVisible();
});
