// The game fits each screen, from a small phone to a projector.
import { openClubs } from "./clubs.mjs";
import {
  Board,
  embed,
  expect,
  expectAccessible,
  linkTo,
  NO_TILE,
  site,
  THROWN,
  test,
  visit,
} from "./fixtures.mjs";

test.use({ reducedMotion: "reduce", locale: "fr" });

const match = (rules) => `./#rules=${rules}&side=first&opponent=2`;
const GAMES = [
  ...["faisca", "classic", "3x6-each-4-4-4", "6x3-shared-6-6-6"].map(match),
  linkTo(NO_TILE, "&opponent=2&side=second"),
  linkTo("faisca: f3 c3"),
  "./#puzzle=f-373",
  "./#page=puzzles&practice=next",
  "./#page=learn&step=3",
];

const onScreen = (width, height) => ({
  viewport: { width, height },
  hasTouch: Math.min(width, height) < 500,
});
const action = (board, name) => board.element.locator(`[data-action=${name}]`);
const boxOf = (board, selector) => board.element.locator(selector).first().boundingBox();
const overflow = (pageOrFrame) =>
  pageOrFrame.evaluate(() => {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
    return [scrollWidth - clientWidth, scrollHeight - clientHeight];
  });

/** The board, the status, the hands and the main buttons that are cut off with the page scrolled to its top. */
const outOfView = (board) =>
  board.element
    .locator(":is([part=board], [role=status], .hand, .transport, .actions button):visible")
    .evaluateAll((nodes) =>
      nodes
        .filter((node) => {
          const { right, bottom } = node.getBoundingClientRect();
          const isClipped = node.matches("button, .hand") && node.scrollWidth > node.clientWidth + 1;
          return isClipped || right > innerWidth || bottom + scrollY > innerHeight + 0.5;
        })
        .map((node) => node.className || node.textContent),
    );

async function review(board) {
  await action(board, "review").click();
  await expect(board.element.locator(".findings")).toContainText("4 coups");
}

for (const [width, height, minCell] of [
  [320, 568, 44],
  [360, 640, 50],
  [375, 553, 44],
  [640, 360, 48],
  [667, 320, 44],
  [844, 340, 56],
  [1024, 768, 80],
  [1366, 768, (0.68 * 768) / 5],
  [1920, 1080, (0.7 * 1080) / 5],
]) {
  test.describe(`the site at ${width}×${height}`, () => {
    test.use(onScreen(width, height));

    test("games, puzzles and lessons need no scrolling, and Faísca's cells are large", async ({ page }) => {
      for (const address of GAMES) {
        const board = await (await site(page, address)).ready();
        await expect.poll(() => overflow(page), address).toEqual([0, 0]);
        expect(await outOfView(board), address).toEqual([]);
        if (address === match("faisca"))
          expect((await boxOf(board, "[role=grid]")).height / 5).toBeGreaterThanOrEqual(minCell);
      }
    });

    test("a review keeps its main buttons in view, and its board still", async ({ page }) => {
      const board = await (await site(page, linkTo(THROWN, "&mode=replay"))).ready();
      const before = await boxOf(board, "[part=board]");
      await review(board);
      expect(await outOfView(board)).toEqual([]);
      await board.element.locator(".findings button").first().click();
      await expect(action(board, "showWhy")).toBeVisible();
      expect(await outOfView(board)).toEqual([]);
      await page.evaluate(() => scrollTo(0, 0));
      expect(await boxOf(board, "[part=board]")).toEqual(before);
      if (width > 1000) expect(await overflow(page)).toEqual([0, 0]);
      await expectAccessible(page);
    });
  });
}

for (const [width, height] of [
  [568, 260],
  [640, 280],
  [780, 280],
]) {
  test.describe(`a phone on its side with the browser's bars showing, at ${width}×${height}`, () => {
    test.use(onScreen(width, height));

    test("shows the whole board, the hands and the buttons of games, puzzles and lessons", async ({
      page,
    }) => {
      for (const address of GAMES)
        expect(await outOfView(await (await site(page, address)).ready()), address).toEqual([]);
    });

    test("shows the whole board beside a long text", async ({ page }) => {
      const board = await (await site(page, "./#page=learn&rules=faisca&chapter=fighting-on&step=1")).ready();
      await expect(board.element.locator("[part=board]")).toBeInViewport({ ratio: 1 });
    });
  });
}

test.describe("a classic review on the smallest phone", () => {
  test.use(onScreen(320, 568));

  for (const language of ["en", "es", "pt", "fr"]) {
    test(`keeps its main buttons in view in ${language}`, async ({ page }) => {
      const board = await (await site(page, linkTo(NO_TILE, `&mode=replay&lang=${language}`))).ready();
      await action(board, "review").click();
      await board.element.locator(".findings button").first().click();
      await expect(action(board, "showWhy")).toBeVisible();
      expect(await outOfView(board)).toEqual([]);
    });
  }
});

test("the text, the hands and the buttons grow with the board", async ({ page }) => {
  const board = await (await site(page, match("faisca"))).ready();
  const heightsAt = async (viewport) => {
    await page.setViewportSize(viewport);
    const parts = ["[role=grid]", "[role=status] strong", ".pile svg", ".actions span", ".actions button"];
    return Promise.all(parts.map(async (part) => (await boxOf(board, part)).height));
  };
  const small = await heightsAt({ width: 1366, height: 768 });
  const large = await heightsAt({ width: 1920, height: 1080 });
  for (const [i, height] of large.entries()) expect(height / small[i]).toBeGreaterThan(1.3);
});

test.describe("an embed on a phone on its side", () => {
  test.use(onScreen(844, 340));

  for (const attributes of ["", 'rules="faisca"', 'mode="puzzle"', `mode="diagram" moves="${THROWN}"`]) {
    test(`is no taller than the screen and 480px wide: <${attributes.slice(0, 14)}>`, async ({ page }) => {
      const board = await embed(page, attributes, { lang: "fr" });
      const card = await boxOf(board, "[part=card]");
      expect(card.width).toBe(480);
      expect(card.height).toBeLessThanOrEqual(340);
      expect((await boxOf(board, "[part=board]")).height).toBeGreaterThan(240);
      await expectAccessible(page);
    });
  }

  for (const width of [300, 800]) {
    test(`keeps a greatest width of ${width}px, and its whole board in view`, async ({ page }) => {
      const board = await embed(page, `style="--sinapsis-max-width: ${width}px"`);
      expect((await boxOf(board, "[part=card]")).width).toBe(width);
      expect((await boxOf(board, "[part=board]")).height).toBeLessThanOrEqual(340);
    });
  }

  test("gets an iframe from the builder that holds the board at its full size", async ({ page }) => {
    await openClubs(page, "&lang=en", "frame");
    const code = page.getByRole("textbox", { name: "The iframe" });
    await expect(code).toHaveValue(/height="\d{3}"/);
    await visit(page, await code.inputValue());
    const board = await new Board(page.frameLocator("iframe")).ready();
    expect((await boxOf(board, "[part=board]")).width).toBeCloseTo(451.2, 0);
    expect(await overflow(page.frames()[1])).toEqual([0, 0]);
  });
});

for (const query of ["rules=faisca", "rules=classic", "rules=6x3-shared-6-6-6&mode=diagram"]) {
  test(`an iframe as tall as its content keeps the whole board: ${query}`, async ({ page }) => {
    await visit(page, `<iframe title="Game" src="embed.html?${query}" width="480" height="2000"></iframe>`);
    const board = new Board(page.frameLocator("iframe"));
    await expect(board.element.locator("[part=board] svg")).toBeVisible();
    for (let round = 0; round < 4; round++) {
      const { height } = await board.element.boundingBox();
      await page
        .locator("iframe")
        .evaluate((frame, to) => frame.setAttribute("height", to), Math.ceil(height));
      expect((await boxOf(board, "[part=board]")).width).toBeCloseTo(451.2, 0);
    }
  });
}
