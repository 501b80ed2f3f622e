import { embed, expect, expectAccessible, heard, NO_TILE, test } from "./fixtures.mjs";

test("a replay steps, jumps and lists its moves", async ({ page }) => {
  const board = await embed(page, `mode="replay" moves="${NO_TILE}"`);
  await expect(board.status).toContainText("Player 1 wins!");
  await expectAccessible(page);
  await board.press("First position");
  await board.holds("classic:");
  await board.press("Next tile");
  await expect(board.status).toContainText("Tile 1 of 11");
  await board.press(/^4 a1/);
  await board.holds("classic: d2 d1 c1 a1 a3");
  await page.keyboard.press("ArrowLeft");
  await expect(board.button(/^3 c1/)).toHaveAttribute("aria-current", "step");
  await page.getByRole("slider").press("ArrowLeft");
  await board.holds("classic: d2 d1 c1");
  await board.click("c2");
  await expect(board.status).toContainText("Use the buttons");
  await board.press("Last position");
  await board.holds(NO_TILE);
  expect([await heard(page, "move"), await heard(page, "end"), page.workers()]).toEqual([[], [], []]);
});

test("autoplay starts over, pauses, and stops at the end", async ({ page }) => {
  const board = await embed(page, 'mode="replay" moves="b2 b3 d3"');
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await board.press("Play through");
  await board.holds("classic:");
  await page.clock.runFor(1200);
  await board.press("Pause");
  await page.clock.runFor(5000);
  await board.holds("classic: b2 b3");
  await board.press("Play through");
  await page.clock.runFor(5000);
  await board.holds("classic: b2 b3 d3");
  await expect(board.button("Play through")).toBeVisible();
});

test("a diagram is one described image, with nothing to operate", async ({ page }) => {
  const board = await embed(page, 'mode="diagram" moves="b2 b3"');
  await expect(board.element.locator("[role]:visible")).toHaveCount(1);
  await expect(board.element.getByRole("img")).toHaveAccessibleName(
    /b2, tile 1, Player 1, 1 line up, points at b3\. b3, the next tile goes here/,
  );
  await expect(board.element.locator("button, [tabindex='0'], [role=grid], [role=status]")).toHaveCount(0);
  await expectAccessible(page);
  await board.set({ mode: "play" });
  await board.click("d3");
  await expect(board.status).toContainText("The computer played");
});
