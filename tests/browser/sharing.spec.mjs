// Games that go out: as links, pictures and text, and move by move.
import { readFileSync } from "node:fs";
import jsQR from "jsqr";
import {
  answerAddress,
  Board,
  expect,
  expectAccessible,
  linkTo,
  NO_TILE,
  pixelsOf,
  site,
  THROWN,
  test,
  WIN_IN_THREE,
} from "./fixtures.mjs";

const linkIn = (page) => page.getByRole("textbox", { name: "Link" }).inputValue();

test("two browser profiles finish a game by link, and each keeps it once", async ({
  page,
  browser,
  baseURL,
}) => {
  const other = await browser.newPage({ baseURL });
  await other.addInitScript(answerAddress);
  const [first, ...cells] = NO_TILE.split(" ").slice(1);
  await (await site(page, "./#opponent=human")).click(first);
  let link;
  for (const [turn, cell] of cells.entries()) {
    const player = [page, other][turn % 2];
    const board = link ? await site(player, link) : new Board(player);
    await board.click(cell);
    await player.getByRole("button", { name: turn === 0 ? "Share" : "Send your move", exact: true }).click();
    link = await linkIn(player);
    expect(link).toMatch(/^\S+\w$/);
    await player.getByRole("button", { name: "Copy" }).first().click();
    await expect(player.getByRole("button", { name: "Copied" })).toBeVisible();
    await player.keyboard.press("Escape");
  }
  await expect((await site(other, link)).status).toContainText("Your rival wins");
  for (const [player, outcome] of [
    [page, /Player 1.*Won/],
    [other, /Player 2.*Lost/],
  ]) {
    await site(player, "./#page=history");
    await expect(player.getByRole("listitem")).toHaveText([outcome]);
  }
  await other.close();
});

test("the link is copied, handed to the system's sheet, and decodes from its QR code", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => {
    navigator.share = async (shared) => Object.assign(window, { shared });
  });
  await site(page, linkTo(THROWN, "&mode=replay&theme=dark"));
  await page.getByRole("button", { name: "Share" }).click();
  await expectAccessible(page);
  const link = await linkIn(page);
  expect(link).toContain(`#game=${encodeURIComponent(THROWN)}&mode=replay`);
  const { data, width, height } = await pixelsOf(
    page,
    await page.getByRole("img", { name: /QR/ }).screenshot(),
  );
  expect(jsQR(data, width, height)?.data).toBe(link);
  await page.getByRole("button", { name: "Copy" }).first().click();
  await page.getByRole("button", { name: /Send with/ }).click();
  expect(await page.evaluate(async () => [await navigator.clipboard.readText(), shared.url])).toEqual([
    link,
    link,
  ]);
});

test("a position goes out as a puzzle, as text and as a picture", async ({ page }) => {
  const board = await site(page, linkTo(WIN_IN_THREE));
  await board.press("Share");
  const save = async (name) => {
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("button", { name }).click(),
    ]);
    return readFileSync(await download.path());
  };
  expect(String(await save("Text file"))).toBe(`${WIN_IN_THREE}\n`);
  const { data, width } = await pixelsOf(page, await save("Picture"));
  const colourAt = (x, y) => String(data.slice(4 * (y * width + x)).slice(0, 3));
  // The head of tile 1, on a1, and the empty d1.
  expect([colourAt(185, 857), colourAt(920, 920)]).toEqual(["33,64,95", "248,241,224"]);
  // Under the square board, a row for the pile.
  expect(data.length / 4 / width - width).toBe(140);
  await page.getByRole("radio", { name: "As a puzzle" }).check();
  await site(page, await linkIn(page));
  await expect(board.status).toContainText("You can win in 3 tiles");
});

test("whoever shares a lost position as a puzzle is told", async ({ page }) => {
  const board = await site(page, linkTo(`${WIN_IN_THREE} b4`));
  await board.press("Share");
  await page.getByRole("radio", { name: "As a puzzle" }).check();
  await expect(page.getByRole("dialog")).toContainText("this is no puzzle");
});

test("a friend by link gets the aids that were hidden, and a move is unsent until its link is copied", async ({
  page,
}) => {
  const board = await site(page, "./#side=first&hide=hints");
  await board.press(/Settings/);
  await page.getByRole("radio", { name: "A friend" }).check();
  await page.getByRole("radio", { name: "By link" }).check();
  await board.press("Done");
  await board.click("b2", "b3");
  await board.press("Send your move");
  expect(await linkIn(page)).toMatch(/#game=classic%3A%20b2%20b3&hide=hints&match=\w+$/);
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await site(page, "./#page=history");
  await page.getByRole("button", { name: /By link You are Player 1.*Send your move/ }).click();
  await page.reload();
  await board.button("Send your move").dblclick();
  await page.getByRole("button", { name: "My rival has it" }).press("Enter");
  await expect(page.locator("main")).toBeFocused();
  await expect(board.status).toContainText("Your rival’s move will come as a link");
  await expect(board.button("Undo")).toBeDisabled();
  await site(page, "./#page=history");
  await expect(page.getByRole("listitem")).toHaveText([/Rival’s turn/]);
});

test("a winner who presses Play again is still offered to send the last move", async ({ page }) => {
  const board = await site(page, linkTo(NO_TILE.slice(0, -3), "&match=abc&hide=hints"));
  await board.click("b2");
  await expect(board.button("Previous tile")).toBeHidden();
  await board.press("Play again");
  await board.press("Send your last move");
  expect(await linkIn(page)).toContain(`#game=${encodeURIComponent(NO_TILE)}&hide=hints&match=abc`);
});

test("a review shares the position that is shown, or the whole game from its start", async ({ page }) => {
  const board = await site(page, linkTo(NO_TILE));
  const shown = NO_TILE.slice(0, -6);
  await board.press("Review");
  await expect(board.status).toContainText(/played.*(win|needed|choice)/);
  await expect(board.button(/key moment/).first()).toBeVisible();
  await board.press("Last position");
  await board.press("Previous tile");
  await board.press("Previous tile");
  await board.press("Share");
  const choose = (name) => page.getByRole("radio", { name }).check();
  const picture = async () => {
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("button", { name: "Picture" }).click(),
    ]);
    return readFileSync(await download.path());
  };
  expect(await linkIn(page)).toContain(`${encodeURIComponent(NO_TILE)}&mode=replay&tile=9`);
  await expect(page.getByRole("textbox", { name: "The moves" })).toHaveValue(shown);
  const ofPosition = await picture();
  await choose("To play on");
  expect(await linkIn(page)).toMatch(new RegExp(`${encodeURIComponent(shown)}$`));
  await choose("The whole game");
  expect((await picture()).equals(ofPosition)).toBe(false);
  await site(page, await linkIn(page));
  await board.holds("classic:");
  await expect(page.getByRole("slider")).toHaveAttribute("max", "11");
});

test("dragging a selection out of the link leaves the dialog open, and a click outside closes it", async ({
  page,
}) => {
  await (await site(page, linkTo("b2 b3"))).press("Share");
  await page.getByRole("textbox", { name: "Link" }).hover();
  await page.mouse.down();
  await page.mouse.move(5, 300);
  await page.mouse.up();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.mouse.click(5, 300);
  await expect(page.getByRole("dialog")).toBeHidden();
});
