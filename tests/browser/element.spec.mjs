import { embed, expect, heard, NO_TILE, SCRIPT, test, visit } from "./fixtures.mjs";

const codeOf = (board, action) =>
  board.element.evaluate((element, source) => {
    try {
      new Function("board", source)(element);
    } catch (error) {
      return error.message.length > 10 ? error.code : "no message";
    }
  }, action);

test("play, record, undo and reset, and the errors that they throw", async ({ page }) => {
  const board = await embed(page, 'moves="b2 b3" opponent="human"');
  expect(await board.element.evaluate((element) => element.play({ to: "d3" }))).toEqual({
    from: "b3",
    to: "d3",
    lines: 2,
    direction: "right",
  });
  expect(await heard(page, "move")).toMatchObject([{ move: { to: "d3" }, record: "classic: b2 b3 d3" }]);
  expect(await board.seat()).toBeNull();
  expect(await codeOf(board, 'board.play("a1")')).toBe("not-in-line");
  expect(await codeOf(board, "board.play(7)")).toBe("bad-option");
  expect(await codeOf(board, 'board.record = "b2 oops"')).toBe("unreadable");
  expect(await codeOf(board, "board.record = 7")).toBe("bad-option");
  await board.holds("classic: b2 b3 d3");
  expect(await codeOf(board, `board.record = "${NO_TILE}"; board.play("b4")`)).toBe("game-over");
  await codeOf(board, 'board.record = "Faísca: F3, C3, C1"; board.undo()');
  await board.holds("faisca: f3 c3");
  await codeOf(board, "board.reset()");
  await board.holds("classic: b2 b3");
  await board.set({ opponent: "3" });
  expect(await codeOf(board, 'board.play("d3"); board.play("d4")')).toBe("not-your-turn");
});

test("before it is ready, play throws and a record waits", async ({ page }) => {
  const early = `const board = document.body.appendChild(document.createElement("sinapsis-game")); board.record = "b2 b3";
    try { board.play("d3"); } catch (error) { window.code = error.code; }`;
  const board = await visit(page, `${SCRIPT}<script>${early}</script>`);
  await board.holds("classic: b2 b3");
  expect(await page.evaluate(() => window.code)).toBe("not-ready");
  expect(await heard(page, "ready")).toHaveLength(1);
});

test("attributes changed together apply together, whatever their case and spacing", async ({ page }) => {
  const board = await embed(page, 'opponent=" HUMAN "');
  await board.set({ moves: "f3 c3", rules: " Faísca ", mode: "Replay " });
  expect(await board.record()).toBe("faisca: f3 c3");
  expect(await heard(page, "error")).toEqual([]);
});

test("lang, theme, hide and opponent keep the game, and the others start again", async ({ page }) => {
  const board = await embed(page, 'opponent="human" side="first"');
  await board.click("b2", "b3", "d3");
  await board.set({
    lang: "es",
    theme: "dark",
    hide: "undo, hints targets settings",
    opponent: "4",
    side: "FIRST",
  });
  await expect(board.status).toContainText("Te toca");
  await expect(board.element.getByRole("button")).toHaveText(["", "Otra partida"]);
  expect(await board.labelled(/se puede jugar/)).toEqual([]);
  await board.holds("classic: b2 b3 d3");
  await board.set({ seed: "5" });
  await board.holds("classic:");
});

test.describe("in a Portuguese browser", () => {
  test.use({ locale: "pt-BR" });

  test("the language is the element's, the page's, then the browser's", async ({ page }) => {
    const board = await embed(page, 'lang="fr-CA" side="first"', { lang: "es" });
    await expect(board.status).toContainText("À toi de jouer");
    await board.set({ lang: null });
    await expect(board.status).toContainText("Te toca");
    await page.evaluate(() => document.documentElement.setAttribute("lang", "de"));
    await expect(board.status).toContainText("É a tua vez");
  });
});

test("the canvas follows the page's colour scheme, the theme and custom properties", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const board = await embed(page, 'side="first"');
  const cell = expect.poll(() => board.colourAt("a1"));
  await cell.toBe("248,241,224");
  await page.addStyleTag({ content: "html { color-scheme: light dark }" });
  await cell.toBe("52,58,70");
  await board.set({ theme: "light" });
  await cell.toBe("248,241,224");
  await page.addStyleTag({
    content: "main { --sinapsis-cell: rgb(1 2 3) } ::part(status) { color: rgb(4 5 6) }",
  });
  await cell.toBe("1,2,3");
  await expect(board.status).toHaveCSS("color", "rgb(4, 5, 6)");
});

test("in forced colours the two players' tiles still differ", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  const board = await embed(page, 'moves="a2 b2 c2" opponent="human"');
  await expect
    .poll(() => Promise.all(["a2", "b2"].map((cell) => board.colourAt(cell, 0.55, 0.23))))
    .toEqual(["0,0,0", "255,255,255"]);
});

const MARKUP = "<img src=x onerror=alert(1)>";
for (const [name, value, code, cause] of [
  ["rules", MARKUP, "unknown-rules", "no such rule set"],
  ["moves", `b2 b3 ${MARKUP}`, "unreadable", "not part of a game"],
  ["moves", "b2 b3 c4", "not-in-line", "move 2, “c4”"],
  ["mode", MARKUP, "bad-option", "play, puzzle, replay, analysis, diagram"],
]) {
  test(`${name}="${value}" is shown as text with its cause, and can be mended`, async ({ page }) => {
    const board = await embed(page, `${name}="${value}"`);
    await expect(board.alert).toContainText(`Attribute ${name}`);
    await expect(board.alert).toContainText(cause);
    await expect(page.locator("img")).toHaveCount(0);
    expect(await heard(page, "error")).toMatchObject([{ code, message: await board.alert.textContent() }]);
    await board.set({ [name]: null });
    await expect(board.alert).toBeEmpty();
    await expect(board.cell("a1")).toBeVisible();
  });
}

test("a move made by a listener is heard after the one that it answers", async ({ page }) => {
  const board = await embed(page, 'opponent="human"');
  await board.element.evaluate((element) => {
    element.addEventListener("sinapsis-move", () => element.play("d3"), { once: true });
    element.play("b2-b3");
  });
  expect((await heard(page, "move")).map(({ record }) => record)).toEqual([
    "classic: b2 b3",
    "classic: b2 b3 d3",
  ]);
});
