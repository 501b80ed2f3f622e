// Several children at one browser.
import { expect, expectAccessible, PHONE, site, test } from "./fixtures.mjs";

test.use(PHONE);

async function enter(page, label, name) {
  await page.getByLabel(label).fill(name);
  await page.keyboard.press("Enter");
}
const add = (page, name) => enter(page, "A new name", name);
const press = (page, name) => page.getByRole("button", { name }).click();
const names = (page) => page.getByRole("group", { name: "Who is playing" }).locator("label");

test("a name that is taken asks who it is, and a second child gets progress of their own", async ({
  page,
}) => {
  await site(page, "./#page=more");
  await add(page, "Ana");
  await (await site(page, "./#opponent=human")).click("b2", "b3");
  await site(page, "./#page=more");
  await add(page, "ANA");
  await expectAccessible(page);
  await press(page, "No, I am someone else");
  await expect(names(page)).toHaveText(["Guest", "Ana", "ANA (2)"]);
  await expect(page.getByRole("radio", { name: "ANA (2)" })).toBeFocused();
  await (await site(page, "./#side=first")).holds("classic:");
  await site(page, "./#page=more");
  await add(page, "ana");
  await press(page, "Yes, that is me");
  await (await site(page, "./#")).holds("classic: b2 b3");
});

test("a guest keeps their game under a name, which can be changed but not to a blank, the guest's or another's", async ({
  page,
}) => {
  await (await site(page, "./#opponent=human")).click("b2", "b3");
  await site(page, "./#page=more");
  await add(page, "Rui");
  await press(page, "No, start afresh");
  await page.getByRole("radio", { name: "Guest" }).check();
  await press(page, "Keep my progress under a name");
  for (const [name, refusal] of [
    ["\u3164 ", "at least one letter"],
    ["GUEST", "someone with no name"],
    ["sem nome", "someone with no name"],
    ["rui", "already called Rui"],
  ]) {
    await enter(page, "Your name", name);
    await expect(page.getByRole("alert")).toContainText(refusal);
  }
  await enter(page, "Your name", "Ines");
  await press(page, "Change the name");
  await enter(page, "Your name", "Inês");
  await expect(names(page)).toHaveText(["Guest", "Inês", "Rui"]);
  await page.reload();
  await expect(page.locator("header")).toContainText("Inês");
  await (await site(page, "./#")).holds("classic: b2 b3");
});

test("a guest who adds their name is asked whether the progress is theirs, and keeps their streak", async ({
  page,
}) => {
  await (await site(page, "./#puzzle=daily")).followHints();
  await site(page, "./#page=more");
  await add(page, "Eva");
  await expectAccessible(page);
  await press(page, "Yes, they are mine");
  await site(page, "./#page=puzzles");
  await page.reload();
  await expect(page.locator("header")).toContainText("Eva");
  await expect(page.locator("main")).toContainText(/Streak: 1 day/);
});

test("a tab says when another has deleted its game or removed its player", async ({ page, context }) => {
  await site(page, "./#page=more");
  await add(page, "Rui");
  const board = await site(page, "./#opponent=human");
  await board.click("b2", "b3");
  const other = await context.newPage();
  other.on("dialog", (dialog) => dialog.accept());
  await site(other, "./#page=history");
  await press(other, /^Delete/);
  await expect(page.locator(".notices")).toContainText("deleted in another tab");
  await board.holds("classic:");
  await site(other, "./#page=more");
  await press(other, "Remove Rui");
  await expect(page.locator(".notices")).toContainText("removed in another tab");
  await expect(page.locator("header")).not.toContainText("Rui");
});
