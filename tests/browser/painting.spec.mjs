// What the board shows at a glance, read from its pixels and its text.
import { embed, expect, test, WIN_IN_THREE } from "./fixtures.mjs";

test.use({ reducedMotion: "reduce" });

const [CELL, FIRST, SECOND] = ["248,241,224", "33,64,95", "240,177,60"];

function contrast(...colours) {
  const [dark, light] = colours
    .map((colour) => {
      const [red, green, blue] = colour
        .match(/[\d.]+/g)
        .map((value) => (value > 10 ? ((value / 255 + 0.055) / 1.055) ** 2.4 : value / 3295));
      return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
    })
    .sort((a, b) => a - b);
  return light / dark;
}

/** How many pixels of each colour, at least this opaque, the canvas has over a cell. */
const pixelsOf = (board, name, opacity = 255) =>
  board.cell(name).evaluate(async (cell, least) => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const canvas = cell.getRootNode().querySelector("canvas");
    const [inner, outer] = [cell.getBoundingClientRect(), canvas.getBoundingClientRect()];
    const { data } = canvas
      .getContext("2d")
      .getImageData(inner.x - outer.x, inner.y - outer.y, inner.width, inner.height);
    const counts = {};
    for (let i = 0; i < data.length; i += 4) {
      const colour = data.slice(i, i + 3).join();
      if (data[i + 3] >= least) counts[colour] = (counts[colour] ?? 0) + 1;
    }
    return counts;
  }, opacity);

/** The texts that the canvas draws when it is next painted. */
const canvasTexts = (board) =>
  board.element.locator("canvas").evaluate(async (canvas) => {
    const texts = new Set();
    canvas.getContext("2d").fillText = (text) => texts.add(text);
    canvas.dispatchEvent(new Event("contextrestored"));
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    return [...texts];
  });

test("a puzzle's starting tiles have no colour or number, and those played since have both", async ({
  page,
}) => {
  const board = await embed(page, `mode="puzzle" moves="${WIN_IN_THREE}"`);
  await expect(board.status).toContainText("Find the win");
  for (const cell of ["a1", "b1"]) {
    const colours = Object.keys(await pixelsOf(board, cell, 190));
    expect(colours.filter((colour) => [CELL, FIRST, SECOND].includes(colour))).toEqual([]);
    // The muted colour, three quarters opaque, which a canvas gives back rounded.
    expect(colours).toContainEqual(expect.stringMatching(/^9[7-9],(89|90|91),7[3-5]$/));
  }
  await expect(board.cell("a1")).toHaveAccessibleName("a1, starting tile, 1 line right, points at b1");
  await board.click("b4");
  await expect(board.status).toContainText("Now win");
  expect(await canvasTexts(board)).toEqual(["7", "8"]);
  expect(await pixelsOf(board, "a4")).toHaveProperty([FIRST]);
  await expect(board.cell("a4")).toHaveAccessibleName(/tile 7, You/);
});

test("a tile's one line takes more ink than its number", async ({ page }) => {
  const board = await embed(page, 'moves="b2 b3" opponent="human" style="--sinapsis-max-width: 1200px"');
  const ink = async () => (await pixelsOf(board, "b2"))["255,255,255"];
  const both = await ink();
  await board.set({ hide: "numbers" });
  const line = await ink();
  expect(line).toBeGreaterThan(0.8 * both);
});

test('hide="numbers" takes the numbers from the board, its labels and the rules', async ({ page }) => {
  const board = await embed(page, 'moves="b2 b3 d3" opponent="human"');
  const sheet = page.getByRole("dialog");
  expect(await canvasTexts(board)).toEqual(["1", "2"]);
  await board.press("How to play");
  await expect(sheet).toContainText("Its small number only shows the order of play.");
  await board.press("Close");

  await board.set({ hide: "numbers" });
  expect(await canvasTexts(board)).toEqual([]);
  await expect(board.cell("b2")).toHaveAccessibleName("b2, tile, Player 1, 1 line up, points at b3");
  await board.press("How to play");
  await expect(sheet.locator("ol li")).toHaveCount(4);
  await expect(sheet.locator("ol text")).toHaveCount(0);
});

test("a length in the analysis stands apart from its mark, in the colour of the coordinates", async ({
  page,
}) => {
  const board = await embed(page, `moves="${WIN_IN_THREE}" opponent="human"`);
  await board.press("Analysis");
  await expect(board.status).toContainText("Flags count the tiles until the end.");
  await expect(board.cell("b4")).toHaveAccessibleName(/wins in 3 tiles/);
  await expect.poll(() => board.colourAt("b4", 0.36, 0.76)).toBe("98,90,74");
  expect(await board.colourAt("b4", 0.5, 0.17)).toBe("38,115,77");
});

for (const [theme, colour] of [
  ["dark", "rgb(255, 255, 255)"],
  ["light", "rgb(0, 0, 0)"],
  ["light", "rgb(119, 119, 119)"],
  ["light", "rgb(189, 61, 31)"],
]) {
  test(`coordinates and marks can be read on ${colour} in the ${theme} theme`, async ({ page }) => {
    const style = `--sinapsis-board: ${colour}; --sinapsis-cell: ${colour}`;
    const board = await embed(
      page,
      `moves="${WIN_IN_THREE}" opponent="human" theme="${theme}" style="${style}"`,
    );
    const strongest = async (cell) =>
      Math.max(...Object.keys(await pixelsOf(board, cell)).map((pixel) => contrast(pixel, colour)));
    expect(await strongest("c4")).toBeGreaterThanOrEqual(3);
    await board.press("Analysis");
    await expect(board.status).toContainText("Losing: 2");
    expect(await strongest("c4")).toBeGreaterThanOrEqual(4.5);
    const coordinate = board.element.locator("[part=board] text").first();
    const fill = await coordinate.evaluate((text) => getComputedStyle(text).fill);
    expect(contrast(fill, colour)).toBeGreaterThanOrEqual(4.5);
  });
}

test("a club's colours stay as they are where they can be read", async ({ page }) => {
  const board = await embed(
    page,
    'moves="b2 b3" style="--sinapsis-muted: #123456; --sinapsis-accent: #006060"',
  );
  await expect(board.element.locator("[part=board] text").first()).toHaveCSS("fill", "rgb(18, 52, 86)");
  await expect.poll(() => board.colourAt("b3", 0.055, 0.5)).toBe("0,96,96");
});

test("the lines on the piles survive an extension that lightens every stroke", async ({ page }) => {
  const board = await embed(page, 'rules="faisca" side="first"');
  // Dark Reader puts such a rule into each open shadow root.
  await board.element.evaluate(({ shadowRoot }) => {
    const style = shadowRoot.appendChild(document.createElement("style"));
    style.textContent = "path { stroke: #e8e6e3 !important }";
  });
  await expect(board.element.locator(".far path").last()).toHaveCSS("stroke", "rgb(31, 26, 18)");
});
