import { expect, heard, PHONE, SCRIPT, test, visit } from "./fixtures.mjs";
import { pointAt, pointer } from "./pointers.mjs";

test.use({ reducedMotion: "no-preference" });

const TALL = '<div style="height: 3000px"></div>';
const scrolled = (page) => page.evaluate(() => scrollY);
const dragged = (board) => board.element.locator(".dragged");
const drawing = (board) => dragged(board).innerHTML();

async function open(page, attributes, { style = "", below = TALL, headers } = {}) {
  const tag = `<sinapsis-game opponent="human" side="first" ${attributes}></sinapsis-game>`;
  return (await visit(page, `${SCRIPT}<div style="${style}">${tag}</div>${below}`, { headers })).ready();
}

async function expectTileOver(board, cell) {
  const [{ x, y, width, height }, centre] = [await dragged(board).boundingBox(), await pointAt(board, cell)];
  expect(Math.hypot(x + width / 2 - centre.x, y + height / 2 - centre.y)).toBeLessThan(2);
}

for (const kind of ["mouse", "pen", "touch"]) {
  test.describe(`by ${kind}`, () => {
    if (kind === "touch") test.use(PHONE);

    test("the tile follows, and is played where it is dropped", async ({ page }) => {
      const board = await open(page, 'moves="b3 b2"');
      const hand = await pointer(board, kind);
      await hand.press("b2");
      await hand.move("b4");
      await expectTileOver(board, "b4");
      await hand.release();
      await board.holds("classic: b3 b2 b4");
      await expect(dragged(board)).toHaveCount(0);
      await expect(board.status).toContainText("Player 2 played");
      expect(await scrolled(page)).toBe(0);
    });

    test("the first tile is dragged from any cell", async ({ page }) => {
      const board = await open(page, "");
      await (await pointer(board, kind)).drag("a2", "c2");
      await board.holds("classic: a2 c2");
    });

    test("a drop outside or on the origin cancels, and one on a wrong cell says why", async ({ page }) => {
      const board = await open(page, 'moves="b2 b3"');
      const hand = await pointer(board, kind);
      const before = await board.status.innerText();
      await hand.drag("b3", "d3", { x: 30, y: 20 });
      await hand.drag("b3", "d3", "b3");
      await expect(dragged(board)).toHaveCount(0);
      expect(await board.status.innerText()).toBe(before);
      await hand.drag("b3", "c4");
      await expect(board.status).toContainText(/c4.*b3|b3.*c4/);
      await hand.drag("d2", "d3");
      expect(await heard(page, "move")).toEqual([]);
    });
  });
}

test("the tile turns, and takes the lines of the target under it", async ({ page }) => {
  const board = await open(page, 'moves="b2 b3"');
  const hand = await pointer(board, "mouse");
  const drawings = new Set();
  await hand.press("b3");
  for (const cell of ["c3", "d3", "b4", "b2"]) {
    await hand.move(cell);
    drawings.add(await drawing(board));
  }
  expect(drawings.size).toBe(4);
});

test("hidden targets are not given away", async ({ page }) => {
  const board = await open(page, 'moves="c3 b3" hide="targets"');
  const hand = await pointer(board, "mouse");
  await hand.press("b3");
  await hand.move("c3");
  const overTakenCell = await drawing(board);
  await hand.move("d3");
  expect(await drawing(board)).toBe(overTakenCell);
  await hand.release();
  await board.holds("classic: c3 b3 d3");
});

test("Escape cancels, and neither it nor the release reaches the page or a cell", async ({ page }) => {
  const board = await open(page, 'moves="b2 b3"');
  await page.evaluate(() => {
    window.reached = [];
    for (const type of ["keydown", "click"]) addEventListener(type, () => reached.push(type));
  });
  const hand = await pointer(board, "mouse");
  await hand.press("b3");
  await hand.move("d3");
  await page.keyboard.press("Escape");
  await hand.move("c3");
  await expect(dragged(board)).toHaveCount(0);
  await hand.release();
  expect([await board.record(), await page.evaluate(() => reached)]).toEqual(["classic: b2 b3", []]);
  await board.click("d3");
  await board.holds("classic: b2 b3 d3");
});

test("a position that changes under a drag cancels it", async ({ page }) => {
  const board = await open(page, 'moves="b2 b3"');
  const hand = await pointer(board, "mouse");
  await hand.press("b3");
  await hand.move("d3");
  await board.element.evaluate((element) => element.play("c3"));
  await expect(dragged(board)).toHaveCount(0);
  await hand.release();
  expect(await board.record()).toBe("classic: b2 b3 c3");
});

test("an unsteady click on a target of the first tile plays it", async ({ page }) => {
  const board = await open(page, "");
  await board.click("b2");
  const { x, y } = await pointAt(board, "b3");
  await (await pointer(board, "mouse")).drag("b3", { x: x + 15, y });
  await board.holds("classic: b2 b3");
});

for (const style of ["width: 300px; transform: scale(1.4); transform-origin: 0 0", "zoom: 0.6"]) {
  test(`inside ${style}`, async ({ page }) => {
    const board = await open(page, 'moves="b2 b3"', { style });
    const hand = await pointer(board, "mouse");
    await hand.press("b3");
    await hand.move("d3");
    await expectTileOver(board, "d3");
    await hand.release();
    await board.holds("classic: b2 b3 d3");
  });
}

test("under a strict policy and reduced motion, the tile follows and lands at once", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const headers = { "Content-Security-Policy": "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'" };
  const board = await open(page, 'moves="b2 b3"', { headers });
  const hand = await pointer(board, "mouse");
  await hand.press("b3");
  await hand.move("d3");
  await expectTileOver(board, "d3");
  await hand.release();
  expect(await board.element.locator(".flier").count()).toBe(0);
  await board.holds("classic: b2 b3 d3");
});

test.describe("a finger on the empty board", () => {
  test.use(PHONE);

  test("scrolls the page with a plain swipe", async ({ page }) => {
    const board = await open(page, "");
    await (await pointer(board, "touch")).drag("b1", "b4");
    await expect.poll(() => scrolled(page)).toBeGreaterThan(100);
    expect(await board.labelled(/goes here/)).toEqual([]);
  });

  test("scrolls a box that holds the board", async ({ page }) => {
    const board = await open(page, "", { below: "", style: "height: 450px; overflow: auto" });
    await (await pointer(board, "touch")).drag("b1", "b3");
    await expect.poll(() => board.element.evaluate((node) => node.parentNode.scrollTop)).toBeGreaterThan(0);
  });

  test("drags from the chosen cell", async ({ page }) => {
    const board = await open(page, "");
    await board.cell("b1").tap();
    await (await pointer(board, "touch")).drag("b1", "b4");
    await board.holds("classic: b1 b4");
  });

  test("drags after a short hold", async ({ page }) => {
    const board = await open(page, "");
    const finger = await pointer(board, "touch");
    await finger.press("b1");
    finger.rest(0.3);
    await finger.move("b4");
    await finger.release();
    await board.holds("classic: b1 b4");
    expect(await scrolled(page)).toBe(0);
  });

  test("drags at once where the page cannot scroll", async ({ page }) => {
    const board = await open(page, "", { below: "", style: "width: 260px" });
    await (await pointer(board, "touch")).drag("b1", "b4");
    await board.holds("classic: b1 b4");
  });
});
