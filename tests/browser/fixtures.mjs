// What the browser tests share: a club's page to put the element in, and a player to drive it.

import { test as base, expect } from "@playwright/test";
import axe from "axe-core";

export * from "../games.mjs";
export { expect };

export const SCRIPT = '<script src="sinapsis.js"></script>';
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const linkTo = (record, rest = "") => `./#game=${encodeURIComponent(record)}${rest}`;

/** A list that gains each uncaught exception, and each request that leaves this computer. */
export function faultsOf(context) {
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("request", (request) => {
    const { protocol, hostname } = new URL(request.url());
    if (protocol.startsWith("http") && !["localhost", "127.0.0.1", "classroom.test"].includes(hostname))
      faults.push(request.url());
  });
  return faults;
}

/** Runs in a page. */
export function answerAddress() {
  new MutationObserver(() => document.querySelector("[data-own-address]")?.click()).observe(document, {
    childList: true,
    subtree: true,
  });
}

/** Every test fails on a fault. */
export const test = base.extend({
  /** Whether the question of the site's public address is answered with "it is not on the web" as soon as it is asked. */
  answersAddress: [true, { option: true }],
  context: async ({ context, answersAddress }, use) => {
    if (answersAddress) await context.addInitScript(answerAddress);
    const faults = faultsOf(context);
    await context.addInitScript(() => {
      window.heard = [];
      for (const name of ["ready", "move", "end", "solved", "change", "error"]) {
        addEventListener(`sinapsis-${name}`, ({ detail }) => window.heard.push({ event: name, ...detail }));
      }
    });
    await use(context);
    expect(faults).toEqual([]);
  },
});

export class Board {
  constructor(page, selector = "sinapsis-game") {
    this.page = page;
    this.element = page.locator(selector).first();
    this.status = this.element.getByRole("status");
    this.alert = this.element.locator("[part=error]");
  }

  async ready() {
    await expect(this.element.getByRole("gridcell").first()).toBeAttached();
    return this;
  }

  cell = (name) => this.element.locator(`[data-cell=${name}]`);
  button = (name) => this.element.getByRole("button", { name });
  press = (name) => this.button(name).click();
  record = () => this.element.evaluate((board) => board.record);
  seat = () => this.element.evaluate((board) => board.seat);
  holds = (record) => expect.poll(this.record).toBe(record);
  set = (attributes) =>
    this.element.evaluate((board, all) => {
      for (const [name, value] of Object.entries(all))
        value === null ? board.removeAttribute(name) : board.setAttribute(name, value);
    }, attributes);

  async click(...names) {
    for (const name of names) await this.cell(name).click();
  }

  /** The cells whose spoken label matches. */
  labelled = (name) =>
    this.element
      .getByRole("gridcell", { name })
      .evaluateAll((cells) => cells.map((cell) => cell.dataset.cell));
  targets = () => this.labelled(/can be played/);

  /** Plays until the game ends, choosing cells with `choose`. Returns the final status. */
  async playOut(choose = (name) => this.click(name)) {
    for (;;) {
      await expect(this.status).toContainText(/Your turn|Player \d’s turn|wins?\b/);
      const status = await this.status.innerText();
      if (/wins?\b/.test(status)) return status;
      const before = await this.record();
      if (before.endsWith(":")) await choose("b2");
      await choose((await this.targets())[0]);
      await expect.poll(this.record).not.toBe(before);
    }
  }

  /** Solves a puzzle by taking the last step of each hint. */
  async followHints(done = "Solved") {
    for (;;) {
      await expect(this.status).toContainText(new RegExp(`Find the win|Good move|${done}`));
      if ((await this.status.innerText()).includes(done)) return;
      for (let step = 0; step < 3; step++) await this.press("Hint");
      await this.element.getByRole("gridcell", { name: /suggested/ }).click();
    }
  }

  /** The canvas's colour at a share of a cell's width and height. */
  colourAt = (name, across = 0.12, down = 0.5) =>
    this.cell(name).evaluate(
      (cell, [dx, dy]) => {
        const canvas = cell.getRootNode().querySelector("canvas");
        const [inner, outer] = [cell.getBoundingClientRect(), canvas.getBoundingClientRect()];
        const x = ((inner.x + inner.width * dx - outer.x) / outer.width) * canvas.width;
        const y = ((inner.y + inner.height * dy - outer.y) / outer.height) * canvas.height;
        return [...canvas.getContext("2d").getImageData(x, y, 1, 1).data].slice(0, 3).join();
      },
      [across, down],
    );
}

/** Opens a club's page with this body. */
export async function visit(page, body, { headers, head = "", lang = "en" } = {}) {
  const top = `<meta name="viewport" content="width=device-width"><title>Club</title>${head}`;
  const html = `<!doctype html><html lang="${lang}"><head>${top}</head><body><main><h1>Club</h1>${body}</main></body></html>`;
  await page.route("**/club.html", (route) =>
    route.fulfill({ contentType: "text/html; charset=utf-8", headers, body: html }),
  );
  await page.goto("club.html");
  return new Board(page);
}

export async function embed(page, attributes = "", options = {}) {
  const board = await visit(page, `${SCRIPT}<sinapsis-game ${attributes}></sinapsis-game>`, options);
  await board.element.evaluate((element) => element.ready);
  return board;
}

export async function site(page, address = "./") {
  await page.goto(address);
  // A new fragment is heard a task later. Going on before that would skip it.
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
  await expect(page.locator("h1")).toBeAttached();
  return new Board(page);
}

/** Opens the site on a game that the first player has played so far against this level. */
export async function resumeStored(page, record, opponent) {
  await site(page, "./#page=more");
  await page.evaluate(
    (game) => {
      sessionStorage.clear();
      localStorage.setItem("sinapsis:game::stored", JSON.stringify(game));
      localStorage.setItem(
        "sinapsis:settings:",
        JSON.stringify({ v: 1, game: "stored", opponent: game.opponent }),
      );
    },
    { v: 1, record, opponent, hide: "", seat: "first", winner: null, linked: false, time: 1 },
  );
  await page.reload();
  return (await site(page, "./#")).ready();
}

/** A `"paste"` or a `"drop"` of a text, or of a file that holds it. */
export const transfer = (target, type, text, isFile) =>
  target.evaluate(
    (node, given) => {
      const data = new DataTransfer();
      if (given.isFile) data.items.add(new File([given.text], "game.txt"));
      else data.setData("text/plain", given.text);
      const init = { dataTransfer: data, clipboardData: data, bubbles: true, cancelable: true };
      node.dispatchEvent(new (given.type === "drop" ? DragEvent : ClipboardEvent)(given.type, init));
    },
    { type, text, isFile },
  );

export const heard = (page, name) =>
  page.evaluate((wanted) => window.heard.filter(({ event }) => event === wanted), name);

/** Waits for the page and its boards, in place of which a screen first shows a blank. */
export const expectLoaded = (page, message) =>
  expect(page.locator("main[aria-busy=true], [data-state=loading]"), message).toHaveCount(0);

export async function expectAccessible(page) {
  await expectLoaded(page);
  for (const frame of page.frames())
    if (!(await frame.evaluate(() => "axe" in window))) await frame.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(" ")}`)).toEqual([]);
}

/** Counts workers, compilations, observers and frames, and gives the wasm memory of the page and its workers. */
export function instrument(page) {
  return page.addInitScript(() => {
    const counts = { workers: [], compiled: 0, observing: new Set(), frames: 0, memory: null };
    window.counts = counts;
    const { compile, instantiate } = WebAssembly;
    WebAssembly.compile = (bytes) => ++counts.compiled && compile(bytes);
    WebAssembly.instantiate = async (...given) => {
      const instance = await instantiate(...given);
      // The tournament module is made from its bytes, which gives a module and an instance.
      if (instance.exports) counts.memory = instance.exports.memory;
      return instance;
    };
    window.Worker = class extends Worker {
      constructor(url) {
        super(url);
        counts.workers.push(this);
      }
    };
    const spy =
      "WebAssembly.Instance = class extends WebAssembly.Instance { constructor(...a) { super(...a); self.memory = this.exports.memory; } };";
    window.Blob = class extends Blob {
      constructor(parts, options) {
        super(options?.type?.startsWith("text/javascript") ? [spy, ...parts] : parts, options);
      }
    };
    for (const name of ["ResizeObserver", "MutationObserver"]) {
      window[name] = class extends window[name] {
        observe(...given) {
          counts.observing.add(this);
          super.observe(...given);
        }
        disconnect() {
          counts.observing.delete(this);
          super.disconnect();
        }
      };
    }
    const frame = requestAnimationFrame;
    window.requestAnimationFrame = (callback) => ++counts.frames && frame(callback);
  });
}

/** What is alive after a garbage collection. */
export async function census(page) {
  const session = await page.context().newCDPSession(page);
  for (let i = 0; i < 3; i++) {
    await page.waitForTimeout(100);
    await session.send("HeapProfiler.collectGarbage");
  }
  const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  const own = await page.evaluate(() => ({
    observers: counts.observing.size,
    wasm: counts.memory.buffer.byteLength,
  }));
  const workers = await Promise.all(
    page.workers().map((worker) => worker.evaluate(() => self.memory.buffer.byteLength)),
  );
  return { nodes, listeners: jsEventListeners, heap: usedSize, workers, ...own };
}

export function pixelsOf(page, png) {
  return page.evaluate(async (base64) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    return {
      width: image.width,
      height: image.height,
      data: context.getImageData(0, 0, image.width, image.height).data,
    };
  }, png.toString("base64"));
}
