// The puzzle stream and the sprint, on a phone.
import { Engine, Game } from "sinapsis/engine";
import { expect, expectAccessible, linkTo, PHONE, site, test } from "./fixtures.mjs";

test.use(PHONE);

/** Plays a move that wins, or one that does not. */
async function play(board, wins = true) {
  await expect(board.status).toContainText("Find the win");
  const moves = new Engine().analyse(Game.parse(await board.record()));
  await board.click(moves.find(({ result }) => (result === "win") === wins).to);
}

test("a beginner's stream starts with a win in one, and shows the rating's change beside the board", async ({
  page,
}) => {
  const board = await site(page, "./#page=puzzles");
  const [card, result] = [
    page.getByRole("link", { name: /Puzzles for you/ }),
    page.locator(".puzzle-result"),
  ];
  await card.click();
  await expect(board.status).toContainText("with this very tile");
  const first = page.url();
  await play(board);
  await expect(result).toHaveText(/^Rating \d+ \+\d+ Next: a win with 1 tile\.$/);
  for (const part of [result, board.cell("a4"), board.button("Next puzzle")])
    await expect(part).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await board.button("Next puzzle").dblclick();
  await expect(page).toHaveURL(/id=c-w-2$/);
  await play(board, false);
  await expect(board.status).toContainText("loses");
  await page.reload();
  await board.followHints();
  await expect(result).toHaveText(/−\d+ This one comes back in two days\.$/);
  await page.goBack();
  await expect(page).toHaveURL(first);
  await expect(page.locator(".under")).toContainText("Solved");
  await page.goBack();
  await expect(card).toContainText("Solved so far: 2.");
});

test("a sprint counts through a reload, ends on time, and keeps its best", async ({ page }) => {
  await page.clock.setFixedTime("2027-03-01T10:00:00");
  const board = await site(page, "./#page=puzzles&practice=sprint");
  await page.getByRole("button", { name: "Start the clock" }).click();
  await play(board);
  await expect(page.getByRole("img", { name: "1 puzzle solved" })).toBeVisible();
  await play(board, false);
  await expect(page.getByRole("img", { name: "Misses: 1 of 3" })).toBeInViewport({ ratio: 1 });
  await page.clock.setFixedTime("2027-03-01T10:01:00");
  await page.reload();
  await expect(page.getByRole("timer")).toHaveText("2:00");
  await page.clock.setFixedTime("2027-03-01T10:01:30");
  await expect(page.getByRole("timer")).toHaveText("1:30");
  await expectAccessible(page);
  await play(board);
  await page.clock.setFixedTime("2027-03-01T10:03:00");
  await expect(page.locator("main")).toContainText(/2 puzzles solved.*A new best!/);
  await expect(page.getByRole("link", { name: /You missed this one/ })).toHaveCount(1);
  await expectAccessible(page);
  await site(page, "./#page=puzzles");
  await expect(page.getByRole("link", { name: /Sprint/ })).toContainText("Your best: 2");
});

test("a review with no win to be seen leads to its chapter, and Back returns to it", async ({ page }) => {
  const record = "faisca: b1 b4 b5 d5 d4 a4 a5 a2 a1 a3 d3 c3 b3 b2 d2 d1 f1 f4 f2 f5 f3 e3 e5 c5 c2 e2";
  const board = await site(page, linkTo(record, "&opponent=3&side=second"));
  await board.press("Review");
  await expect(board.status).toContainText("Spent too soon");
  for (const chip of await board.button(/key moment/).all()) await expect(chip).toBeInViewport({ ratio: 1 });
  await board.press("Learn this");
  await expect(page).toHaveURL(/page=learn&rules=faisca&chapter=last-tile$/);
  await page.goBack();
  await expect(board.status).toContainText("Spent too soon");
});

test("nothing that a review says is long enough to move the board", { tag: "@long" }, async ({ page }) => {
  const tooLong = [];
  for (const lang of ["en", "es", "pt", "fr"])
    for (const record of [
      "b4 d4 d3 c3 c2 c1 a1 a3 a2 d2 b2 b3 b1",
      "b4 d4 c4 c3 a3 d3 b3 b1 b2 c2 c1 d1 a1 a4 a2 d2",
      "d4 d2 d1 d3 b3 b1 c1 c3 c4 b4 a4 a3",
      "c4 c1 b1 b3 b2 b4 a4 a3 c3 d3 d4 d2 a2 c2",
      "c4 c1 c3 c2 d2 d1 b1 b2 b4 b3 d3 d4 a4 a2",
    ]) {
      const board = await (await site(page, linkTo(record, `&mode=replay&lang=${lang}`))).ready();
      await expect(board.element.locator(`[lang^=${lang}]`)).toBeAttached();
      await board.element.locator("[data-action=review]").click();
      await expect(board.element.locator(".strip i:not([data-player])")).toHaveCount(0);
      await expect(board.element.locator("[data-lead]")).toBeVisible();
      for (const chip of await board.element.locator(".mistakes button").all()) {
        await chip.click();
        const { height } = await board.element.locator(".header").boundingBox();
        if (height > 80) tooLong.push(await board.status.innerText());
      }
    }
  expect(tooLong).toEqual([]);
});
