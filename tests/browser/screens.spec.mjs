// Every screen on a small phone, in each language: nothing sticks out, and axe finds nothing.

import { openClubs } from "./clubs.mjs";
import {
  expect,
  expectAccessible,
  expectLoaded,
  linkTo,
  NO_CELL,
  NO_TILE,
  PHONE,
  site,
  WIN_IN_THREE,
} from "./fixtures.mjs";
import { test } from "./live.mjs";
import { USED_DEVICE as device, restore, screensOf } from "./used-site.mjs";

const SCREENS = Object.values(screensOf(device)).flat();

/** These look different while nothing is stored. */
const EMPTY_SCREENS = [
  "puzzles",
  "more",
  "history",
  "studies",
  "coach",
  "coach&show=puzzles&id=new",
  "tournaments",
  "tournaments&show=new",
].map((name) => `./#page=${name}`);

/** Addresses, each with the cells and buttons that bring out its longest words. */
const STATUS_CASES = [
  ["./#opponent=human&side=lot", "b2", "b3", "b3", "b2", "d4", "hint", "hint", "analysis"],
  ["./#opponent=6&side=second", "reply", "hint", "hint"],
  [linkTo("b1 a1 a2 a3 b3 b4 c4", "&opponent=2"), "d4", "hint"],
  [linkTo(NO_TILE, "&opponent=2&side=first"), "a1"],
  [linkTo(NO_CELL, "&opponent=2&side=second"), "a1", "review", "previous", "toStart"],
  [linkTo(NO_CELL), "a1"],
  [linkTo(WIN_IN_THREE, "&mode=puzzle"), "c4", "reply", "takeBack", "b4", "reply"],
  [linkTo("b2 b3", "&match=a"), "d3", "a1"],
  [linkTo(NO_TILE, "&match=b")],
  ["./#rules=faisca&opponent=human&side=lot"],
  ["./#puzzle=f-373"],
  ...[1, 2, 3, 4, 5, 6, 7].map((step) => [`./#page=learn&step=${step}`]),
];

test.use(PHONE);

/** A table may be wider than the screen, and scrolls. */
const clipped = (page) =>
  page
    .locator(
      "button:visible, a:visible, .pill:visible, [role=status] :visible:not(.spoken), .hand:visible, .owner:visible, .brand span",
    )
    .evaluateAll((nodes) =>
      nodes
        .filter(
          (node) =>
            node.scrollWidth > node.clientWidth + 1 ||
            (node.getBoundingClientRect().right > 360 && !node.closest(".data-table")),
        )
        .map((node) => node.textContent),
    );

/** The words of controls that a line break cuts in two. */
const brokenWords = (page) =>
  page.locator("button:visible, a:visible, .pill:visible").evaluateAll((controls) => {
    const [range, broken] = [new Range(), []];
    for (const control of controls) {
      const texts = document.createTreeWalker(control, NodeFilter.SHOW_TEXT);
      while (texts.nextNode()) {
        if (texts.currentNode.parentElement.closest(".spoken")) continue;
        for (const { 0: word, index } of texts.currentNode.data.matchAll(/\p{L}+/gu)) {
          range.setStart(texts.currentNode, index);
          range.setEnd(texts.currentNode, index + word.length);
          if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) broken.push(word);
        }
      }
    }
    return broken;
  });

/** The choices that are wider than their closed list. */
const clippedChoices = (page) =>
  page.locator("select:visible").evaluateAll((lists) =>
    lists.flatMap((list) => {
      const { fontSize, fontFamily, paddingLeft, paddingRight } = getComputedStyle(list);
      const width = list.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
      const context = document.createElement("canvas").getContext("2d");
      context.font = `${fontSize} ${fontFamily}`;
      return [...list.options]
        .map(({ text }) => text)
        .filter((text) => context.measureText(text).width > width + 1);
    }),
  );

test("the button that sends a move is whole on the first screen", async ({ page }) => {
  const board = await site(page, linkTo("b2 b3"));
  await board.click("d3");
  const { y, height } = await board.button("Send your move").boundingBox();
  expect(y + height + (await page.evaluate(() => scrollY))).toBeLessThanOrEqual(640);
});

test("the builder's modes stand in even rows", async ({ page }) => {
  await openClubs(page, "&lang=es");
  const modes = page.getByRole("group", { name: "Qué mostrar" }).getByRole("radio");
  const tops = await modes.evaluateAll((all) => all.map((mode) => mode.getBoundingClientRect().top));
  expect([...new Set(tops)].map((top) => tops.filter((other) => other === top).length)).toEqual([3, 2]);
});

test("the builder's moves field stays put as the first tile is typed", async ({ page }) => {
  await openClubs(page, "&lang=es");
  const moves = page.locator("#moves");
  const top = () => moves.evaluate((field) => field.getBoundingClientRect().top + scrollY);
  const before = await top();
  await moves.fill("b2 b3");
  await expect(page.getByLabel("El visitante juega").locator(":checked")).toHaveText("La ficha siguiente");
  expect(await top()).toBe(before);
});

for (const [locale, colorScheme] of [
  ["es", "light"],
  ["en", "dark"],
  ["pt", "dark"],
  ["fr", "light"],
]) {
  test.describe(`${locale}, ${colorScheme}`, () => {
    test.use({ locale, colorScheme });

    async function expectFit(page, screen) {
      await expectLoaded(page, screen);
      expect(await clipped(page), screen).toEqual([]);
      expect.soft(await brokenWords(page), screen).toEqual([]);
      expect(await clippedChoices(page), screen).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), screen).toBe(360);
      // What axe checks depends on the theme, and not on the language.
      if (locale === "es" || locale === "pt") await expectAccessible(page);
    }

    test("every screen fits and is accessible", { tag: "@long" }, async ({ page, context }) => {
      test.slow();
      await restore(context, device);
      for (const address of SCREENS) {
        await site(page, address);
        await expectFit(page, address);
      }
    });

    test("a class's weeks, its place on the server and a live round fit", { tag: "@long" }, async ({
      page,
      server,
    }) => {
      await site(page, `${server.address}#page=coach&show=class&id=class1`);
      await page.locator("textarea").fill("Maria Margarida Albuquerque\nRui");
      await page.locator("button.primary").click();
      await site(page, `${server.address}#page=coach&show=server&id=class1`);
      for (const after of [".arrivals", ".join-code"]) {
        await page.locator("button.primary").click();
        await expect(page.locator(after)).toBeAttached();
        await expectFit(page, after);
      }
      await site(page, `${server.address}#page=coach&show=weeks&id=class1`);
      await page.locator("[type=date]").fill(new Date(Date.now() + 4e9).toISOString().slice(0, 10));
      await page.locator("button.primary").click();
      await page.locator("[open] button.primary").click();
      await expectFit(page, "weeks");
      for (const step of [
        ".view-tabs a",
        ".season thead a",
        ".view-tabs a:nth-child(2)",
        ".view-tabs a",
        "[value=tasks]",
      ]) {
        await page.locator(step).first().click();
        await expectFit(page, step);
      }
      await site(page, `${server.address}#page=tournaments&show=new`);
      for (const step of [
        ".pills > button",
        "button.primary",
        ".round > button",
        "dialog .primary",
        ".live-boards .pills > button",
      ]) {
        await page.locator(step).first().click();
        await expectFit(page, step);
      }
    });

    test("every screen of a new device fits and is accessible", { tag: "@long" }, async ({ page }) => {
      for (const address of [...EMPTY_SCREENS, "./#rules=faisca&side=first"]) {
        await site(page, address);
        await expectFit(page, address);
      }
    });

    test("every screen of a live game fits and is accessible", { tag: "@long" }, async ({ page, server }) => {
      const open = async (address, shown) => {
        await site(page, server.address + address);
        await expectShown(shown);
      };
      const expectShown = async (selector) => {
        await expect(page.locator(selector).first()).toBeVisible();
        await expectFit(page, selector);
      };
      const options = {
        rules: "faisca",
        side: "first",
        clock: { seconds: 600 },
        name: "Maria Margarida Albuquerque",
      };
      const { code, token } = (await server.call("", options)).body;
      await open("#page=live", "main .primary");
      await page.locator("main .primary").click();
      await expectShown(".game-code");
      await open(`#live=${code}`, "main .primary");
      await page.locator("main .primary").click();
      await expectShown("[data-cell]");
      await server.seated(code, [token]).play("b2", "b3");
      await server.call(`/${code}/resign`, {}, { token });
      await expectShown("[data-action=review]");
    });

    test("no status is long enough to move the board", async ({ page }) => {
      const heights = new Map();
      for (const [address, ...steps] of STATUS_CASES) {
        const board = await (await site(page, address)).ready();
        for (const step of ["", ...steps]) {
          if (step === "reply") await expect(board.element.locator(".inviting").first()).toBeAttached();
          else if (step) await board.element.locator(`[data-cell=${step}], [data-action=${step}]`).tap();
          await expect(board.status.locator(".detail")).not.toContainText("…");
          heights.set(
            await board.status.innerText(),
            (await board.element.locator(".header").boundingBox()).height,
          );
        }
      }
      expect([...heights].filter(([, height]) => height !== 80)).toEqual([]);
    });
  });
}
