// A problem with a date, as a field of a club's own form.
import { expect, expectAccessible, heard, SCRIPT, test, visit, WIN_IN_THREE } from "./fixtures.mjs";

const problem = (rest = "") =>
  `<sinapsis-game mode="puzzle" moves="${WIN_IN_THREE}" reveal="2027-02-01" name="move" ${rest}></sinapsis-game>`;
const valuesOf = (board) =>
  board.element.evaluate(({ value, form }) => [value, new FormData(form).get("move")]);

test.use({ timezoneId: "Pacific/Auckland" });
test.beforeEach(({ page }) => page.clock.install({ time: "2027-01-31T23:50+13:00" }));

test("the answer is required, changed by keyboard, reset and sent, as an input's value is", async ({
  page,
}) => {
  const form = `<form action="sent" oninput="this.dataset.inputs += '.'" data-inputs="">${problem("required")}<button>Send</button><button type="reset">Clear</button></form>`;
  const board = await (await visit(page, SCRIPT + form)).ready();
  expect(await valuesOf(board)).toEqual(["", ""]);
  expect(await page.evaluate(() => document.forms[0].checkValidity())).toBe(false);
  await board.click("c4");
  await page.getByRole("button", { name: "Clear" }).click();
  expect(await valuesOf(board)).toEqual(["", ""]);
  await board.click("c4");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Enter");
  expect(await valuesOf(board)).toEqual(["a4-b4", "a4-b4"]);
  await expect(page.locator("form")).toHaveAttribute("data-inputs", "...");
  await page.clock.runFor(5000);
  await board.holds(`${WIN_IN_THREE} b4`);
  await page.clock.resume();
  await expectAccessible(page);
  await page.route("**/sent?*", (route) => route.fulfill({ body: "Thanks" }));
  await page.getByRole("button", { name: "Send" }).click();
  await expect(page).toHaveURL(/sent\?move=a4-b4$/);
  await page.goBack();
  await expect(board.status).toContainText(/Your answer: a4.–.b4/);
});

test("a page gives the value by attribute or by script, and can disable the field", async ({ page }) => {
  const board = await (
    await visit(page, `<form><fieldset>${problem('value="a4-d4"')}</fieldset></form>${SCRIPT}`)
  ).ready();
  expect(await valuesOf(board)).toEqual(["a4-d4", "a4-d4"]);
  for (const [given, kept] of [
    ["a4-a1", ""],
    ["A4–C4", "a4-c4"],
  ]) {
    await board.element.evaluate((element, value) => Object.assign(element, { value }), given);
    expect(await valuesOf(board)).toEqual([kept, kept]);
  }
  await page.locator("form > fieldset").evaluate((fieldset) => Object.assign(fieldset, { disabled: true }));
  await board.cell("b4").click({ force: true });
  expect(await valuesOf(board)).toEqual(["a4-c4", null]);
  expect(await heard(page, "move")).toEqual([]);
});

test("at the visitor's own midnight it becomes an ordinary puzzle", async ({ page }) => {
  const board = await (await visit(page, `${SCRIPT}<form>${problem()}</form>`)).ready();
  await board.click("c4");
  await page.clock.fastForward("09:00");
  await expect(board.button("Hint")).toHaveCount(0);
  await page.clock.fastForward("02:00");
  await expect(board.button("Hint")).toBeVisible();
  expect(await valuesOf(board)).toEqual(["", ""]);
});
