// Stepping through a replay or a review by key and by swipe.
import { embed, expect, NO_TILE, PHONE, SCRIPT, test, visit } from "./fixtures.mjs";
import { pointer } from "./pointers.mjs";

const REPLAY = `mode="replay" tile="4" moves="${NO_TILE}"`;
const tiles = async (board) => Math.max(0, (await board.record()).split(" ").length - 2);
const focusedCell = (board) =>
  board.element.evaluate(({ shadowRoot }) => shadowRoot.activeElement.dataset.cell);

async function tilesAfter(board, keys) {
  const seen = [];
  for (const key of keys) {
    await board.page.keyboard.press(key);
    seen.push(await tiles(board));
  }
  return seen;
}

for (const [place, focus] of Object.entries({
  "a cell": (board) => board.cell("b2").focus(),
  "the slider": (board) => board.element.getByRole("slider").focus(),
  "the move list": (board) => board.button(/^4 a1/).focus(),
  "a button": (board) => board.button("Next tile").focus(),
  "the status line, after a click": (board) => board.status.click(),
})) {
  test(`keys step once from ${place}`, async ({ page }) => {
    const board = await embed(page, REPLAY);
    await focus(board);
    const keys = [
      "ArrowRight",
      "ArrowLeft",
      "Home",
      "ArrowLeft",
      "ArrowRight",
      "End",
      "ArrowRight",
      "ArrowLeft",
    ];
    expect(await tilesAfter(board, keys)).toEqual([5, 4, 0, 0, 1, 11, 11, 10]);
  });
}

test("the focus in the move list follows the move that is shown", async ({ page }) => {
  const board = await embed(page, REPLAY);
  await board.button(/^4 a1/).press("End");
  await expect(board.button(/^11 a2/)).toBeFocused();
});

test("keys step in a review, but not in its game, with a modifier or under a sheet", async ({ page }) => {
  const board = await embed(page, `opponent="human" moves="${NO_TILE}"`);
  await board.cell("b2").focus();
  expect(await tilesAfter(board, ["ArrowLeft"])).toEqual([11]);
  await board.press("Review");
  expect(await tilesAfter(board, ["End", "ArrowLeft", "Control+ArrowLeft"])).toEqual([11, 10, 10]);
  await board.press("How to play");
  expect(await tilesAfter(board, ["ArrowLeft", "Home", "Escape", "ArrowLeft"])).toEqual([10, 10, 10, 9]);
});

test("in a replay, ↑ and ↓ reach every cell, and Shift moves along a row", async ({ page }) => {
  const board = await embed(page, REPLAY);
  const reached = new Set(["a4"]);
  await board.cell("a4").focus();
  for (let i = 0; i < 16; i++) {
    await page.keyboard.press("ArrowDown");
    reached.add(await focusedCell(board));
  }
  expect(reached.size).toBe(16);
  for (const [key, cell] of [
    ["Shift+ArrowLeft", "c1"],
    ["Shift+Home", "a1"],
    ["ArrowUp", "a2"],
    ["Control+End", "d1"],
  ]) {
    await page.keyboard.press(key);
    expect(await focusedCell(board)).toBe(cell);
  }
  expect(await tiles(board)).toBe(4);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a swipe across steps, and a swipe up scrolls", async ({ page }) => {
    const body = `${SCRIPT}<sinapsis-game ${REPLAY}></sinapsis-game><div style="height: 3000px"></div>`;
    const board = await (await visit(page, body)).ready();
    const finger = await pointer(board, "touch");
    await finger.drag("d2", "a2");
    expect(await tiles(board)).toBe(5);
    await finger.drag("a2", "c3");
    await finger.drag("a3", "b3");
    expect(await tiles(board)).toBe(3);
    await finger.drag("b1", "c4");
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    expect(await tiles(board)).toBe(3);
  });
});
