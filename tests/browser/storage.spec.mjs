// What the site keeps, and what it does when it cannot.
import { readFileSync } from "node:fs";
import { Board, expect, linkTo, NO_TILE, resumeStored, site, test, visit } from "./fixtures.mjs";
import { newClass } from "./homework.mjs";
import { refuseWrites, storedValues } from "./stored.mjs";
import { restore, USED_DEVICE } from "./used-site.mjs";

const records = async (page) => (await storedValues(page, "game")).map(({ record }) => record).sort();
const notices = (page) => page.locator(".notices p");
const BACKUP_OF_ONE_GAME = {
  name: "backup.json",
  mimeType: "application/json",
  buffer: Buffer.from(
    JSON.stringify({
      format: "sinapsis-backup",
      v: 1,
      entries: {
        "settings:": { v: 1, game: "a" },
        "game::a": {
          v: 1,
          record: "faisca: f3 c3",
          opponent: "human",
          hide: "",
          seat: null,
          winner: null,
          linked: false,
          time: 1,
        },
      },
    }),
  ),
};

test("a reload and a new tab resume the game, its seat and the settings", async ({ page, context }) => {
  const board = await site(page, "./#rules=faisca&opponent=4&side=second");
  await expect(board.status).toContainText("Your turn");
  const record = await board.record();
  await page.getByRole("link", { name: "More" }).click();
  await page.getByRole("radio", { name: "Dark" }).check();
  await page.getByRole("radio", { name: "Français" }).check();
  await expect(page.getByRole("radio", { name: "Français" })).toBeFocused();
  await page.getByRole("link", { name: "Jouer" }).click();
  await page.reload();
  for (const resumed of [board, await site(await context.newPage())]) {
    await expect(resumed.button("Réglages: Niveau 4")).toBeVisible();
    expect([await resumed.record(), await resumed.seat()]).toEqual([record, "second"]);
    await expect(resumed.page.locator("html")).toHaveCSS("background-color", "rgb(25, 27, 32)");
  }
});

test("a finished game is counted by level, opens in review, and outlives an undo", async ({ page }) => {
  const board = await resumeStored(page, NO_TILE.slice(0, -3), "3");
  await board.click("b2");
  await board.press("Undo");
  await site(page, "./#page=history");
  await expect(page.getByRole("row", { name: /Cat/ })).toHaveText("Cat10");
  await expect(page.getByRole("button", { name: /Resume/ })).toHaveCount(1);
  await page.getByRole("button", { name: /Won$/ }).click();
  await expect(board.status).toContainText(/Well (found|played)!.*You played/);
  await page.goBack();
  await page
    .getByRole("button", { name: /^Delete/ })
    .first()
    .click();
  await expect.poll(() => records(page)).toEqual([NO_TILE]);
});

test("a game that only the computer has opened gives way to an imported one", async ({ page }) => {
  const board = await site(page, "./#side=second");
  await expect.poll(() => records(page)).toHaveLength(1);
  await site(page, "./#page=more");
  await page.getByLabel("Import").setInputFiles(BACKUP_OF_ONE_GAME);
  await expect.poll(() => records(page)).toEqual(["faisca: f3 c3"]);
  await site(page, "./#");
  await board.holds("faisca: f3 c3");
});

test("two tabs that carry on one game keep both, and each resumes its own", async ({ page, context }) => {
  const one = await site(page, linkTo("b2 b3"));
  const two = await site(await context.newPage());
  await one.click("d3");
  await expect.poll(() => records(two.page)).toEqual(["classic: b2 b3 d3"]);
  await two.click("b4");
  await one.click("d1");
  await expect.poll(() => records(page)).toEqual(["classic: b2 b3 b4", "classic: b2 b3 d3 d1"]);
  await Promise.all([page.reload(), two.page.reload()]);
  await one.holds("classic: b2 b3 d3 d1");
  await two.holds("classic: b2 b3 b4");
});

for (const [name, spoil] of Object.entries({
  damaged: (text) => text.slice(0, -5),
  "from a newer release": (text) => text.replace(/"v":\d/, '"v":99'),
})) {
  test(`data that is ${name} is set aside, never destroyed`, async ({ page }) => {
    const board = await site(page, "./#page=more");
    const spoilt = Object.entries(USED_DEVICE.storage).map(([key, text]) => [key, spoil(text)]);
    await page.evaluate((entries) => entries.map(([key, text]) => localStorage.setItem(key, text)), spoilt);
    await page.reload();
    await expect(notices(page)).toHaveText([/set aside, not deleted/]);
    await site(page, "./#opponent=human");
    await board.click("a1", "a2");
    expect((await storedValues(page, "aside")).map(({ text }) => text)).toEqual(
      expect.arrayContaining(spoilt.map(([, text]) => text)),
    );
    await page.reload();
    await board.holds("classic: a1 a2");
  });
}

for (const [name, sabotage] of Object.entries({
  blocked: () => {
    for (const name of ["localStorage", "indexedDB"])
      Object.defineProperty(window, name, { get: () => null.denied });
  },
  full: refuseWrites,
})) {
  test(`where storage is ${name} the game goes on, and says so once`, async ({ page }) => {
    await page.addInitScript(sabotage);
    const board = await site(page, "./#opponent=human");
    await board.click("b2", "b3");
    await page.getByRole("link", { name: "More" }).click();
    await page.getByRole("link", { name: "Play", exact: true }).click();
    await expect(notices(page)).toHaveText([/not being kept/]);
    await notices(page).getByRole("button").click();
    await board.click("d3", "d1");
    await site(page, "./#page=history");
    await expect(page.getByRole("button", { name: /Resume/ })).toHaveCount(1);
    await expect(notices(page)).toHaveCount(0);
  });
}

test("everything exports to one file, and another browser imports it", { tag: "@long" }, async ({
  page,
  browser,
  baseURL,
}) => {
  const board = await site(page, "./#puzzle=daily");
  await board.followHints();
  await site(page, linkTo(NO_TILE));
  await site(page, linkTo("faisca: f3 c3"));
  await site(page, "./#page=more");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Save a backup" }).click(),
  ]);
  const other = await browser.newPage({ baseURL });
  await site(other, "./#page=more");
  const upload = (buffer) =>
    other.getByLabel("Import").setInputFiles({ name: "backup.json", mimeType: "application/json", buffer });
  await upload(Buffer.from('{"format":"sinapsis-backup","v":3}'));
  await expect(notices(other)).toContainText("newer Sinapsis");
  await upload(readFileSync(await download.path()));
  await expect(notices(other).last()).toContainText("has been imported");
  for (const kind of ["game", "puzzle", "day", "repeat"])
    expect(await storedValues(other, kind)).toEqual(await storedValues(page, kind));
  await (await site(other, "./#")).holds("faisca: f3 c3");
  await other.close();
});

test("what version 1 stored opens whole", async ({ page }) => {
  const { entries } = JSON.parse(readFileSync("tests/data/backup-v1.json", "utf8"));
  await page.addInitScript(
    (all) =>
      Object.entries(all).map(([key, value]) =>
        localStorage.setItem(`sinapsis:${key}`, JSON.stringify(value)),
      ),
    entries,
  );
  await page.clock.setFixedTime("2027-01-02T10:00:00");
  const board = await site(page);
  await board.holds("faisca: f3 c3 c1");
  await expect(page.locator("header")).toContainText("Inês");
  await expect(board.button("Definições: Nível 4")).toBeVisible();
  await site(page, "./#page=history");
  await expect(page.getByRole("row", { name: /Coelho/ })).toHaveText(/10$/);
  await site(page, "./#page=puzzles");
  await expect(page.locator("main")).toContainText(/Resolvidos até agora: 1\..*Sequência: 1 dia/);
  await expect(notices(page)).toHaveCount(0);
});

test("a history of ten thousand games is counted whole, and drawn a batch at a time", {
  tag: "@long",
}, async ({ page }) => {
  await site(page, "./#page=more");
  await page.evaluate((record) => {
    for (let i = 0; i < 10_000; i++) {
      const game = {
        v: 1,
        record,
        opponent: "2",
        hide: "",
        seat: i % 4 ? "first" : "second",
        winner: "first",
        linked: false,
        time: i,
      };
      localStorage.setItem(`sinapsis:game::${i}`, JSON.stringify(game));
    }
  }, NO_TILE);
  await page.reload();
  await page.getByRole("link", { name: /My games/ }).click();
  await expect(page.getByRole("cell")).toHaveText(["7,500", "2,500"]);
  await expect(page.getByRole("listitem")).toHaveCount(20);
  await page.getByRole("button", { name: "Show more" }).click();
  await expect(page.getByRole("listitem")).toHaveCount(40);
});

test("an import says what it added, and leaves who is playing alone", async ({ page }) => {
  await site(page, "./#page=more&lang=en");
  await page.getByLabel("Import").setInputFiles("tests/data/backup-v1.json");
  await expect(notices(page)).toHaveText([
    /added 1 player \(Inês\), 2 games, 1 solved puzzle, and some settings/,
  ]);
  await expect(page.getByRole("radio", { name: "Guest" })).toBeChecked();
  await page.getByLabel("Import").setInputFiles("tests/data/backup-v1.json");
  await expect(notices(page).last()).toContainText("nothing that is not here already");
  await page.getByRole("radio", { name: "Inês" }).check();
  await (await site(page, "./#")).holds("faisca: f3 c3 c1");
});

test("a link's language lasts in its tab until another is chosen", async ({ page }) => {
  await site(page, "./#lang=pt");
  await page.reload();
  await page.getByRole("link", { name: "Desafios" }).click();
  await page.getByRole("radio", { name: "Faísca" }).check();
  await expect(page.locator("h1")).toHaveText("Desafios");
  await site(page, "./#page=more&lang=fr");
  await page.getByRole("radio", { name: "Español" }).check();
  await expect(page.locator("h1")).toHaveText("Más");
});

test("a player who is removed takes their game along", async ({ page }) => {
  const join = async () => {
    await site(page, "./#page=more");
    await page.getByLabel("A new name").fill("Rui");
    await page.keyboard.press("Enter");
  };
  await join();
  await (await site(page, "./#opponent=human")).click("b2", "b3");
  await site(page, "./#page=more");
  page.once("dialog", (dialog) => dialog.accept());
  await page.getByRole("button", { name: "Remove Rui" }).click();
  await join();
  expect(await records(page)).not.toContain("classic: b2 b3");
});

for (const [who, act] of Object.entries({
  "a child's first game": (page) => new Board(page).click("b2"),
  "a coach's first class": (page) => newClass(page, "Ana"),
})) {
  test(`persistent storage is asked for at ${who}, and a refusal shows no banner`, async ({ page }) => {
    await page.addInitScript(() => {
      window.asked = 0;
      navigator.storage.persist = async () => ++window.asked && false;
    });
    const asked = () => page.evaluate(() => window.asked);
    await site(page, linkTo(NO_TILE.slice(0, -3)));
    await expect.poll(() => records(page)).toHaveLength(1);
    expect(await asked()).toBe(0);
    await act(page);
    await expect.poll(asked).toBe(1);
    await expect(notices(page)).toHaveCount(0);
  });
}

test("what a tab of the last release goes on writing arrives in a tab of this one", async ({
  page,
  context,
}) => {
  await restore(context, USED_DEVICE);
  await site(page, "./#page=studies");
  await expect(page.getByText("Final da Taça")).toBeVisible();
  const old = await context.newPage();
  await visit(old, "");
  const key = `sinapsis:study:${USED_DEVICE.study}`;
  await old.evaluate(
    (name) => localStorage.setItem(name, localStorage.getItem(name).replace("Final", "Meia-final")),
    key,
  );
  await expect(page.getByText(/da Taça/)).toHaveText(["Meia-final da Taça"]);
  await old.evaluate((name) => localStorage.removeItem(name), key);
  await expect(page.getByText(/da Taça/)).toHaveCount(0);
});

test("warnings never cover Save a backup", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.addInitScript(() => {
    localStorage.setItem("sinapsis:device", "{");
  });
  await page.addInitScript(refuseWrites);
  await (await site(page, "./#opponent=human")).click("b2", "b3");
  await page.evaluate(() => location.assign("#page=more"));
  await expect(notices(page)).toHaveCount(2);
  const button = page.getByRole("button", { name: "Save a backup" });
  await button.waitFor();
  await page.evaluate(() => scrollTo(0, 1e5));
  const [{ y, height }, warning] = [await button.boundingBox(), await notices(page).first().boundingBox()];
  expect(y + height).toBeLessThan(warning.y);
});

test("a win against a level that was chosen for the last tile is put down to no level", async ({ page }) => {
  const board = await site(page, linkTo(NO_TILE.slice(0, -3), "&opponent=6"));
  await board.click("b2");
  await site(page, "./#page=history");
  await expect(page.getByRole("listitem")).toHaveText([/Sinapsis · Computer.*Won/]);
  await expect(page.getByRole("table")).toHaveCount(0);
});

test("the board catches up with a backup that has its game further on", async ({ page }) => {
  const board = await site(page, "./#page=more");
  await page.getByLabel("Import").setInputFiles(BACKUP_OF_ONE_GAME);
  await expect(notices(page)).toHaveCount(1);
  const buffer = Buffer.from(String(BACKUP_OF_ONE_GAME.buffer).replace("f3 c3", "f3 c3 c1"));
  await page.getByLabel("Import").setInputFiles({ ...BACKUP_OF_ONE_GAME, buffer });
  await expect.poll(() => records(page)).toContain("faisca: f3 c3 c1");
  await site(page, "./#");
  await board.holds("faisca: f3 c3 c1");
  await site(page, "./#page=history");
  await expect(page.getByRole("listitem")).toHaveCount(1);
});
