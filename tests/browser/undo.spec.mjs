// Whatever is deleted can be brought back, and is then there after a reload.
import { expect, site, test } from "./fixtures.mjs";
import { restore, USED_DEVICE } from "./used-site.mjs";

const { set, desks } = USED_DEVICE;
const desk = (show) => `./#page=tournaments&id=${desks[0]}&show=${show}`;
const button = (page, name) => page.getByRole("button", { name }).first();
const bringBack = (page) => button(page, "Bring it back");

test.beforeEach(({ context }) => restore(context, USED_DEVICE));

for (const [what, seenAt, removedAt, presses] of [
  ["a game", "./#page=history", "./#page=history", [/^Delete/]],
  [
    "a set",
    `./#page=coach&id=${set.id}&show=results`,
    `./#page=coach&id=${set.id}&show=puzzles`,
    ["Delete this set"],
  ],
  [
    "a class",
    `./#page=coach&id=${set.id}&show=class`,
    `./#page=coach&id=${set.id}&show=class`,
    ["Delete this class"],
  ],
  ["a round", desk("rounds"), desk("rounds"), ["Take back the round"]],
  ["a tournament", desk("standings"), desk("rounds"), ["Tournament options", "Delete this tournament"]],
]) {
  test(`${what} comes back whole`, async ({ page }) => {
    const shown = async () => {
      await site(page, seenAt);
      await page.reload();
      await expect(page.locator("main :is(li, tr)").first()).toBeVisible();
      return page.locator("main").innerText();
    };
    const before = await shown();
    await site(page, removedAt);
    for (const name of presses)
      await button(page, name)
        .or(page.locator("summary", { hasText: name }))
        .first()
        .click();
    await expect(bringBack(page)).toBeFocused();
    expect(await page.locator("main").innerText()).not.toBe(before);
    await bringBack(page).click();
    expect(await shown()).toBe(before);
  });
}

test("a player comes back with their game, and is the one who plays", async ({ page }) => {
  await site(page, "./#page=more");
  await page.getByRole("textbox", { name: "A new name" }).fill("Rui");
  await button(page, "Add").click();
  await button(page, "No, start afresh").click();
  await (await site(page, "./#rules=classic&opponent=human")).click("b2", "b3");
  await site(page, "./#page=more");
  page.once("dialog", (dialog) => dialog.accept());
  await button(page, "Remove Rui").click();
  await expect(page.getByRole("radio", { name: "Rui" })).toHaveCount(0);
  await bringBack(page).click();
  await expect(page.getByRole("radio", { name: "Rui" })).toBeChecked();
  await (await site(page, "./#")).holds("classic: b2 b3");
});

test("the offer goes once taking it would lose a later change", async ({ page }) => {
  await site(page, desk("rounds"));
  await button(page, "Take back the round").click();
  await expect(bringBack(page)).toBeVisible();
  await button(page, /^Pair round/).click();
  await expect(bringBack(page)).toHaveCount(0);
});
