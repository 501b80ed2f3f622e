// What only a browser shows of "Why?" and of a study's notes.
import {
  Board,
  embed,
  expect,
  expectAccessible,
  linkTo,
  PHONE,
  THROWN,
  test,
  WIN_IN_THREE,
} from "./fixtures.mjs";

const STUDY = `[Event "<i>Final</i>"] [First "<b>Inês</b>"] [Second "Rui"]
classic: b2 b3 d3! {<img src=x> The threat. [%cal Gd3d1] [%csl Ra1]} (a3? {Too slow.} a1) d1`;

test.describe("on a phone", () => {
  test.use(PHONE);

  test("Why has an address, fits the screen and keeps the board still", async ({ page }) => {
    await page.goto(linkTo(THROWN, "&mode=replay"));
    const board = await new Board(page).ready();
    await board.press("Review");
    await expect(board.status).toContainText("A missed win");
    await board.press("Why?");
    await expect(board.status).toContainText("Why e3⁠–⁠e4 loses");
    await page.reload();
    await expect(board.status).toContainText("Try it on the board");
    await expect(board.cell("d2")).toHaveAccessibleName(/the only move/);
    await expect(board.button("Back")).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
    const box = await board.cell("a1").boundingBox();
    await board.click("d2");
    await expect(board.status).toContainText("Every defence fails");
    expect(await board.cell("a1").boundingBox()).toEqual(box);
    await page.goBack();
    await expect(board.status).toContainText("Tile 23 of 26");
  });
});

test("the buttons after a wrong move fit the smallest phone in every language", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto(linkTo(WIN_IN_THREE, "&mode=puzzle"));
  const board = await new Board(page).ready();
  await board.click("c4");
  await expect(board.button("Why?")).toBeVisible();
  for (const lang of ["es", "pt", "fr"]) {
    await page.goto(linkTo(WIN_IN_THREE, `&mode=puzzle&lang=${lang}`));
    await expect(board.element.locator(`[lang^=${lang}]`)).toBeAttached();
    await board.click("c4");
    await expect(board.element.locator("[data-action=takeBack]")).toBeVisible();
    await expect(board.element.locator("[data-action=restart]")).toBeInViewport({ ratio: 1 });
  }
});

test("a study's words stay text, its arrows are drawn and spoken, and keys reach its variations", async ({
  page,
}) => {
  const board = await embed(page, `mode="replay" tile="2" moves='${STUDY}'`);
  await expect(board.element.locator("[part=heading]")).toHaveText("<i>Final</i> <b>Inês</b> Rui");
  await expect(board.element.getByRole("note")).toHaveText("<img src=x> The threat.");
  await expect(board.status).toContainText("Arrow in green from d3 to d1. Circle in red on a1.");
  await expect.poll(() => board.colourAt("d2", 0.41, 0.1)).toBe("47,154,85");
  await expectAccessible(page);
  await board.button(/^2 b3.*d3!/).press("ArrowDown");
  await board.holds("classic: b2 b3 a3");
  await expect(board.element.getByRole("note")).toHaveText("Too slow.");
  await board.set({ mode: "diagram" });
  await expect(board.element.getByRole("img")).toHaveAccessibleName(/Arrow in green .* The threat\.$/);
  await expect(board.element.locator("[part=comment]")).toBeVisible();
});
