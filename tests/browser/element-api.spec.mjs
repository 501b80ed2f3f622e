// What a page's script can read, set and hear beyond moves: the position, the tile shown, and hints.
import { embed, expect, heard, NO_TILE, SCRIPT, test, visit, WIN_IN_THREE } from "./fixtures.mjs";

const REPLAY = 'mode="replay" moves="b2 b3 d3 d4"';

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    window.records = [];
    addEventListener("sinapsis-record", ({ detail }) => records.push(detail.record));
  }),
);

/** The records announced since the last call. */
const announced = (page) => page.evaluate(() => records.splice(0));
const setRecord = (board, record) =>
  board.element.evaluate((element, text) => {
    element.record = text;
  }, record);
const seek = (board, tile) => board.element.evaluate((element, to) => element.seek(to), tile);

test("sinapsis-record follows a move, an undo, a new record and a reset", async ({ page }) => {
  const board = await embed(page, 'opponent="human" moves="b2 b3"');
  await board.click("d3");
  await board.press("Undo");
  await setRecord(board, "a1 a2");
  await board.element.evaluate((element) => element.reset());
  expect(await announced(page)).toEqual([
    "classic: b2 b3 d3",
    "classic: b2 b3",
    "classic: a1 a2",
    "classic: b2 b3",
  ]);
});

test("sinapsis-record follows the steps of a replay", async ({ page }) => {
  const board = await embed(page, REPLAY);
  await board.press("Previous tile");
  await board.press("First position");
  await seek(board, 0);
  await seek(board, 1);
  expect(await announced(page)).toEqual(["classic: b2 b3 d3", "classic:", "classic: b2 b3"]);
});

test("sinapsis-record is not fired while the position stays", async ({ page }) => {
  const board = await embed(page, 'opponent="human" moves="b2 b3"');
  await board.click("c4");
  for (const name of ["Hint", "How to play", "Close"]) await board.press(name);
  await board.set({ theme: "dark", hide: "targets" });
  await board.element.evaluate((element) => element.reset());
  expect(await announced(page)).toEqual([]);
});

test("setting the record that is shown, in any spelling, keeps the seat and the computer's turn", async ({
  page,
}) => {
  const board = await embed(page, "");
  await setRecord(board, "b2 b3");
  const seat = await board.seat();
  const after = await board.element.evaluate((element) => {
    element.play("d3");
    records.length = 0;
    element.record = "B2-B3, b3-d3";
    return [element.seat, element.record, records.length];
  });
  expect(after).toEqual([seat, "classic: b2 b3 d3", 0]);
  await expect(board.status).toContainText("The computer played");
});

test("a page that writes each announced record back keeps its whole replay", async ({ page }) => {
  const board = await embed(page, REPLAY);
  await board.element.evaluate((element) =>
    element.addEventListener("sinapsis-record", ({ detail }) => Object.assign(element, detail)),
  );
  await board.press("First position");
  await board.press("Last position");
  expect(await announced(page)).toEqual(["classic:", "classic: b2 b3 d3 d4"]);
});

for (const empty of [null, undefined]) {
  test(`a record of ${empty} resets`, async ({ page }) => {
    const board = await embed(page, 'opponent="human" moves="b2 b3"');
    await board.click("d3");
    await setRecord(board, empty);
    expect(await board.record()).toBe("classic: b2 b3");
  });
}

test("tile opens a replay, stops at the end, and can be changed or removed", async ({ page }) => {
  const board = await embed(page, `${REPLAY} tile="0"`);
  const shown = [await board.record()];
  for (const tile of ["2", "99", "1", null]) {
    await board.set({ tile });
    shown.push(await board.record());
  }
  const end = "classic: b2 b3 d3 d4";
  expect(shown).toEqual(["classic:", "classic: b2 b3 d3", end, "classic: b2 b3", end]);
  expect(await (await embed(page, `${REPLAY} tile="99"`)).record()).toBe(end);
});

test("seek stops at the end, and refuses what is no tile", async ({ page }) => {
  const board = await embed(page, `${REPLAY} tile="0"`);
  await seek(board, 99);
  const codes = await board.element.evaluate((element) =>
    [-1, 1.5, Number.NaN, "1"].map((tile) => {
      try {
        return element.seek(tile);
      } catch ({ code }) {
        return code;
      }
    }),
  );
  expect(codes).toEqual(Array(4).fill("bad-option"));
  expect(await board.record()).toBe("classic: b2 b3 d3 d4");
});

test("seek before ready waits, also for a record that is set early", async ({ page }) => {
  const early = `const board = document.querySelector("sinapsis-game"); board.record = "${NO_TILE}"; board.seek(2);`;
  const board = await visit(
    page,
    `${SCRIPT}<sinapsis-game ${REPLAY}></sinapsis-game><script>${early}</script>`,
  );
  await board.element.evaluate((element) => element.ready);
  expect(await board.record()).toBe("classic: d2 d1 c1");
});

test("sinapsis-solved counts the hints", async ({ page }) => {
  const board = await embed(page, `mode="puzzle" moves="${WIN_IN_THREE}"`);
  await board.followHints();
  expect(await heard(page, "solved")).toMatchObject([{ mistakes: 0, hints: 6 }]);
});

test("a watched solution counts as one hint", async ({ page }) => {
  const board = await embed(page, `mode="puzzle" moves="${WIN_IN_THREE}"`);
  await board.press(/solution/i);
  await expect.poll(() => page.evaluate(() => records.length)).toBe(3);
  const [first, , last] = (await announced(page)).map((record) => record.slice(-2));
  await board.element.locator("[data-action=restart]").click();
  await board.click(first);
  await expect(board.status).toContainText("Good move");
  await board.click(last);
  expect(await heard(page, "solved")).toMatchObject([{ mistakes: 0, hints: 1 }]);
});

test("the hint for the first tile is played by tapping its cell and then its target", async ({ page }) => {
  const board = await embed(page, 'opponent="human" side="first"');
  await board.press("Hint");
  await expect(board.status).toContainText("You can win");
  await board.press("Hint");
  await board.press("Hint");
  const [[from], [to]] = [await board.labelled(/goes here/), await board.labelled(/suggested/)];
  await board.click(from, to);
  expect(await board.record()).toBe(`classic: ${from} ${to}`);
});
