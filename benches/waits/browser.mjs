// The waits of the site and of the element, in Chromium at a phone's size.
import { chromium } from "@playwright/test";
import { CHROMIUM_FLAGS, findChromium } from "../../scripts/setup/browser.mjs";
import { median } from "../timing.mjs";
import { host } from "./host.mjs";
import { handedIn, study, studySet, swiss } from "./inputs.mjs";
import { compare } from "./table.mjs";

/** @typedef {import("./builds.mjs").Build} Build */
/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {Awaited<ReturnType<typeof host>>} Host */

/** As Lighthouse has it: 1.6 Mbit/s, with 150 ms to each reply. */
const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 };
const PATIENCE_MS = 180_000;

/**
 * Runs `act` in the page, and times it until `isDone` and the frame after that. Both are source text.
 * @type {(page: Page, act: string, isDone?: string) => Promise<number>}
 */
const timeIn = (page, act, isDone = "true") =>
  page.evaluate(`(async () => {
    const $ = (selector) => document.querySelector(selector) ?? document.querySelector("sinapsis-game")?.shadowRoot.querySelector(selector);
    const press = (text) => [...document.querySelectorAll("button")].find((one) => one.textContent.trim().split(" ")[0] === text).click();
    const task = () => new Promise((resolve) => setTimeout(resolve));
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    ${act};
    do await task(); while (!(${isDone}) && performance.now() - start < ${PATIENCE_MS});
    document.body.offsetHeight;
    return performance.now() - start;
  })()`);

/** @type {(page: Page, fragment: string, selector: string) => Promise<number>} */
const open = (page, fragment, selector) =>
  timeIn(page, `location.hash = ${JSON.stringify(fragment)}`, `$(${JSON.stringify(selector)})`);

/** Stores values as the release did, which today's build takes over. @type {(page: Page, url: string, values: object) => Promise<void>} */
async function store(page, url, values) {
  await page.goto(`${url}club.html`);
  await page.evaluate((all) => {
    for (const [key, value] of Object.entries(all))
      localStorage.setItem(`sinapsis:${key}`, JSON.stringify({ v: 1, ...value }));
  }, values);
  await page.goto(`${url}#page=more`);
  await page.locator("main h1").waitFor();
  await page.waitForTimeout(1500);
}

/** @type {(page: Page, url: string, text: string) => Promise<number>} */
async function openEditor(page, url, text) {
  await store(page, url, { "study:big": { text, changed: 1 } });
  // Its script is fetched first.
  await open(page, "page=editor", ".editor");
  await open(page, "page=more", "main:not(.stage)");
  return open(page, "page=editor&id=big&tool=comment", ".editor textarea");
}

/** @type {(page: Page, address: string) => Promise<number>} */
async function firstTap(page, address) {
  const session = await page.context().newCDPSession(page);
  await session.send("Network.emulateNetworkConditions", SLOW_4G);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 6 });
  await page.goto(address, { waitUntil: "commit" });
  const shown = await page.waitForFunction(
    'document.querySelector("sinapsis-game")?.shadowRoot?.querySelector("[data-cell]") && performance.now()',
  );
  return Number(await shown.jsonValue());
}

/** @type {[name: string, sizes: any[], measure: (page: Page, host: Host, size: number) => Promise<Record<string, number>>][]} */
const WAITS = [
  [
    "the editor, variations",
    [20, 100, 1000],
    async (page, { url }, variations) => {
      const opening = await openEditor(page, url, study(variations));
      const times = [];
      for (let key = 0; key < 7; key++)
        times.push(
          await timeIn(
            page,
            '$("textarea").value += "a"; $("textarea").dispatchEvent(new Event("input", { bubbles: true }))',
          ),
        );
      return { "opening in ms": opening, "a keystroke in ms": median(times) };
    },
  ],
  [
    "a replay in the element, variations",
    [100, 1000],
    async (page, { url }, variations) => {
      await page.goto(`${url}club.html`);
      await page.locator("[data-cell]").first().waitFor();
      const show = `$("sinapsis-game").setAttribute("mode", "replay"); $("sinapsis-game").setAttribute("moves", ${JSON.stringify(study(variations))})`;
      return {
        "opening in ms": await timeIn(page, show, '$(".moves button")'),
        "a step in ms": await timeIn(page, '$("sinapsis-game").seek(3)'),
      };
    },
  ],
  [
    "the Set tool, studies",
    [100, 999],
    async (page, { url }, studies) => ({
      "opening the editor in ms": await openEditor(page, url, studySet(studies)),
      "opening it in ms": await timeIn(page, 'press("Set")', '$(".editor-set")'),
      "Add in ms": await timeIn(page, 'press("Add")'),
    }),
  ],
  [
    "a table of 100 puzzles, children",
    [30, 300],
    async (page, { url }, children) => {
      await store(page, url, handedIn(children));
      await open(page, "page=coach", 'a[href*="id=big"]');
      return { ms: await open(page, "page=coach&show=results&id=big", ".marks td") };
    },
  ],
  [
    "standings after 9 rounds, players",
    [50, 500],
    async (page, { url }, players) => {
      const desk = {
        title: "Cup",
        rules: "faisca",
        games: {},
        began: 1,
        changed: 1,
        text: swiss(players, 9),
      };
      await store(page, url, { "tournament:big": desk });
      await open(page, "page=tournaments", 'a[href*="id=big"]');
      return { ms: await open(page, "page=tournaments&show=standings&id=big", ".standings td") };
    },
  ],
  [
    "checking an open 6×6 set-up",
    [""],
    async (page, { url }) => {
      await openEditor(page, url, "6x6-each-15-15-15:");
      const isTold = '/no win in ([5-9]|1[0-9])|not known/.test($("[part=status]").textContent)';
      return { "ms to say what is known": await timeIn(page, 'press("Set-up")', isTold) };
    },
  ],
  ["the site's first tap", [""], async (page, { url }) => ({ ms: await firstTap(page, url) })],
  [
    "the element's first tap",
    [""],
    async (page, { url }) => ({ ms: await firstTap(page, `${url}club.html`) }),
  ],
];

/** @type {(page: Page, host: Host) => Promise<Record<string, number>>} */
async function offlineCopy(page, { url, sent }) {
  await page.goto(url);
  await page.locator("[data-cell]").first().click();
  await page.waitForFunction('navigator.serviceWorker.controller?.state === "activated"');
  const own = await page.evaluate(
    "performance.getEntries().reduce((sum, { encodedBodySize = 0 }) => sum + encodedBodySize, 0)",
  );
  return { "KB beyond the first screen": (sent.bytes - Number(own)) / 1000, requests: sent.requests };
}

/** @type {(builds: Build[], only?: string) => Promise<void>} */
export async function browserWaits(builds, only = "") {
  const browser = await chromium.launch({
    executablePath: findChromium("chromium-headless-shell"),
    args: CHROMIUM_FLAGS,
  });
  /** @type {typeof WAITS} */
  const all = [...WAITS, ["the offline copy", [""], offlineCopy]];
  for (const [name, sizes, measure] of all.filter(([name]) => name.includes(only)))
    await compare(builds, name, sizes, async (build, size) => {
      const served = await host(build);
      const serviceWorkers = measure === offlineCopy ? "allow" : "block";
      const page = await browser.newPage({
        viewport: { width: 360, height: 640 },
        locale: "en",
        serviceWorkers,
      });
      page.setDefaultTimeout(PATIENCE_MS);
      const figures = await measure(page, served, size);
      await page.context().close();
      served.close();
      return figures;
    });
  await browser.close();
}
