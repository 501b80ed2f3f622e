// The tournament desk, through its screens.
import { readFile } from "node:fs/promises";
import { Tournament } from "sinapsis/tournament";
import { begin, enterResults, namesOf, openProjector, standingsIn, tab, tableOf } from "./desk.mjs";
import { Board, expect, expectAccessible, NO_TILE, site, test } from "./fixtures.mjs";
import { refuseWrites } from "./stored.mjs";

async function saved(page, name) {
  const saving = page.waitForEvent("download");
  await page.getByRole("button", { name }).first().click();
  return readFile(await (await saving).path(), "utf8");
}

test("five Swiss rounds for 23 players, with a late arrival, a forfeit, a leaver and a corrected result", {
  tag: "@long",
}, async ({ page }) => {
  test.slow();
  await begin(page, namesOf(23));
  await expect(page.getByRole("heading", { name: "Round 1 of 5" })).toBeVisible();
  await expectAccessible(page);
  const projector = await openProjector(page);
  await expect(projector.getByRole("listitem")).toHaveCount(23);
  await tab(page, "Players");
  await page.getByLabel("A late arrival").fill("<i>Zé</i> (South)");
  await page.keyboard.press("Enter");
  await expectAccessible(page);
  await tab(page, "Rounds");
  await page.getByRole("button", { name: "Pair <i>Zé</i> with" }).click();
  await page.getByRole("button", { name: "More: Table 2" }).click();
  await page.getByRole("button", { name: "did not come" }).first().click();
  await expect(tableOf(page, 2).getByRole("button").last()).toHaveAttribute("aria-pressed", "true");

  for (let round = 2; round <= 5; round++) {
    await enterResults(page);
    if (round === 3) {
      await page.getByRole("link", { name: "Round 1" }).click();
      await expect(page.getByRole("heading", { name: "Round 1" })).toBeVisible();
      await tableOf(page, 1).getByRole("button", { pressed: false }).click();
      await page.reload();
      await tab(page, "Players");
      await page.getByRole("checkbox", { name: "Child 23" }).uncheck();
      await tab(page, "Rounds");
    }
    await page.getByRole("button", { name: `Pair round ${round}` }).click();
    await expect(projector.getByRole("heading", { name: `Round ${round} of 5` })).toBeVisible();
  }
  await enterResults(page);
  await page.getByRole("link", { name: "See the final standings" }).click();
  await expectAccessible(page);

  await page.getByText("Tournament options").click();
  const tournament = Tournament.parse(await saved(page, "Save the tournament"));
  const [[corrected, forfeited], , third] = tournament.rounds();
  const name = (player) => tournament.standings().find((row) => row.player === player).name;
  expect(corrected.result).toBe(name(corrected.first) < name(corrected.second) ? "second" : "first");
  expect(forfeited.result).toBe("second-by-forfeit");
  expect(third.flatMap(({ first, second }) => [first, second])).not.toContain(22);
  const expected = tournament
    .standings()
    .map((row) => [row.name, row.points, row.buchholz, row.progressive].map(String));
  expect((await standingsIn(page)).map((row) => row.slice(0, 4))).toEqual(expected);
  await expect(projector.locator("[data-rank='1']")).toContainText(expected[0][0]);
  expect(await saved(page, "Export CSV")).toContain(";<i>Zé</i>;South;");
  await page.getByRole("button", { name: "HTML" }).click();
  await expect(page.getByRole("textbox", { name: "HTML" })).toHaveValue(
    /<td>&lt;i&gt;Z&#233;&lt;\/i&gt;<\/td>/,
  );
});

test("forty players fit on the projector, whose timer follows the desk through a reload", {
  tag: "@long",
}, async ({ page }) => {
  await begin(page, namesOf(40));
  const projector = await openProjector(page);
  for (const [screen, count] of [
    ["By name", 40],
    ["By table", 20],
    ["Standings", 40],
  ]) {
    await page.getByRole("radio", { name: screen }).check();
    await expect(projector.getByRole("listitem")).toHaveCount(count);
    await expect(projector.getByRole("listitem").last()).toBeInViewport({ ratio: 0.99 });
    expect(
      await projector
        .locator(".name")
        .first()
        .evaluate((name) => Number.parseFloat(getComputedStyle(name).fontSize)),
    ).toBeGreaterThan(22);
  }
  await page.getByLabel("Minutes").selectOption("10");
  await page.getByRole("button", { name: "Start" }).click();
  await projector.reload();
  await expect(projector.getByRole("timer")).toHaveText(/^9:5\d$/);
  await expectAccessible(projector);
  await expectAccessible(page);
});

test("a pairing is played on the device with names and no aids, across a reload, and fills in its result", async ({
  page,
}) => {
  await begin(page, ["Ana", "Rui"], ["Sinapsis", "Knockout", "Best of three"]);
  const starter = await page.locator(".tables bdi").first().textContent();
  await page.getByRole("button", { name: "More: Table 1" }).click();
  await page.getByRole("button", { name: "Play it on this device" }).click();
  const [board, cells] = [new Board(page), NO_TILE.split(" ").slice(1)];
  await expect(board.status).toContainText(starter);
  await board.click(...cells.slice(0, 3));
  await page.reload();
  await board.ready();
  await expect(board.button(/Hint|Undo|New game/)).toHaveCount(0);
  expect(await board.targets()).toEqual([]);
  await board.click(...cells.slice(3));
  const [winner] = /Ana|Rui/.exec(await board.status.innerText());
  await page.getByRole("link", { name: "Round 1" }).click();
  await expect(page.getByRole("button", { pressed: true })).toContainText(winner);
  await expect(page.getByRole("group", { name: "game 2" }).getByRole("button").last()).toContainText(starter);
});

test("players are swapped, a round is taken back, and full storage offers the file", async ({ page }) => {
  await begin(page, namesOf(4), ["Round robin"]);
  const names = () => page.locator(".tables bdi").allTextContents();
  const [a, b, c, d] = await names();
  await page.getByRole("button", { name: "More: Table 1" }).click();
  await page.getByLabel("With").selectOption(d);
  await expectAccessible(page);
  await page.getByRole("button", { name: "Swap their places" }).click();
  await expect.poll(names).toEqual([d, b, c, a]);
  await page.getByRole("button", { name: "Take back the round" }).click();
  await page.getByRole("button", { name: "Pair round 1" }).click();
  await page.evaluate(refuseWrites);
  await enterResults(page);
  await expect(page.getByText("storage is full or blocked, so the last changes")).toBeVisible();
  expect(Tournament.parse(await saved(page, "Save the tournament")).standings()[0].points).toBe(1);
});

test("the single file runs a tournament with no server, and prints its pages", async ({ page }) => {
  await begin(page, namesOf(18), ["Knockout"], new URL("../../dist/sinapsis.html", import.meta.url).href);
  const projector = await openProjector(page);
  await tab(page, "Rounds");
  await enterResults(page);
  await page.getByRole("button", { name: "Pair round 2" }).click();
  await expect(projector.getByRole("listitem")).toHaveCount(16);
  await page.getByRole("link", { name: "Print" }).click();
  for (const [name, pages] of [
    ["Pairings", 1],
    ["Result slips", 1],
    ["Standings", 2],
    ["Diplomas for everyone", 18],
  ]) {
    await page.getByRole("radio", { name }).check();
    await expect(page.locator(".paper")).toHaveCount(pages);
    expect((await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(
      pages,
    );
  }
});

test("a tournament is saved as a file, deleted, and opened again from it", async ({ page }, info) => {
  await begin(page, namesOf(4));
  await enterResults(page);
  await page.getByText("Tournament options").click();
  const saving = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save the tournament’s file" }).click();
  const file = info.outputPath("cup.json");
  await (await saving).saveAs(file);
  await page.getByRole("button", { name: "Delete this tournament" }).click();
  await expect(page.getByText("Paste a list of names")).toBeVisible();
  for (const name of ["tournaments", "open"]) {
    await site(page, `./#page=${name}`);
    await page.getByLabel("Open a file").setInputFiles(file);
    await expect(page.getByRole("button", { name: "Pair round 2" })).toBeVisible();
  }
});
