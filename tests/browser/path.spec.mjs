// A player's path: the characters, the card at the end of a game, the ratings, and the next day.
import { Engine, Game } from "../../lib/engine.js";
import { expect, expectAccessible, PHONE, site, test } from "./fixtures.mjs";

test.use(PHONE);

const engine = new Engine();

/** As the first player of classic, with best play. */
async function win(board) {
  for (;;) {
    await expect(board.status).toContainText(/Your turn|You win/);
    const before = await board.record();
    const game = Game.parse(before);
    if (game.state().end) return;
    const { from, to } = engine.chooseMove(game, { seed: 1 });
    await board.click(...(before.endsWith(":") ? [from, to] : [to]));
    await expect.poll(board.record).not.toBe(before);
  }
}

const fitsWindow = (page) => page.evaluate(() => document.documentElement.scrollHeight <= innerHeight);

test("a win shows the rating's change beside the whole board, and leads up the ladder @long", async ({
  page,
}) => {
  await page.clock.setSystemTime("2027-02-28T10:00");
  const board = await (await site(page, "./#opponent=2&side=first")).ready();
  await expect(page.getByRole("link", { name: /five minutes/ })).toHaveCount(0);
  await win(board);
  const card = page.getByRole("region", { name: "Result" });
  await expect(card).toContainText("You caught me!");
  await expect(card.getByRole("link", { name: /Rating/ })).toHaveText(/^Rating \d{3} \+\d+$/);
  const [grid, box] = [await board.element.getByRole("grid").boundingBox(), await card.boundingBox()];
  expect([grid.y + grid.height <= box.y, await fitsWindow(page)]).toEqual([true, true]);
  await expectAccessible(page);
  await page.reload();
  await card.getByRole("button", { name: "Next opponent: Mouse" }).dblclick();
  await expect(board.button("Settings: Level 2.3")).toBeVisible();
  await page.getByRole("link", { name: /Mouse.*stay by the wall/ }).click();
  await expect(page.getByRole("region", { name: "Your next opponent" })).toContainText("Mouse");
  await expect(page.getByRole("button", { name: /Rabbit.*Won 1 · Lost 0 Beaten/ })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("link", { name: /Your rating/ }).click();
  await expect(page.getByRole("img", { name: /^From 500 on/ })).toBeVisible();
  await expectAccessible(page);

  await page.clock.setSystemTime("2027-03-01T10:00");
  await site(page, "./#");
  await expect(page.getByRole("img", { name: "Streak: 0 days" })).toBeVisible();
  expect(await fitsWindow(page)).toBe(true);
  await page.getByRole("link", { name: /Solve today’s puzzle/ }).click();
  await board.followHints();
  await site(page, "./#");
  // The Mouse is already on the board.
  await expect(page.getByRole("link", { name: /Streak: 1 day.*Solve a few puzzles/ })).toBeVisible();
  await site(page, "./#opponent=1");
  await expect(page.getByRole("link", { name: /Streak: 1 day.*Next opponent: Mouse/ })).toBeVisible();
});

test("any character can be chosen, on their page or in the settings, and a game in progress is kept", async ({
  page,
}) => {
  const board = await (await site(page, "./#side=first")).ready();
  await site(page, "./#page=ladder");
  await page.getByRole("button", { name: /^Dragon/ }).click();
  await board.click("b2", "b3");
  await expect(board.status).toContainText("Your turn");
  await expect.poll(board.record).toMatch(/^classic: b2 b3 ..$/);
  const record = await board.record();
  await page.goBack();
  await page.getByRole("button", { name: /^Dragon/ }).click();
  await board.holds(record);
  await board.press("Settings: Level 5.8");
  await page.getByRole("radio", { name: /Level 3.5: Giraffe/ }).check();
  await board.press("Done");
  await expect(page.getByRole("link", { name: /^Giraffe/ })).toBeVisible();
});
