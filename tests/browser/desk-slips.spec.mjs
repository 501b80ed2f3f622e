// What goes wrong in a hurry: a double tap, a wrong name, no time for the last round.
import { readFile } from "node:fs/promises";
import { readSheet } from "read-excel-file/node";
import { begin, enterResults, tab } from "./desk.mjs";
import { expect, PHONE, site, test } from "./fixtures.mjs";

test.use(PHONE);

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

test("a double tap pairs one round, a tournament ends early, and its standings go out as a workbook", async ({
  page,
}) => {
  await begin(page, ["=1+1", "Bea", "Cid", "Dan", "Eva", "Fil", "Gil", "Hal"]);
  await enterResults(page);
  const pair = page.getByRole("button", { name: "Pair round 2" });
  await pair.scrollIntoViewIfNeeded();
  const { x, y } = await pair.boundingBox();
  await page.evaluate(() =>
    Object.defineProperty(Event.prototype, "timeStamp", { get: () => 0, configurable: true }),
  );
  for (let taps = 0; taps < 2; taps++) await page.touchscreen.tap(x + 60, y + 20);
  await expect(page.getByRole("heading", { name: "Round 2" })).toBeVisible();
  await expect(page.locator(".tables > [data-open]")).toHaveCount(4);
  await page.reload();
  await expect(page.locator(".tables > [data-open]")).toHaveCount(4);
  await enterResults(page);
  await press(page, "End the tournament now");
  await expect(page.getByRole("button", { name: "Reopen the tournament" })).toBeVisible();
  await tab(page, "Standings");
  const saving = page.waitForEvent("download");
  await press(page, "Export to Excel");
  const rows = await readSheet(await readFile(await (await saving).path()));
  expect([rows.length, rows.find((row) => row[1] === "=1+1")[2]]).toEqual([9, 2]);
});

test("the cross table of a round robin of seven adds up, and a wrong name can be removed", async ({
  page,
}) => {
  await begin(page, [..."ABCDEFG", "Wrong"], ["Round robin"]);
  await tab(page, "Players");
  await page.getByRole("button", { name: /Change the name.*Wrong/ }).click();
  await press(page, "Remove from the tournament");
  await expect(page.getByText("7 of 7 present")).toBeVisible();
  await tab(page, "Rounds");
  await enterResults(page);
  await tab(page, "Standings");
  const sums = await page.locator(".cross tbody tr").evaluateAll((rows) =>
    rows.map(
      (row) =>
        row.querySelector(".total").textContent -
        ([...row.querySelectorAll("td b")]
          .map((mark) => mark.textContent)
          .join("")
          .match(/[1+]/g)?.length ?? 0),
    ),
  );
  expect(sums).toEqual(Array(7).fill(0));
});

test("the second tap of a double tap plays no move in the puzzle that the first one opened", async ({
  page,
}) => {
  const board = await site(page, "./#puzzle=daily");
  const [record, [target]] = [await (await board.ready()).record(), await board.targets()];
  const { x, y, width, height } = await board.cell(target).boundingBox();
  const spot = [x + width / 2, y + height / 2];
  await site(page, "./#page=puzzles");
  // Wherever today's puzzle has a move, the link that opens it is under the finger.
  await page
    .locator("a.daily")
    .first()
    .evaluate((link) => Object.assign(link.style, { position: "fixed", inset: 0, zIndex: 9 }));
  await page.evaluate(() => {
    // However long the test takes between its taps.
    Object.defineProperty(Event.prototype, "timeStamp", { get: () => window.now ?? 0 });
  });
  await page.touchscreen.tap(...spot);
  await board.ready();
  await page.touchscreen.tap(...spot);
  expect(await board.record()).toBe(record);
  await page.evaluate(() => Object.assign(window, { now: 1000 }));
  await page.touchscreen.tap(...spot);
  await expect.poll(board.record).not.toBe(record);
});
