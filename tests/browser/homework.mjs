// A coach and a child at their homework.
import { Board, expect, PHONE, site } from "./fixtures.mjs";

export const linkIn = (page) => page.getByRole("textbox", { name: "Link" }).inputValue();
export const paste = (page, text) => page.getByLabel("Paste hand-in links").fill(text);
export const tableOf = (page) =>
  page
    .locator(".marks tbody tr:not(.sums)")
    .evaluateAll((rows) =>
      rows.map((row) =>
        [...row.children]
          .map((cell) => cell.querySelector("i")?.dataset.outcome ?? cell.textContent.trim())
          .join(" | "),
      ),
    );

export async function newSet(page, ids) {
  await site(page, "./#page=more");
  await page.getByRole("link", { name: "For coaches" }).click();
  await page.getByRole("link", { name: "New set" }).click();
  await page.getByLabel("Title").fill("Week <1>");
  await page.getByRole("radio", { name: "By id" }).check();
  await page.getByLabel("Puzzle ids").fill(ids);
  await page.getByRole("button", { name: "Add", exact: true }).click();
}

export async function child(browser, link) {
  const page = await (await browser.newContext(PHONE)).newPage();
  await page.goto(link);
  return new Board(page).ready();
}

export async function handIn({ page }, name) {
  await page.getByRole("button", { name: "Hand in" }).click();
  if (name) {
    await page.getByRole("textbox", { name: "Your name" }).fill(name);
    await page.keyboard.press("Enter");
  }
  await expect(page.getByRole("img", { name: /QR/ })).toBeVisible();
  const link = await linkIn(page);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  return link;
}

/** The winning move, from the engine that a programmer installs. */
export async function bestCell(board) {
  const { Engine, Game } = await import("sinapsis/engine");
  return new Engine().hint(Game.parse(await board.record())).move.to;
}

export async function solve(board) {
  for (;;) {
    await expect(board.status).toContainText(/Find the win|Good move|Solved|of 2 solved/);
    if (/solved/i.test(await board.status.innerText())) return;
    const before = await board.record();
    await board.click(await bestCell(board));
    await expect.poll(board.record).not.toBe(before);
  }
}

export async function blunder(board) {
  await expect(board.status).toContainText("Find the win");
  const best = await bestCell(board);
  const wrong = (await board.targets()).find((cell) => cell !== best);
  await board.click(wrong);
  await expect(board.button("Take it back")).toBeVisible();
  return wrong;
}

export async function newClass(page, names) {
  await site(page, "./#page=coach");
  await page.getByRole("link", { name: "New class" }).click();
  await page.getByRole("textbox", { name: "Names" }).fill(names);
  await page.getByRole("button", { name: "Add to the class" }).click();
}
