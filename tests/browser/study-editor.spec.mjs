// The study editor on the site, by touch and by keyboard.
import { packText } from "../../www/links/packed-text.ts";
import { expect, expectAccessible, PHONE, site, test, transfer, WIN_IN_THREE } from "./fixtures.mjs";

const EDITOR = "./#page=editor";
const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
const comment = (page) => page.getByRole("textbox", { name: /^Comment on/ });

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a problem is composed with the board and the tool in view, and survives a reload", async ({
    page,
  }) => {
    const board = await site(page, EDITOR);
    const tap = async (...cells) => {
      for (const cell of cells) await board.cell(cell).tap();
    };
    await button(page, "Set-up").tap();
    await tap("a1", "b1", "b2", "b3", "a3", "a2");
    await page.getByLabel("Start cell").tap();
    await tap("a4");
    await page.getByLabel("Tiles", { exact: true }).tap();
    await page.getByLabel("1 line", { exact: true }).selectOption("1");
    await expect(board.status).toContainText(/Player 1 wins in 3 tiles.*Only one first move wins/);
    await button(page, "Moves").tap();
    await tap("b4");
    await button(page, "Comment").tap();
    await comment(page).fill("The key.");
    await button(page, "! A good move.").tap();
    for (const part of [board.cell("a4"), comment(page), button(page, "?? A blunder.")])
      await expect(part).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);

    await page.reload();
    await expect(comment(page)).toHaveValue("The key.");
    await button(page, "Undo").tap();
    await expect(button(page, "! A good move.")).toHaveAttribute("aria-pressed", "false");
  });
});

test("the keyboard draws and undoes, Annotate writes, and a second tab follows", async ({
  page,
  context,
}) => {
  const board = await site(page, EDITOR);
  await board.click(...WIN_IN_THREE.split(" ").slice(1), "c4");
  await button(page, "Arrows").click();
  await board.cell("c4").focus();
  for (const key of ["Enter", "ArrowDown", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await expect(board.status).toContainText("Arrow in green from c4 to b3.");
  await page.keyboard.press("Control+z");
  await expect(button(page, /Remove: Arrow/)).toHaveCount(0);
  await page.keyboard.press("Control+Shift+z");
  await expect(button(page, /Remove: Arrow/)).toHaveCount(1);

  await button(page, "Moves").click();
  await button(page, "Annotate").click();
  await expect(board.status).toContainText("marked and explained");
  await button(page, "Comment").click();
  await expect(comment(page)).toHaveValue(/throws the win away/);

  const other = await context.newPage();
  await site(other, page.url());
  await comment(other).fill("From the other tab.");
  await expect(comment(page)).toHaveValue("From the other tab.");
});

test("an unknown study says so, and offers a new one", async ({ page }) => {
  const board = await site(page, `${EDITOR}&id=nothing`);
  await expect(page.getByRole("alert").first()).toContainText("not on this device");
  await page.getByRole("link", { name: "Start a new study" }).click();
  await board.holds("classic:");
});

test("a variation is promoted and deleted, and a found problem joins the set", async ({ page }) => {
  const board = await site(page, EDITOR);
  const moves = page.getByRole("list", { name: "Moves" }).getByRole("button");
  await board.click("b2", "b3", "d3");
  await button(page, "Previous tile").click();
  await board.click("a3");
  await button(page, "Make main line").click();
  await expect(moves).toHaveText([/b3/, /a3/, /d3/]);
  await button(page, "Delete move").click();
  await expect(moves).toHaveText([/b3/, /d3/]);

  await button(page, "Set-up").click();
  await page.getByLabel("Find a problem").check();
  await page.getByLabel("Win in").selectOption("3");
  await page.getByLabel("Theme").selectOption("dead-end");
  await button(page, "Find me a problem").click();
  await expect(board.status).toContainText("It was added to the set");
  await button(page, /^Set\b(?!-)/).click();
  await button(page, "Move up").click();
  await button(page, /^2\. /).click();
  await expect.poll(board.record).toMatch(/^classic:/);
  await button(page, "Remove").click();
  await expect.poll(board.record).toMatch(/^\[Filled/);
  await button(page, "Set-up").click();
  await page.getByLabel("Fill cells").check();
  await button(page, "Clear the set-up").click();
  await board.holds("classic:");
});

test("a record that is pasted into a blank study stays in the editor, and a file opened in My studies is listed", async ({
  page,
}) => {
  const board = await site(page, "./#page=editor");
  await board.ready();
  await transfer(page.locator("main"), "paste", "faisca: f3 c3 c1");
  await board.holds("faisca: f3 c3 c1");
  await expect(page).toHaveURL(/page=editor&.*id=/);
  await site(page, "./#page=studies");
  await page.getByLabel("Open a file").setInputFiles({
    name: "a.pgn",
    mimeType: "text/plain",
    buffer: Buffer.from('[Event "From a file"] b2 b3'),
  });
  await expect(page).toHaveURL(/study=/);
  await page.goBack();
  await expect(page.getByRole("link", { name: /From a file/ })).toBeVisible();
});

test("a table with a lone cell under an unknown heading shows both readings and asks", async ({ page }) => {
  const board = await site(page);
  await transfer(page.locator("main"), "paste", "N;Move;Idea\n1;b2-b3;\n2;b3-d3;d1");
  await expect(page.getByRole("button", { name: "A move classic: b2 b3 d3 d1" })).toBeVisible();
  await page.getByRole("button", { name: /^A remark/ }).click();
  await board.holds("classic: b2 b3 d3");
});

test("a worksheet of an author's own problems gives each key's reason, and a code that a phone can read", async ({
  page,
}) => {
  const words = (seed) =>
    Array.from({ length: 30 }, (_, i) => (seed * 7919 * (i + 3) ** 3).toString(36).slice(-5)).join(" ");
  const studies = [
    '[Tiles "1-1-1"] classic:',
    '[Start "b2"] [Tiles "3-0-0"] classic:',
    '[Tiles "5-0-0"] classic:',
  ];
  const set = await packText(
    JSON.stringify([
      "own",
      "Mine",
      [...studies.map((text, i) => [`${text} {${words(i + 1)}}`]), "f-1", "f-2", "f-3"],
    ]),
  );
  await site(page, `./#set=${set}&page=print`);
  await expect(page.locator(".answers section > p:first-of-type")).toHaveText(Array(6).fill(/[a-f][1-5]/));
  await page.emulateMedia({ media: "print" });
  const [millimetres, squares] = await page
    .locator(".paper svg.qr")
    .evaluate((code) => [(code.getBoundingClientRect().width * 25.4) / 96, code.viewBox.baseVal.width]);
  expect([squares > 91, millimetres / squares >= 0.33]).toEqual([true, true]);
  expect(String(await page.pdf({ format: "Letter" })).match(/\/Type \/Page\b/g)).toHaveLength(2);
});

test("in a large study the list follows the move, and no keystroke is lost to a tap or a reload", async ({
  page,
}) => {
  const board = await (await site(page, EDITOR)).ready();
  await transfer(page.locator("body"), "paste", `classic: b2 b3 d3${" (a3 a1)".repeat(15_000)} d1`);
  await board.holds("classic: b2 b3 d3 d1");
  const moves = page.locator(".editor-side .moves");
  expect(await moves.getByRole("button").count()).toBeLessThanOrEqual(200);
  await button(page, "Comment").click();
  await comment(page).pressSequentially("Last.");
  await button(page, "! A good move.").click();
  for (let page = 0; page < 2; page++)
    await moves.getByRole("button", { name: "More moves" }).first().press("Enter");
  await expect(moves.getByRole("button", { name: "More moves" })).toHaveCount(2);
  await expect(moves.locator("[aria-current]")).toBeFocused();
  await expect(page).toHaveURL(/line=0-\d+/);
  await comment(page).pressSequentially("Aside.");
  await page.reload();
  await expect(comment(page)).toHaveValue("Aside.");
  await page.goto(
    page
      .url()
      .replace(/&line=[^&]+/, "")
      .replace(/tile=\d/, "tile=3"),
  );
  await expect(comment(page)).toHaveValue("Last.");
  await expect(button(page, "! A good move.")).toHaveAttribute("aria-pressed", "true");
});

test("a large set is listed in runs, and an open board's check can be stopped", async ({ page }) => {
  const board = await (await site(page, EDITOR)).ready();
  const studies = Array.from({ length: 45 }, (_, i) => `[Event "No. ${i + 1}"] 6x6-each-15-15-15: a1 a2`);
  await transfer(page.locator("body"), "paste", studies.join("\n\n"));
  await button(page, /^Set 1/).click();
  await page.getByRole("combobox", { name: "Studies in this set" }).selectOption("41–45");
  await expect(page.locator(".editor-set button")).toHaveText([/41\. No. 41/, /42/, /43/, /44/, /45/]);
  await button(page, "Set-up").click();
  await expect(board.status).toContainText(/There is no win in \d+ tiles/);
  await button(page, "Stop").click();
  await expect(board.status).toContainText("The winner is not known");
  await expect(button(page, "Check again")).toBeFocused();
});
