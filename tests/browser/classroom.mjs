// A coach and some children on one server.
import { Board, expect } from "./fixtures.mjs";
import { button } from "./live.mjs";

export const LAPTOP = { viewport: { width: 1366, height: 768 }, hasTouch: false, isMobile: false };

/** A child types the code of a class or a tournament, taps their name and confirms it. */
export async function joinByCode(page, code, name) {
  await page.getByRole("textbox", { name: "Have you got a code?" }).fill(code);
  await button(page, "Join").click();
  await button(page, name).click();
  await button(page, `I am ${name}`).click();
}

export const boardOf = (page) => new Board(page).ready();

/** The side whose turn it is comes first. */
export async function inTurn(pages) {
  const boards = await Promise.all(pages.map(boardOf));
  const turns = () =>
    Promise.all(boards.map(async ({ status }) => /Your turn/.test(await status.innerText())));
  await expect.poll(async () => (await turns()).filter(Boolean).length).toBe(1);
  return (await turns())[0] ? boards : boards.reverse();
}

export async function resign(page) {
  await button(page, "Resign").click();
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
}
