// Hints, analysis, review and puzzles, as the element gives them.
import { embed, expect, expectAccessible, heard, PHONE, THROWN, test, WIN_IN_THREE } from "./fixtures.mjs";

test("a hint comes in three steps", async ({ page }) => {
  const board = await embed(page, `moves="${WIN_IN_THREE}"`);
  for (const step of ["You can win in 3 tiles", "Use a tile with 1 line", /a4.–.b4 wins/]) {
    expect(await board.labelled(/suggested/)).toEqual([]);
    await board.press("Hint");
    await expect(board.status).toContainText(step);
  }
  expect(await board.labelled(/suggested/)).toEqual(["b4"]);
});

test("analysis marks every target with its result and length, and admits what it does not know", async ({
  page,
}) => {
  const board = await embed(page, 'moves="3x3-shared-4-4-0: a2 a1 c1 c2" opponent="human"');
  await board.press("Analysis");
  await expect(board.cell("b2")).toHaveAccessibleName(/wins in 3 tiles/);
  await expect(board.cell("c3")).toHaveAccessibleName(/loses in 4 tiles/);
  await expectAccessible(page);
  await board.set({ moves: "classic:" });
  await board.press("Analysis");
  await expect(board.status).toContainText(/Winning: \d+\. Losing: \d+\./);
  await board.set({ moves: "6x6-each-6-6-6: a1 a2" });
  await board.press("Analysis");
  expect(await board.labelled(/unknown/)).toEqual(await board.targets());
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a review finds the thrown win, proves the better move and lets it be tried", async ({ page }) => {
    const board = await embed(page, `mode="replay" moves="${THROWN}"`);
    const before = THROWN.slice(0, THROWN.indexOf(" e4"));
    await board.press("Review");
    await expect(board.element.locator(".findings").getByText(/moves threw a win away/)).toBeVisible();
    await expect(board.element.locator(".strip [data-player]")).toHaveCount(27);
    await board.press(/^23 .*key moment/);
    await expect(board.status).toContainText(/e3.–.e4, but there was a win in 3 tiles/);
    await expect(board.element.locator(".mistakes [aria-current]")).toHaveText(/^23 e3.–.e4\?$/);
    await expect(board.element.locator(".moves [aria-current]")).toHaveText(/^23 e3.–.e4\?$/);
    await expectAccessible(page);
    await board.press("Why?");
    await board.press("Better move");
    await expect(board.status).toContainText("Try it on the board");
    await board.click("e2");
    await expect(board.status).toContainText("Every defence fails");
    expect(await board.record()).toMatch(new RegExp(`^${before} e5 .. ..$`));
    await board.press("Back");
    await board.press("Try again");
    await board.holds(before);
    await board.followHints();
    await board.press("Back");
    await board.press("Last position");
    await board.holds(THROWN);
    expect(await page.evaluate(() => window.heard)).toEqual([{ event: "ready" }]);
  });
});

test("in a puzzle a losing move is answered, and can be taken back", async ({ page }) => {
  const board = await embed(page, `mode="puzzle" moves="${WIN_IN_THREE}"`);
  await expect(board.status).toContainText("You can win in 3 tiles");
  await expectAccessible(page);
  await board.click("c4");
  await expect(board.status).toContainText(/a4.–.c4 loses/);
  expect(await board.record()).toMatch(new RegExp(`^${WIN_IN_THREE} c4 ..$`));
  await board.press("Take it back");
  await board.holds(WIN_IN_THREE);
  await board.followHints();
  expect(await heard(page, "solved")).toMatchObject([{ record: await board.record(), mistakes: 1 }]);
});

for (const [attributes, code, message] of [
  ['moves="c4 c3"', "not-a-win", "cannot win this position"],
  ['puzzle="nothing"', "unknown-puzzle", "no such puzzle"],
]) {
  test(`a puzzle with ${attributes} says what is wrong`, async ({ page }) => {
    const board = await embed(page, `mode="puzzle" ${attributes}`);
    await expect(board.alert).toContainText(message);
    expect(await heard(page, "error")).toMatchObject([{ code }]);
  });
}

test("the daily puzzle goes by the local date", async ({ browser, baseURL }) => {
  const daily = async (timezoneId, time) => {
    const page = await browser.newPage({ timezoneId, baseURL });
    await page.clock.setFixedTime(time);
    const record = await (await embed(page, 'mode="puzzle" rules="faisca"')).record();
    await page.close();
    return record;
  };
  const madeira = await daily("Atlantic/Madeira", "2027-02-19T23:30:00Z");
  expect(madeira).toMatch(/^faisca: /);
  expect(await daily("Pacific/Auckland", "2027-02-18T11:30:00Z")).toBe(madeira);
  expect(await daily("Europe/Paris", "2027-02-19T23:30:00Z")).not.toBe(madeira);
});
