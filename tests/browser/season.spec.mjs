// A class through a school year: cards, sealed hand-ins, several devices, full storage and addresses.

import { readFile } from "node:fs/promises";
import { packHandIn } from "../../www/site/model/homework/hand-in-link.ts";
import { openClubs } from "./clubs.mjs";
import { begin } from "./desk.mjs";
import { fiveYears } from "./five-years.mjs";
import { Board, expect, expectAccessible, PHONE, site, test } from "./fixtures.mjs";
import { child, handIn, linkIn, newClass, newSet, paste, solve, tableOf } from "./homework.mjs";
import { refuseWrites, storedValues } from "./stored.mjs";

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const CLEAN = { solved: true, mistakes: 0, hints: 0, watched: false, wrong: "" };
const linkOf = async (name) =>
  `https://club.example/#handin=${await packHandIn({
    set: { id: "week1", title: "Week 1", keys: ["c-1"] },
    child: name.toLowerCase(),
    source: "phone",
    name,
    time: 1.8e12,
    answers: { "c-1": CLEAN },
  })}`;

async function giveSet(page) {
  await newSet(page, "c-1 c-2");
  await page.getByRole("link", { name: "Get the link" }).click();
  return linkIn(page);
}

test("a card makes two devices one pupil's, their own hand-in resumes the work, and a classmate cannot read it", async ({
  page,
  browser,
}) => {
  test.slow();
  await newClass(page, "João Silva\nJoão Costa");
  await press(page, "João Costa");
  const card = await linkIn(page);
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "Print the cards" }).click();
  await expect(page.locator(".pupil-cards").getByRole("img")).toHaveCount(2);
  const set = await giveSet(page);
  const withCard = async () => {
    const device = await (await browser.newContext(PHONE)).newPage();
    await device.goto(card);
    await press(device, "I am João Costa");
    await expect(device.locator("header")).toContainText("João Costa");
    return device;
  };

  const phone = await withCard();
  await phone.goto(set);
  await solve(new Board(phone));
  const half = await handIn({ page: phone });
  const laptop = await withCard();
  await laptop.goto(half);
  await expect(laptop.getByText("Puzzle 2 of 2")).toBeVisible();
  await solve(new Board(laptop));
  const whole = await handIn({ page: laptop });

  const { page: classmate } = await child(browser, set);
  await classmate.goto(whole);
  const [code] = (await classmate.getByText("Only the coach at desk").innerText()).match(/(?<=desk )\w{4}/);
  await expect(classmate.locator("body")).not.toContainText("João");
  expect(await storedValues(classmate, "handin")).toEqual([]);

  await site(page, "./#page=coach");
  await expect(page.getByText(`this desk, ${code}`)).toBeVisible();
  await paste(page, `${whole}\n${half}`);
  await expect
    .poll(() => tableOf(page))
    .toEqual(["João Silva | Not handed in", "João Costa | 2 | clean | clean"]);
});

test("a child with no card carries on on another device, as the same child", async ({ page, browser }) => {
  const phone = await child(browser, await giveSet(page));
  await solve(phone);
  const half = await handIn(phone, "Eva");
  await press(phone.page, "Hand in");
  await press(phone.page, "Carry on elsewhere");
  await expect(phone.page.getByText("It is for you alone")).toBeVisible();
  const laptop = await (await browser.newContext()).newPage();
  await laptop.goto(await linkIn(phone.page));
  await press(laptop, "I am Eva");
  await expect(laptop.getByText("Puzzle 2 of 2")).toBeVisible();
  await solve(new Board(laptop));
  await page.goto(half);
  await paste(page, await handIn({ page: laptop }));
  await expect.poll(() => tableOf(page)).toEqual(["Eva | 2 | clean | clean"]);
});

test("an unsealed hand-in that a child opens on a second device can be taken for their own", async ({
  page,
  browser,
  baseURL,
}) => {
  const phone = await child(browser, `${baseURL}#puzzle=c-1%20c-2`);
  await solve(phone);
  await page.goto(await handIn(phone, "Eva"));
  await press(page, "This is my work");
  await expect(page.getByText("Puzzle 2 of 2")).toBeVisible();
  await expect(page.locator("header")).toContainText("Eva");
  await expect.poll(() => storedValues(page, "handin")).toEqual([]);
});

test("a sister sees whose work is open before she moves, and takes her answer out of her brother's", async ({
  page,
}) => {
  const board = await site(page, "./#puzzle=c-1%20c-2");
  await solve(board);
  await handIn(board, "Rui");
  await page.reload();
  await expect(page.getByRole("button", { name: "Rui", exact: true })).toBeInViewport();
  await solve(board);
  await press(page, "Rui");
  await page.getByRole("checkbox", { name: "2" }).check();
  await expectAccessible(page);
  await page.getByRole("textbox", { name: "Your name" }).fill("Eva");
  await page.keyboard.press("Enter");
  await expect(page.locator("header")).toContainText("Eva");
  await expect
    .poll(async () => (await storedValues(page, "work")).map(({ answers }) => Object.keys(answers)).sort())
    .toEqual([["c-1"], ["c-2"]]);
});

test("hand-ins that are pasted one at a time are each taken once, and a deleted one stays away", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await site(page, "./#page=coach");
  const pasteOne = async (name) => {
    await page.evaluate((text) => navigator.clipboard.writeText(text), await linkOf(name));
    await page.getByLabel("Paste hand-in links").press("ControlOrMeta+v");
  };
  for (const name of ["Ana", "Rui", "Eva"]) {
    await pasteOne(name);
    await expect(page.locator(".import-report")).toHaveText(`Taken in: ${name}.`);
    if (name !== "Rui") continue;
    await press(page, "Rui");
    await press(page, "Delete this hand-in");
    await expect(page.getByRole("button", { name: "Bring it back" })).toBeVisible();
  }
  await pasteOne("Rui");
  await expect(page.locator(".import-report")).toHaveText("Deleted earlier, and left out: Rui.");
  expect(await tableOf(page)).toEqual(["Ana | 1 | clean", "Eva | 1 | clean"]);
});

test("with storage full nothing is called taken in, and a tab with unsaved work asks before it closes", async ({
  page,
}) => {
  await page.addInitScript(refuseWrites, false);
  await site(page, "./#page=coach");
  await page.evaluate(() => Object.assign(window, { isFull: true }));
  await paste(page, await linkOf("Ana"));
  await expect(page.locator(".import-report")).toHaveText(/^Nothing was taken in/);
  await page.getByRole("link", { name: "New class" }).click();
  await page.getByLabel("Name of the class").fill("5A");
  await expect(page.locator(".notices")).toContainText("not being kept");
  const asked = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  expect((await asked).type()).toBe("beforeunload");
  await (await asked).dismiss();
  await page.evaluate(() => Object.assign(window, { isFull: false }));
  await page.getByRole("link", { name: "For coaches" }).click();
  await expect(page.locator(".notices p")).toHaveCount(0);
  expect([(await storedValues(page, "class"))[0].title, await storedValues(page, "handin")]).toEqual([
    "5A",
    [],
  ]);
});

test(
  "five years of six classes are imported whole or not at all, and are all there after a reload",
  { tag: "@long" },
  async ({ page }, testInfo) => {
    test.slow();
    await page.addInitScript(refuseWrites, false);
    await site(page, "./#page=more");
    await page.evaluate(() => Object.assign(window, { isFull: true }));
    const file = await fiveYears(testInfo.outputPath("backup.json"));
    await page.getByLabel("Import").setInputFiles(file);
    await expect(page.locator(".notices")).toContainText("was not imported", { timeout: 60_000 });
    expect(await storedValues(page, "set")).toEqual([]);
    await page.evaluate(() => Object.assign(window, { isFull: false }));
    await page.getByLabel("Import").setInputFiles(file);
    await expect(page.locator(".notices")).toContainText(
      "6 classes, 180 pupils, 1200 sets, and 36000 hand-ins",
      { timeout: 60_000 },
    );
    await site(page, "./#page=coach");
    await page.reload();
    await page
      .getByRole("link", { name: /^Week 200.*30 hand-ins/ })
      .first()
      .click();
    await expect(page.getByText("30 of 30 handed in.")).toBeVisible();
  },
);

test("two desk tabs that enter results at the same moment keep them all", async ({ page, context }) => {
  await begin(
    page,
    Array.from({ length: 80 }, (_, i) => `Child ${i}`),
  );
  const other = await context.newPage();
  await site(other, page.url());
  await expect(other.locator(".tables > [data-open]")).toHaveCount(40);
  const enter = async (half) => {
    for (let table = half; table < 40; table += 2) {
      document.querySelector(".tables").children[table].querySelector("fieldset button").click();
      await new Promise((resolve) => setTimeout(resolve));
    }
  };
  await Promise.all([page.evaluate(enter, 0), other.evaluate(enter, 1)]);
  await other.reload();
  for (const tab of [page, other]) await expect(tab.locator(".tables > :not([data-open])")).toHaveCount(40);
});

test("a result reaches the other tab though its own is closed before the disk confirms it", async ({
  page,
  context,
}) => {
  await begin(page, ["Ana", "Bia", "Caio", "Duda"]);
  const other = await context.newPage();
  await site(other, page.url());
  await other.evaluate(() => {
    IDBTransaction.prototype.addEventListener = () => {};
  });
  await other.getByRole("button", { name: /^Ana/ }).click();
  await other.goto("about:blank");
  await expect(page.getByRole("button", { name: /^Ana/, pressed: true })).toBeVisible();
});

test("a coach is told when the work was last copied, and a chosen file keeps itself up to date", async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.chosenFile = async () =>
      (await navigator.storage.getDirectory()).getFileHandle("club.json", { create: true });
    window.showSaveFilePicker = window.chosenFile;
  });
  await newClass(page, "Ana");
  await site(page, "./#page=coach");
  await expect(page.getByText("It has never been copied.")).toBeVisible();
  const saving = page.waitForEvent("download");
  await press(page, "Save a backup");
  expect(await readFile(await (await saving).path(), "utf8")).toContain('"Ana"');
  await expect(page.getByText(/^Last copied/)).toBeVisible();
  await press(page, "Keep a file up to date by itself");
  await expect(page.getByText("“club.json” is updated as you work.")).toBeVisible();
  await newClass(page, "Rui");
  // A read fails if the file is replaced meanwhile.
  await expect(async () =>
    expect(await page.evaluate(async () => (await (await chosenFile()).getFile()).text())).toContain('"Rui"'),
  ).toPass({ timeout: 15_000 });
});

test.describe("on an address that no child can open", () => {
  test.use({ answersAddress: false });

  test("the public one is asked for once, and is in every link and code", async ({ page }) => {
    await site(page, "./#page=print&puzzle=c-1");
    await expect(page.locator(".problems")).toBeVisible();
    await expect(page.locator(".paper .qr")).toHaveCount(0);
    await expectAccessible(page);
    for (const typed of ["localhost:8080", "club.example/sinapsis"]) {
      await page.getByLabel("Public address").fill(typed);
      await page.keyboard.press("Enter");
    }
    await expect(page.locator(".paper svg.qr")).toHaveCount(1);
    await page.reload();
    expect(await giveSet(page)).toMatch(/^https:\/\/club\.example\/sinapsis\/#set=2/);
    await openClubs(page);
    await expect(page.locator(".result textarea").first()).toHaveValue(
      /"https:\/\/club\.example\/sinapsis\/sinapsis\.js"/,
    );
  });
});
