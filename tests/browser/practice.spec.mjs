// Practice on the Puzzles page, and the names in the history.
import { expect, expectAccessible, linkTo, PHONE, site, THROWN, test } from "./fixtures.mjs";
import { storedValues } from "./stored.mjs";

test.use(PHONE);

const link = (page, name) => page.getByRole("link", { name });
const press = (page, name) => page.getByRole("button", { name }).click();

test("a theme's link starts it, shows themes only after the solve, and a hinted puzzle comes back", async ({
  page,
}) => {
  await page.clock.setFixedTime("2027-03-01T23:58:00");
  await site(page, "./#page=puzzles&theme=dark");
  const board = await (await site(page, "./#page=puzzles&theme=dead-end&rules=classic")).ready();
  const id = new URLSearchParams(page.url().split("#")[1]).get("id");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(link(page, /Practise the theme/)).toHaveCount(0);
  await board.followHints();
  await expect(link(page, "Practise the theme: Dead ends")).toBeVisible();
  await board.press("Next puzzle");
  await expect(page).toHaveURL(new RegExp(`topic=dead-end&rules=classic&id=(?!${id}$)`));
  await page.goBack();
  await page.goBack();
  await expect(link(page, /Today’s puzzle/)).toBeVisible();
  await expect(link(page, /is back/)).toHaveCount(0);
  await page.clock.setFixedTime("2027-03-03T00:01:00");
  await link(page, /is back/).click();
  await expect(page).toHaveURL(new RegExp(`id=${id}$`));
  await expect(board.status).toContainText("Find the win");
  await expect(link(page, /Practise the theme/)).toHaveCount(0);
});

test("a game that is given names has them in its row, review and study, and its slips become puzzles", {
  tag: "@long",
}, async ({ page }) => {
  const board = await (await site(page, linkTo(THROWN))).ready();
  await site(page, "./#page=history");
  await press(page, /^Names/);
  await page.getByRole("radio", { name: "Player 1" }).check();
  await page.getByRole("combobox", { name: "Player 1" }).fill("<b>Inês");
  await page.getByRole("combobox", { name: "Player 2" }).fill("Rui");
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await press(page, /^<b>Inês – Rui.*Rui won$/);
  await expect(board.element.getByText("<b>Inês").first()).toBeVisible();
  await press(page, "Write notes");
  await expect(page).toHaveURL(/page=editor&id=/);
  const studies = (await storedValues(page, "study")).map(({ text }) => text);
  expect(studies).toEqual([expect.stringMatching(/\[First "<b>Inês"\].*\[Second "Rui"\].*f3 c3 c1/s)]);

  await site(page, "./#page=puzzles&practice=slips");
  await expect(page.getByRole("status").filter({ hasText: "You had a win" })).toBeVisible();
  await link(page, /^Win /).first().click();
  await page.reload();
  await board.followHints();
  await site(page, "./#page=puzzles&practice=slips");
  await expect(link(page, /^Win /).last()).toContainText("Solved");
});

test("a composed game is listed with its level, and counts in no level's results", async ({ page }) => {
  const record = '[Filled "a1"]\n[Start "b2"]\n[Tiles "1-0-0"]\nclassic:';
  const board = await (await site(page, linkTo(record, "&opponent=1&side=second"))).ready();
  await expect(board.status).toContainText("The computer wins");
  await site(page, "./#page=history");
  await expect(page.getByRole("listitem")).toHaveText([/Chick Composed position.*Lost/]);
  await expect(page.getByRole("table")).toHaveCount(0);
});
