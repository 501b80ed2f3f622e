// Old browsers, simulated in today's Chromium by taking built-ins and CSS functions away.
import { readFileSync } from "node:fs";
import { GLOBALS, MEMBERS } from "../../scripts/browser-features.mjs";
import {
  Board,
  embed,
  expect,
  expectLoaded,
  heard,
  SCRIPT,
  site,
  test,
  visit,
  WIN_IN_THREE,
} from "./fixtures.mjs";
import { restore, screensOf, USED_DEVICE } from "./used-site.mjs";

/** Runs in the page. A path is a global, or a global and one of its own members or its instances'. */
function remove(paths) {
  const holders = (owner) => [self[owner], self[owner]?.prototype, owner === "Window" && self];
  for (const [owner, member] of paths.filter((path) => path.length > 1))
    for (const holder of holders(owner)) if (holder) Reflect.deleteProperty(Object(holder), member);
  for (const [name] of paths.filter((path) => path.length === 1)) Reflect.deleteProperty(self, name);
}

test.describe("with nothing that one of the oldest browsers lacks", () => {
  const missing = [
    ...GLOBALS.filter(({ isMissing }) => isMissing).map(({ name }) => [name]),
    ...MEMBERS.filter(({ isMissing }) => isMissing).map(({ owner, name }) => [owner, name]),
  ];

  test.beforeEach(async ({ context }) => {
    await context.addInitScript(remove, missing);
    // A function by another name is as unknown as these are to Chrome 109.
    await context.route(/\.(js|css)$/, async (route) => {
      const path = `dist${new URL(route.request().url()).pathname}`;
      await route.fulfill({
        contentType: path.endsWith("js") ? "text/javascript" : "text/css",
        body: readFileSync(path, "utf8").replace(/(color-mix|light-dark)\(/g, "no-$1("),
      });
    });
  });

  test("the element draws a study, and plays a game", async ({ page }) => {
    const board = await embed(page, `mode="replay" moves="b2 b3 {Here. [%cal Gb3d3,Rb3b4]}"`);
    expect(await page.evaluate(() => [[].toSorted, [].with, Object.groupBy, Promise.withResolvers])).toEqual(
      Array(4).fill(undefined),
    );
    await expect(board.element.getByRole("gridcell")).toHaveCount(16);
    await expect(board.element.locator("[part=comment]")).toHaveCSS("background-color", "rgb(238, 228, 205)");
    await board.set({ mode: null, moves: null, side: "first" });
    await board.click("b2", "b3");
    await expect(board.status).toContainText("The computer played");
  });

  test("the editor writes, annotates and makes a set", async ({ page }) => {
    const board = await site(page, "./#page=editor");
    const press = (name) => page.getByRole("button", { name, exact: true }).click();
    await board.click(...WIN_IN_THREE.split(" ").slice(1), "c4");
    await press("Annotate");
    await expect(board.status).toContainText("marked and explained");
    await press("Set");
    await page.getByRole("button", { name: /^Add/ }).click();
    await board.holds("classic:");
  });

  test("every screen of the site opens", { tag: "@long" }, async ({ page, context }) => {
    await restore(context, USED_DEVICE);
    for (const address of Object.values(screensOf(USED_DEVICE)).flat()) {
      await site(page, address);
      await expectLoaded(page, address);
      await expect(page.getByText("could not be loaded"), address).toHaveCount(0);
    }
  });
});

for (const [browser, missing] of Object.entries({
  "iOS 15": [["DecompressionStream"], ["CompressionStream"], ["Document", "adoptedStyleSheets"]],
  "iOS 12": [
    ...[
      "DecompressionStream",
      "ResizeObserver",
      "structuredClone",
      "WeakRef",
      "FinalizationRegistry",
      "BigInt",
      "queueMicrotask",
    ].map((name) => [name]),
    ...[
      "Object.hasOwn",
      "Object.fromEntries",
      "Array.at",
      "String.replaceAll",
      "String.matchAll",
      "Intl.PluralRules",
      "Promise.allSettled",
    ].map((path) => path.split(".")),
  ],
})) {
  test.describe(`without what ${browser} lacks`, () => {
    test.beforeEach(({ context }) => context.addInitScript(remove, missing));

    test("each board and each page says that the browser is too old", async ({ page, context }) => {
      // Whatever else fails there is of no account.
      context.removeAllListeners("weberror");
      await visit(page, `<sinapsis-game></sinapsis-game>${SCRIPT}<sinapsis-game lang="es"></sinapsis-game>`);
      await expect(page.getByRole("alert")).toHaveText([
        "This browser is too old for Sinapsis.",
        "Este navegador es demasiado antiguo para Sinapsis.",
      ]);
      expect(await heard(page, "error")).toMatchObject([{ code: "no-wasm" }, { code: "no-wasm" }]);
      expect(await new Board(page).element.evaluate((board) => board.ready.catch(({ code }) => code))).toBe(
        "no-wasm",
      );
      for (const address of ["index.html#lang=fr", "sinapsis.html#lang=fr", "embed.html?lang=fr"]) {
        await page.goto(address);
        await expect(page.getByRole("alert"), address).toHaveText(
          "Ce navigateur est trop ancien pour Sinapsis.",
        );
      }
    });
  });
}

test("a browser that cannot parse the site's script still says that it is too old", async ({
  page,
  context,
}) => {
  context.removeAllListeners("weberror");
  await context.addInitScript(remove, [["ResizeObserver"]]);
  await page.route("**/site-*.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: "class { ?" }),
  );
  await page.goto("./");
  await expect(page.locator("body")).toHaveText("This browser is too old for Sinapsis.");
});
