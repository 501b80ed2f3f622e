// Homework from a new set to its table, with the coach and each child in a profile of their own.

import { readFile } from "node:fs/promises";
import { packText } from "../../www/links/packed-text.ts";
import { namesOf } from "./desk.mjs";
import { Board, expect, expectAccessible, NO_TILE, site, test, transfer, WIN_IN_THREE } from "./fixtures.mjs";

import { blunder, child, handIn, linkIn, newSet, paste, solve, tableOf } from "./homework.mjs";
import { storedValues, storeEarlier } from "./stored.mjs";

test("a coach and three children go from a new set to the right table", async ({ page, browser }) => {
  test.slow();
  await site(page, "./#page=coach");
  await page.getByRole("link", { name: "New class" }).click();
  await page.getByLabel("Name of the class").fill("5A");
  const list = "Turma 5A;\r\nNº;Nome\r\n1;Inês Matos\r\n2;Rui Costa\r\n3;Rui Lopes\r\n4;=1+1\r\n";
  await page
    .getByLabel("Open a file")
    .setInputFiles({ name: "5a.csv", mimeType: "text/csv", buffer: Buffer.from(list, "latin1") });
  await expect(page.getByText("4 names.")).toBeVisible();
  await page.getByRole("button", { name: "Add to the class" }).click();
  await expectAccessible(page);

  await newSet(page, "c-2, c-1");
  await page.getByRole("button", { name: "Move down" }).first().click();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Get the link" }).click();
  const withoutAids = await linkIn(page);
  await expect((await child(browser, withoutAids)).button(/Hint|Solution/)).toHaveCount(0);
  await page.getByRole("radio", { name: "Allowed" }).check();
  await expect.poll(() => linkIn(page)).not.toBe(withoutAids);
  const link = await linkIn(page);

  const [ines, rui, namesake] = [
    await child(browser, link),
    await child(browser, link),
    await child(browser, link),
  ];
  await solve(ines);
  const early = await handIn(ines, "Ines");
  await ines.page.reload();
  const wrong = await blunder(await ines.ready());
  await ines.press("Take it back");
  await solve(ines);
  const late = await handIn(ines);
  await solve(rui);
  await rui.press("Next puzzle");
  await blunder(rui);
  await expectAccessible(rui.page);
  await namesake.followHints();
  const [ruis, namesakes] = [await handIn(rui, "Rui"), await handIn(namesake, "Rui")];

  await page.goto(late);
  await expect(page.getByText("Taken in: Ines.")).toBeVisible();
  await paste(page, `Mum: ${early}\nRui: done! ${ruis}\nEva: ${late.slice(0, -20)}\n${namesakes}.`);
  await expect(page.getByText("Line 3 (Eva): the end of the link is missing.")).toBeVisible();
  await page
    .locator("tr", { has: page.locator("[data-outcome=failed]") })
    .getByRole("button")
    .click();
  await page.getByLabel("Who is this?").selectOption("Rui Lopes");
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Who is “Rui”?" }).click();
  await page.getByLabel("Who is this?").selectOption("Rui Costa");
  await page.keyboard.press("Escape");
  await page.reload();
  await expect
    .poll(() => tableOf(page))
    .toEqual([
      "Inês Matos | 2 | clean | helped",
      "Rui Costa | 1 | helped | untried",
      "Rui Lopes | 1 | clean | failed",
      "=1+1 | Not handed in",
    ]);
  await expectAccessible(page);
  const saving = page.waitForEvent("download");
  await page.getByRole("button", { name: "Export CSV" }).click();
  expect(await readFile(await (await saving).path(), "utf8")).toMatch(
    /^\ufeffName;.*\r\nInês Matos;.*"'=1\+1";Not handed in/s,
  );

  await page.getByRole("link", { name: "Hardest: puzzle 2" }).click();
  await expect(page.getByText("Puzzle 2: 2 of 3 played this")).toBeVisible();
  await expect(new Board(page).status).toContainText(wrong);
  for (const kind of ["puzzle", "attempt", "work", "player"])
    expect(await storedValues(page, kind)).toEqual([]);
});

test("a set past 100 puzzles and an unknown id are refused, and nothing is lost", async ({ page }) => {
  const ids = Array.from({ length: 101 }, (_, i) => `c-${i + 1}`).join(" ");
  await newSet(page, ids);
  await expect(page.getByRole("alert").filter({ hasText: "100" })).toBeVisible();
  await expect(page.getByLabel("Puzzle ids")).toHaveValue(ids);
  await page.getByLabel("Puzzle ids").fill("c-1 x-9");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert").filter({ hasText: "x-9" })).toBeVisible();
  await expect(page.getByRole("heading", { name: "No puzzles yet" })).toBeVisible();
});

test("a set's worksheet has ids, a QR code and reasons, and the set can be deleted", async ({ page }) => {
  await newSet(page, "c-1 f-1");
  await page.getByRole("link", { name: "Get the link" }).click();
  await page.getByRole("link", { name: "Print a worksheet" }).click();
  await expect(page.locator(".problems h3 small")).toHaveText(["c-1", "f-1"]);
  await expect(page.locator(".paper").getByRole("img", { name: /QR|code/ })).toBeVisible();
  await expect(page.locator(".answers section p").first()).toContainText(/[a-d][1-4]/);
  await page.goBack();
  await page.getByRole("main").getByRole("link", { name: "Puzzles", exact: true }).click();
  await page.getByRole("button", { name: "Delete this set" }).click();
  await expect(page.getByText("Choose some puzzles")).toBeVisible();
});

test("a coach's own problem is set, solved, printed and marked", { tag: "@long" }, async ({
  page,
  browser,
}) => {
  await site(page, "./#page=more");
  const study = { v: 1, text: `[Event "Mine"] ${WIN_IN_THREE}`, changed: 1 };
  await storeEarlier(page, { "study:mine": study });
  await newSet(page, "c-1");
  await page.getByRole("radio", { name: "My studies" }).check();
  await page.getByRole("button", { name: "Add", exact: true }).click();
  await page.getByRole("button", { name: "Move up" }).nth(1).click();
  await page.getByRole("link", { name: "Get the link" }).click();
  const rui = await child(browser, await linkIn(page));
  await rui.holds(WIN_IN_THREE);
  await blunder(rui);
  await rui.press("Take it back");
  await solve(rui);

  await page.getByRole("link", { name: "Print a worksheet" }).click();
  await expect(page.locator(".answers section").first()).toContainText(/[a-d][1-4]/);
  await page.goto(await handIn(rui, "Rui"));
  await expect.poll(() => tableOf(page)).toEqual(["Rui | 1 | helped | untried"]);
  await page.locator(".marks thead a").first().click();
  await expect.poll(new Board(page).record).toContain(WIN_IN_THREE);
});

test("problems that come as a study's link are solved as a set, and given to a class", async ({ page }) => {
  const study = await packText(`[Event "A"] ${WIN_IN_THREE}\n[Event "B"] ${NO_TILE.slice(0, -3)}`);
  const board = await site(page, `./#study=${study}&mode=puzzle`);
  await board.holds(WIN_IN_THREE);
  await solve(board);
  await board.press("Next puzzle");
  await board.holds(NO_TILE.slice(0, -3));
  await page.getByRole("button", { name: "All puzzles" }).click();
  await page.getByRole("link", { name: "Give it to my class" }).click();
  await expect(page.getByRole("listitem")).toContainText(["1. A", "2. B"]);
  await page.getByRole("button", { name: "Remove: 1. A" }).click();
  await page.getByRole("button", { name: "Bring it back" }).click();
  await expect(page.getByRole("listitem")).toContainText(["1. A", "2. B"]);
});

test("children who share a tablet keep their work apart, and a chat pasted on any page is marked", async ({
  page,
}) => {
  const board = await site(page, "./#puzzle=c-1%20c-2");
  const leave = async (name) => {
    await page.getByRole("button", { name: "Hand in" }).click();
    await page.getByRole("button", { name: `I am not ${name}` }).click();
    await page.getByRole("dialog").getByRole("button", { name: "Guest" }).click();
    await expect(board.element.getByText("Puzzle 1 of 2")).toBeVisible();
  };
  await solve(board);
  const anas = await handIn(board, "Ana");
  await leave("Ana");
  await blunder(board);
  const ruis = await handIn(board, "Rui");
  await leave("Rui");
  await page.getByRole("button", { name: "Hand in" }).click();
  await page.getByRole("textbox", { name: "Your name" }).fill("ana");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Yes, that is me" }).click();
  await expect(page.getByText("Ana: 1 of 2 done.")).toBeVisible();
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Ana", exact: true }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Rui" }).click();
  await expect(page.locator("header")).toContainText("Rui");
  await page.getByRole("button", { name: "All puzzles" }).click();
  await expect(page.getByRole("button", { name: /^Puzzle 1 of 2. Not solved/ })).toBeVisible();

  await site(page, "./#page=more");
  await transfer(page.locator("main"), "paste", `Ana: ${anas}\nRui: ${ruis}`);
  await expect.poll(() => tableOf(page)).toEqual(["Ana | 1 | clean | untried", "Rui | 0 | failed | untried"]);
});

test("a class is pasted from a spreadsheet, refused past its limit, and deleted", async ({ page }) => {
  await site(page, "./#page=coach");
  await page.getByRole("link", { name: "New class" }).click();
  const names = page.getByRole("textbox", { name: "Names" });
  await transfer(names, "paste", "Nº\tNome\n1\tInês Matos\n2\tRui Costa\n");
  await page.getByRole("button", { name: "Add to the class" }).click();
  await expect(page.locator(".pupils li")).toHaveText(["Inês Matos", "Rui Costa"]);
  await names.fill(namesOf(498).join("\n"));
  await expect(page.getByText("498 names", { exact: true })).toBeVisible();
  await page.reload();
  await page.getByRole("button", { name: "Add to the class" }).click();
  await names.fill("Eva");
  await page.getByRole("button", { name: "Add to the class" }).click();
  await expect(page.getByRole("status").filter({ hasText: "up to 500 names" })).toBeVisible();
  await page.reload();
  await expect(page.getByText("500 pupils")).toBeVisible();
  await expect(names).toHaveValue("Eva");
  await page.getByRole("button", { name: "Delete this class" }).click();
  await expect(page.getByRole("link", { name: "New class" })).toBeVisible();
  await expect(page.getByText("500 pupils")).toHaveCount(0);
});

test("ten years of sets leave the tournaments and the classes within reach", async ({ page }) => {
  await site(page, "./#page=more");
  await page.evaluate(() => {
    for (let week = 1; week <= 400; week++) {
      const set = { v: 1, title: `Week ${week}`, items: [{ key: "c-1" }], changed: week };
      localStorage.setItem(`sinapsis:set:week${week}`, JSON.stringify(set));
    }
  });
  await page.reload();
  await site(page, "./#page=coach");
  await expect(page.getByRole("link", { name: /^Week/ })).toHaveCount(6);
  await page.getByRole("button", { name: "Show more" }).click();
  await expect(page.getByRole("link", { name: /^Week 394/ })).toBeFocused();
});
