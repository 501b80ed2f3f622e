// A study on its way in, in the list, and on its ways out.

import { readFileSync } from "node:fs";
import { packText, unpackText } from "../../www/links/packed-text.ts";
import { codeFor } from "./clubs.mjs";
import { Board, expect, expectAccessible, linkTo, NO_TILE, site, test, visit } from "./fixtures.mjs";

const TITLE = 'Final <b>"A" & B</b>';
const COMMENT = 'She said "go" & <i>went</i><br>\n100%25 sure!';
const STUDY = `{${COMMENT}} a1 b1 b2 b3 a3 a2 a4 {Now what? [%cal Ra4d4]} b4! {The only win.} (c4? {Too far.})`;
const TITLED = `[Event "${TITLE.replaceAll('"', '\\"')}"] [First "Inês"] [Second "Rui"] ${STUDY}`;

async function openFile(page, text) {
  await site(page, "./#page=open");
  await page.locator("[type=file]").setInputFiles({ name: "a.txt", mimeType: "", buffer: Buffer.from(text) });
  return new Board(page).ready();
}

async function save(page, name) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name }).click(),
  ]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

test("a study opens with its notes, and goes out as a file, a link, a tag and an iframe", async ({
  page,
}) => {
  const board = await openFile(page, TITLED);
  await board.press("Share");
  const file = await save(page, "Text file");
  expect([file.name, String(file.bytes)]).toEqual(["Final b A & B b.txt", `${TITLED}\n`]);
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await page.getByRole("link", { name: "Web page" }).click();
  await expect.poll(() => codeFor(page, "html")).toContain('mode="replay"');
  await visit(page, (await codeFor(page, "html")) + (await codeFor(page, "frame")));
  for (const frame of [page, page.frameLocator("iframe")]) {
    await expect(frame.locator("[part=comment]")).toContainText(COMMENT);
    await expect(frame.locator("[part=heading]")).toContainText(TITLE);
  }
  await site(page, link.slice(0, link.indexOf("Zz") - 5));
  await expect(page.getByRole("alert")).toContainText("The end of this link is missing");
  await site(page, `${link}).`);
  await expect(page.locator("[part=comment]")).toContainText(COMMENT);
});

test("a study is printed with its notes, or as a problem with its answer apart", async ({ page }) => {
  const board = await openFile(page, STUDY);
  await board.press("Share");
  await page.getByRole("link", { name: "Print" }).click();
  await expect(page.locator(".paper .comment")).toHaveText([
    COMMENT,
    "Now what?",
    "The only win.",
    "Too far.",
  ]);
  await expect(page.locator(".paper figure")).toHaveCount(3);
  await page.getByRole("radio", { name: "As puzzles" }).check();
  const [problem, answer] = [page.locator(".paper").first(), page.locator(".paper").last()];
  await expect(problem).toContainText(/Win in 3 tiles.*Now what\?/s);
  await expect(problem).not.toContainText("The only win.");
  await expect(answer).toContainText(/To win: a4.–.b4.*The only win\..*Too far\./s);
});

test("a copy is kept once, and can be duplicated, deleted and brought back", async ({ page }) => {
  const board = await openFile(page, TITLED);
  for (let i = 0; i < 2; i++) {
    await board.press("Edit a copy");
    await expect(page).toHaveURL(/page=editor&id=/);
    await page.goBack();
  }
  await site(page, "./#page=studies");
  const rows = page.getByRole("link", { name: TITLE });
  await expect(rows).toHaveText([/Inês – Rui/]);
  await page.getByRole("button", { name: "Duplicate" }).click();
  await expect(rows).toHaveCount(2);
  for (let i = 0; i < 2; i++)
    await page
      .getByRole("button", { name: /^Delete/ })
      .first()
      .press("Enter");
  await expect(rows).toHaveCount(0);
  await page.keyboard.press("Enter");
  await expectAccessible(page);
  await page.reload();
  await expect(rows).toHaveCount(1);
});

test("the studies of one link are read in turn", async ({ page }) => {
  const study = await packText('[Event "A"] classic: b2 b3\n[Event "B"] faisca: f3 c3');
  const board = await site(page, `./#study=${study}`);
  await board.holds("classic: b2 b3");
  await page.getByRole("link", { name: "Next study" }).click();
  await expect(page.getByText("2 of 2", { exact: true })).toBeVisible();
  await expect.poll(board.record).toMatch(/^faisca:/);
});

test("a game's names go out only by choice", async ({ page }) => {
  await site(page, linkTo(NO_TILE, "&first=Ana&second=Rui"));
  await site(page, "./#page=history");
  await page.locator(".game button").first().click();
  const shared = async (choice) => {
    await page.getByRole("button", { name: "Share" }).click();
    await page.getByRole("button", { name: choice }).click();
    const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
    await page.keyboard.press("Escape");
    return new URLSearchParams(new URL(link).hash.slice(1));
  };
  expect(await unpackText((await shared("With the names")).get("study"))).toMatch(/Ana.*Rui/s);
  expect(String(await shared("Without names"))).toMatch(/^game=(?!.*(Ana|Rui))/);
});
