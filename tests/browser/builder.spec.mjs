import { readFileSync } from "node:fs";
import { packText } from "../../www/links/packed-text.ts";
import { choosePlace, codeFor, openClubs } from "./clubs.mjs";
import {
  Board,
  expect,
  heard,
  linkTo,
  NO_TILE,
  PHONE,
  site,
  test,
  visit,
  WIN_IN_THREE,
} from "./fixtures.mjs";

test("the tag and the iframe give the board that was designed, and the iframe fits it", async ({
  page,
  baseURL,
}) => {
  const preview = await openClubs(page);
  await page.getByRole("radio", { name: "Custom" }).check();
  await page.getByLabel("Opponent", { exact: true }).selectOption("human");
  await page.getByLabel("Language").selectOption("es");
  await page.getByRole("checkbox", { name: "Hints" }).check();
  await page.getByLabel("Cells").fill("#010203");
  await expect.poll(() => preview.colourAt("a1")).toBe("1,2,3");
  const [tag, frame] = [await codeFor(page, "html"), await codeFor(page, "frame")];
  expect(tag).toContain(`src="${baseURL}sinapsis.js"`);
  await visit(page, `${tag}${frame}`);
  for (const board of [new Board(page), new Board(page.frameLocator("iframe"))]) {
    await expect(board.status).toContainText("Turno: jugador 1");
    await expect(board.button("Pista")).toHaveCount(0);
    await board.holds("5x5-each-4-4-4:");
    await board.cell("a1").scrollIntoViewIfNeeded();
    await expect.poll(() => board.colourAt("a1")).toBe("1,2,3");
  }
  const spare = await page
    .frameLocator("iframe")
    .locator("body")
    .evaluate((body) => innerHeight - body.offsetHeight);
  expect(spare).toBeGreaterThanOrEqual(0);
  expect(spare).toBeLessThan(80);
});

test("a position is played out, and judged as a puzzle", async ({ page }) => {
  const preview = await openClubs(page);
  await page.getByRole("radio", { name: "Puzzle", exact: true }).check();
  await page.getByRole("button", { name: "Play them out" }).click();
  await preview.click(...WIN_IN_THREE.split(" ").slice(1), "c4");
  await expect(page.getByText(/The player to move wins/)).toBeVisible();
  await preview.press("Undo");
  await expect(page.getByText(/wins in 3 tiles\. The first move is unique: a4.–.b4/)).toBeVisible();
  await page.getByRole("button", { name: "Use this position" }).first().click();
  await expect(preview.status).toContainText("Find the win");
  expect(await codeFor(page, "html")).toContain(`<sinapsis-game mode="puzzle" moves="${WIN_IN_THREE}">`);
  const moves = page.getByLabel(/Moves to start from/);
  await moves.fill("c4 c3");
  await expect(page.getByText(/The player to move loses/)).toBeVisible();
  expect([await codeFor(page, "html"), await codeFor(page, "frame")]).toEqual(["", ""]);
  await expect(page.getByRole("button", { name: "Copy" }).first()).toBeDisabled();
  await moves.fill("3x3-shared-4-4-0: b1 c1 c2 b2");
  await expect(page.getByText(/not unique/)).toBeVisible();
  await moves.fill("b2 b3 <b>");
  await expect(page.locator("#moves + .problem")).toContainText("not part of a game");
  expect(await codeFor(page, "html")).toBe("");
  await expect(page.getByText("There is no code yet. Correct the moves first.")).toBeVisible();
});

test("the script, the copy in one file and the plug-in can be downloaded", async ({ page }) => {
  await openClubs(page);
  for (const name of ["sinapsis.js", "sinapsis.html", "sinapsis-wordpress.zip"]) {
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("link", { name }).click(),
    ]);
    expect(readFileSync(await download.path()).equals(readFileSync(`dist/${name}`))).toBe(true);
  }
});

for (const guide of ["docs/embedding.md", "docs/clubes.md", "README.md"]) {
  test(`every example in ${guide} shows a board`, async ({ page }) => {
    const examples = [...readFileSync(guide, "utf8").matchAll(/^```html\n(.*?)^```/gms)].map(
      ([, body]) => body,
    );
    expect(examples.length).toBeGreaterThan(0);
    for (const body of examples) {
      await visit(page, body.includes("<script") ? body : `<script src="sinapsis.js"></script>${body}`);
      const board = new Board(body.includes("<iframe") ? page.frameLocator("iframe") : page);
      await expect(board.element.locator("canvas")).toBeVisible();
      await expect(board.element.getByText(/Checking|Comprobando/)).toHaveCount(0);
      await expect(board.alert).toBeEmpty();
      expect(await heard(page, "error")).toEqual([]);
    }
  });
}

test("moves typed under the wrong rule set are kept, as is the design after a look elsewhere", async ({
  page,
}) => {
  const preview = await openClubs(page, "&lang=es");
  await preview.press(/Ajustes/);
  await preview.element.getByRole("radio", { name: /Nivel 5/ }).check();
  await preview.press("Listo");
  await expect(page.getByRole("combobox", { name: "Rival" })).toHaveValue("5");
  await page.getByLabel(/Jugadas iniciales/).fill("f3 c3 c1");
  expect(await codeFor(page, "html")).toBe("");
  await page
    .getByRole("radio", { name: /^Faísca/ })
    .first()
    .check();
  await page.getByRole("link", { name: "Más" }).click();
  await page.goBack();
  await expect.poll(() => codeFor(page, "html")).toContain('moves="faisca: f3 c3 c1" opponent="5"');
  expect(await codeFor(page, "frame")).toContain("lang=es");
});

test("a dark iframe is dark all over", async ({ page }) => {
  await page.goto("embed.html?theme=dark");
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(25, 27, 32)");
});

test("the visitor's default side is named for what it does", async ({ page }) => {
  await openClubs(page);
  const side = page.getByLabel("The visitor plays");
  await expect(side.getByRole("option")).toHaveText(["By lot", "First", "Second"]);
  await page.getByLabel(/Moves to start from/).fill("b2 b3");
  await expect(side.locator(":checked")).toHaveText("The next tile");
  expect(await codeFor(page, "html")).not.toContain("side=");
  await side.selectOption("By lot");
  expect(await codeFor(page, "html")).toContain('side="lot"');
  await page.getByLabel(/Moves to start from/).fill("");
  await expect(side.locator(":checked")).toHaveText("By lot");
});

test("a replay is built from the site's own link, starts at the beginning, and outlives its review and a reload", async ({
  page,
  baseURL,
}) => {
  const preview = await openClubs(page);
  await page.getByRole("radio", { name: "Replay" }).check();
  await expect(page.getByText("A replay needs some moves.")).toBeVisible();
  await page.locator("#moves").fill(new URL(linkTo(NO_TILE, "&mode=replay"), baseURL).href);
  await preview.holds("classic:");
  await page.getByRole("button", { name: "Play them out" }).click();
  await preview.press("Review");
  await preview.press("First position");
  await page.reload();
  await expect.poll(() => codeFor(page, "html")).toContain(`mode="replay" moves="${NO_TILE}" tile="0"`);
});

test("a pasted link brings its study, and puzzles of the collection join it in a set", async ({ page }) => {
  const study = await packText(`[Event "Mine"] ${WIN_IN_THREE}`);
  const board = await openClubs(page);
  await page.locator("#moves").fill(`https://club.example/#study=${study}&mode=puzzle`);
  await expect(page.locator("#moves")).toHaveValue(/Mine/);
  await page.getByRole("button", { name: "Add one" }).click();
  await expect(board.element.getByText("Puzzle 1 of 2")).toBeVisible();
  await page.locator("#puzzles").fill("c-1 c-9999");
  await expect(page.getByRole("alert").filter({ hasText: /^“c-9999”/ })).toBeVisible();
});

test("the page opens on three recipes and one question, and a game's code is one tap away", async ({
  page,
}) => {
  await site(page, "./#page=clubs");
  await expect(page.locator("main .design :is(input, select, textarea, button):visible")).toHaveCount(6);
  await choosePlace(page, "wordpress");
  await expect(page.getByRole("textbox", { name: "The shortcode" })).toHaveValue("[sinapsis /]");
  await page.getByRole("radio", { name: "A weekly problem" }).check();
  await expect(page.getByRole("textbox", { name: "The shortcode" })).toHaveValue("[sinapsis_weekly]");
  await page.getByRole("radio", { name: "An article" }).check();
  await page.locator("#moves").fill('[Event "A [b]"] b2 b3 {"Hm"}');
  await expect(page.getByRole("textbox", { name: "The shortcode" })).toHaveValue(
    /^\[sinapsis mode="analysis" moves="#study=\w+Zz" tile="0" \/]$/,
  );
});

test("a weekly problem's tag holds its task and no solution, and answers in a form", async ({ page }) => {
  const study = await packText(
    `[Event "Mine"] ${WIN_IN_THREE} {Your move.} b4! {The secret.} (c4 {Not so.})`,
  );
  await site(page, "./#page=clubs");
  await page.getByRole("radio", { name: "A weekly problem" }).check();
  expect(await codeFor(page, "html")).toMatch(
    /mode="puzzle" moves="classic:[\w ]+" reveal="[\d-]{10}" name="answer"/,
  );
  await page.locator("#moves").fill(`https://club.example/#study=${study}&mode=replay`);
  await expect.poll(() => codeFor(page, "html")).toContain("Your move.");
  const tag = await codeFor(page, "html");
  expect(tag).not.toMatch(/secret|Not so|b4|c4/);
  const board = await visit(page, `<form>${tag}</form>`);
  await board.click("d4");
  expect(await page.evaluate(() => new FormData(document.forms[0]).get("answer"))).toBe("a4-d4");
});

for (const [recipe, rules, moves] of [
  ["A game", "Sinapsis"],
  ["A game", "Faísca"],
  ["A weekly problem", "Sinapsis"],
  ["An article", "Sinapsis", `[Event "Final"] ${NO_TILE} {The end.}`],
]) {
  test(`on a phone, the iframe of "${recipe}" in ${rules} is as tall as its board`, async ({
    page,
    browser,
    baseURL,
  }) => {
    await openClubs(page);
    await page.getByRole("radio", { name: new RegExp(`^${rules}`) }).check();
    await page.getByRole("radio", { name: new RegExp(`^${recipe}`) }).check();
    if (moves) await page.locator("#moves").fill(moves);
    await expect.poll(() => codeFor(page, "frame")).toContain("vw)");
    const phone = await browser.newPage({ ...PHONE, baseURL });
    await visit(phone, await codeFor(page, "frame"), { head: "<style>body { margin: 16px }</style>" });
    const board = await new Board(phone.frameLocator("iframe")).ready();
    const spare = await phone.frames()[1].evaluate(() => innerHeight - document.body.offsetHeight);
    expect(spare).toBeGreaterThanOrEqual(0);
    expect(spare).toBeLessThan(80);
    expect((await board.element.locator("[part=board]").boundingBox()).width).toBeGreaterThan(290);
    await phone.close();
  });
}

test("an iframe takes each kind of link that the site makes", async ({ page }) => {
  const study = await packText('[Event "One"] a1 a2 *\n\n[Event "Two"] b2 b3 d3 (a3 {Aside.}) *');
  const set = await packText(JSON.stringify(["a", "Homework", ["c-12", [WIN_IN_THREE]]]));
  const frame = page.frameLocator("iframe");
  for (const [fragment, shown] of [
    [linkTo("faisca: f3 c3", "&opponent=human&lang=es").slice(2), "Turno: jugador 2"],
    [`#study=${study}&mode=replay&part=2&line=0-1&tile=2`, "Aside."],
    [`#set=${set}`, "Puzzle 1 of 2"],
    ["#puzzle=c-12%20c-13%20c-14", "Puzzle 1 of 3"],
    [`#study=${study.slice(0, -4)}`, "link is cut short"],
    ["#page=clubs", "Where will it go?"],
  ]) {
    await visit(page, `<iframe title="Game" width="480" height="800" src="embed.html${fragment}"></iframe>`);
    await expect(frame.getByText(shown).first()).toBeVisible();
  }
});
