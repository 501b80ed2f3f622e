// The site with no network: installed from a folder of a host, and as one file.
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";
import { serve } from "../../scripts/static-server.mjs";

const FOLDER = "club/our games";
const NEXT = "00c0ffee0000";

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

async function install(page, url) {
  await page.goto(url);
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

/** Turns the copy in `folder` into another release, whose script leaves a mark. */
function release(folder) {
  const [, hash] = /\?v=(\w+)/.exec(readFileSync(join(folder, "index.html"), "utf8"));
  for (const name of readdirSync(folder).filter((name) => /\.(html|js|css)$/.test(name))) {
    const mark = name === "site.js" ? "\nwindow.released = true;" : "";
    writeFileSync(join(folder, name), readFileSync(join(folder, name), "utf8").replaceAll(hash, NEXT) + mark);
  }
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
    for (const file of files) await cache.delete(file);
    if (files.length === 0) await caches.delete(name);
  }, files);

test("after one visit the site plays, and hands out its files, with the host gone", async ({
  page,
  host,
}) => {
  const url = `${host.url}${FOLDER}/`;
  await install(page, url);
  await host.stop();
  await expectPlayable(page, `${url}index.html?from=chat`);
  await page.goto(`${url}#page=clubs`);
  for (const name of ["sinapsis.js", "sinapsis.html"]) {
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("link", { name }).click(),
    ]);
    expect(readFileSync(await download.path()).equals(readFileSync(join("dist", name))), name).toBe(true);
  }
});

for (const [what, deleted] of [
  ["the whole cache", []],
  ["part of the cache", ["site.js", "icon.svg"]],
]) {
  test(`after ${what} is deleted, the next visit refills it`, async ({ page, host }) => {
    const url = `${host.url}${FOLDER}/`;
    await install(page, url);
    const all = await cachedUrls(page);
    await deleteFromCache(page, deleted);
    expect(await cachedUrls(page)).toHaveLength(deleted.length > 0 ? all.length - deleted.length : 0);
    await page.reload();
    await expect.poll(() => cachedUrls(page)).toEqual(all);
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
  await expect.poll(() => cachedUrls(page)).toEqual(all);
});

test("the next visit shows a new release, which then replaces the cached one", async ({ page, host }) => {
  const url = `${host.url}${FOLDER}/`;
  await install(page, url);
  release(join(host.root, FOLDER));
  await page.reload();
  expect(await page.evaluate(() => window.released)).toBe(true);
  await expect.poll(() => cacheNames(page)).toEqual([expect.stringContaining(NEXT)]);
  await host.stop();
  await expectPlayable(page, url);
  expect(await page.evaluate(() => window.released)).toBe(true);
});

test("a release that is only half uploaded leaves the cached one whole", async ({ page, host }) => {
  const [url, folder] = [`${host.url}${FOLDER}/`, join(host.root, FOLDER)];
  await install(page, url);
  release(folder);
  cpSync("dist/sinapsis.js", join(folder, "sinapsis.js"));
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
  await install(page, `${host.url}other`);
  expect(await cacheNames(page)).toHaveLength(2);
  const news = await page.goto(`${host.url}${FOLDER}/news.html`);
  expect([news.status(), news.fromServiceWorker()]).toEqual([200, false]);
});

test("the browser finds the site installable", async ({ playwright, launchOptions, host }, testInfo) => {
  // Chromium installs nothing from a private window, which is what a test's usual context is.
  const context = await playwright.chromium.launchPersistentContext(
    testInfo.outputPath("profile"),
    launchOptions,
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
