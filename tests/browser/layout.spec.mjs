// Wherever the page puts the board, taps land on the right cell and the picture stays sharp.
import { expect, SCRIPT, test, visit } from "./fixtures.mjs";

const TAG = '<sinapsis-game opponent="human" side="first"></sinapsis-game>';

async function expectTrue(board) {
  const { page, element } = board;
  const canvas = element.locator("canvas");
  const blur = () =>
    canvas.evaluate((node) => node.getBoundingClientRect().width * devicePixelRatio - node.width);
  await expect.poll(blur).toBeLessThan(1);
  expect(await element.getByRole("grid").boundingBox()).toEqual(await canvas.boundingBox());
  // By the canvas's own coordinates: b2, then b3.
  for (const [cell, row] of [
    ["b2", 2.5],
    ["b3", 1.5],
  ]) {
    await board.cell(cell).scrollIntoViewIfNeeded();
    const { x, y, width, height } = await canvas.boundingBox();
    await page.mouse.click(x + (width * 1.5) / 4, y + (height * row) / 4);
  }
  await board.holds("classic: b2 b3");
  await expect.poll(() => board.colourAt("b2", 0.23, 0.45)).toBe("33,64,95");
}

const open = async (page, body, options) => (await visit(page, SCRIPT + body, options)).ready();

for (const [name, style] of Object.entries({
  "240 px wide": "width: 240px",
  "1,600 px wide": "width: 1600px; --sinapsis-max-width: none",
  "scaled up": "width: 300px; transform: scale(1.7); transform-origin: 0 0",
  "scaled down": "transform: scale(0.6)",
  zoomed: "zoom: 1.5",
  scrolled: "height: 200px; overflow: auto; padding-top: 300px",
})) {
  test(`a container that is ${name}`, async ({ page }) => {
    const board = await open(page, `<div id="box" style="${style}">${TAG}</div>`);
    await expectTrue(board);
    expect(await page.locator("#box").evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  });
}

for (const style of [
  "float: left",
  "display: inline-block",
  "display: flex",
  "position: absolute",
  "display: grid; place-items: center",
]) {
  test(`a container that shrinks to fit, with ${style}`, async ({ page }) => {
    const board = await open(page, `<div style="${style}">${TAG}</div>`);
    expect((await board.element.boundingBox()).width).toBe(360);
    await expectTrue(board);
  });
}

test("it fills its container up to its greatest width, centred", async ({ page }) => {
  const board = await open(
    page,
    `<div style="position: absolute; left: 0; width: 1000px; --sinapsis-max-width: 400px">${TAG}</div>`,
  );
  expect(await board.element.locator("[part=card]").boundingBox()).toMatchObject({ x: 300, width: 400 });
});

for (const [name, body, reveal] of [
  [
    "a closed <details>",
    `<details>${TAG}</details>`,
    () => document.querySelector("details").setAttribute("open", ""),
  ],
  [
    "a hidden tab",
    `<div id="tab" hidden>${TAG}</div>`,
    () => document.querySelector("#tab").removeAttribute("hidden"),
  ],
]) {
  test(`it starts in ${name}`, async ({ page }) => {
    const board = await visit(page, SCRIPT + body);
    await board.element.evaluate((element) => element.ready);
    await page.evaluate(reveal);
    await expect.poll(() => board.colourAt("a1")).toBe("248,241,224");
    await expectTrue(board);
  });
}

test("the layout shifts above it", async ({ page }) => {
  const board = await open(page, TAG);
  await board.cell("d4").hover();
  await page.locator("h1").evaluate((heading) => heading.setAttribute("style", "height: 173px"));
  await expectTrue(board);
});

test("the pixel ratio changes", async ({ page, context }) => {
  const board = await open(page, TAG);
  await expect.poll(() => board.colourAt("a1")).toBe("248,241,224");
  const session = await context.newCDPSession(page);
  await session.send("Emulation.setDeviceMetricsOverride", {
    width: 1200,
    height: 720,
    deviceScaleFactor: 2.5,
    mobile: false,
  });
  expect(await page.evaluate(() => devicePixelRatio)).toBe(2.5);
  await expectTrue(board);
});

test("hostile styles change nothing inside it, and its own do not leak", async ({ page }) => {
  const board = await open(
    page,
    `<div style="position: fixed; left: 0; top: 0; width: 400px">${TAG}</div><button class="primary hand">Ours</button>`,
  );
  const shape = () =>
    board.element.locator("[role=status] strong, [data-cell=a1], button:visible").evaluateAll((nodes) =>
      nodes.map((node) => {
        const { font, color, letterSpacing, textTransform, direction } = getComputedStyle(node);
        return [
          JSON.stringify(node.getBoundingClientRect()),
          font,
          color,
          letterSpacing,
          textTransform,
          direction,
        ];
      }),
    );
  const before = await shape();
  await expect(page.getByRole("button", { name: "Ours" })).toHaveCSS("border-radius", "0px");
  const hostile =
    "font: italic 40px/4 serif !important; color: red !important; letter-spacing: 9px !important; direction: rtl !important";
  await page.addStyleTag({
    content: `html { font-size: 2px } * { ${hostile}; text-transform: uppercase !important; box-sizing: content-box !important;
      text-align: right !important; white-space: pre !important; transition: all 9s !important } canvas, button { display: none !important }`,
  });
  expect(await shape()).toEqual(before);
  await expectTrue(board);
});
