// Printing a club's page that holds boards.
import { inflateSync } from "node:zlib";
import { expect, heard, SCRIPT, test, visit } from "./fixtures.mjs";

const DIAGRAM = '<sinapsis-game mode="diagram" moves="b2 b3 d3 d4"></sinapsis-game>';

async function open(page, body, head = "") {
  const board = await visit(page, SCRIPT + body, { head });
  await expect.poll(() => heard(page, "ready")).toHaveLength(1);
  return board;
}

/** For each page of the print, the fill colours that it sets, in order, and the number of curves that it draws. */
async function print(page) {
  const pdf = await page.pdf({ format: "A4" });
  const text = pdf.toString("latin1");
  return [...text.matchAll(/\/Contents (\d+) 0 R/g)].map(([, id]) => {
    const start = text.indexOf("stream\n", text.indexOf(`\n${id} 0 obj`)) + "stream\n".length;
    const drawing = inflateSync(pdf.subarray(start, text.indexOf("\nendstream", start))).toString("latin1");
    return { fills: drawing.match(/[\d. ]+ rg/g), curves: drawing.match(/ c\n/g)?.length ?? 0 };
  });
}

test("a diagram that does not fit on a page goes whole to the next", async ({ page }) => {
  await open(page, `<div style="height: 800px">Text</div>${DIAGRAM}`);
  const [first, second] = await print(page);
  expect(first.curves).toBe(0);
  expect(second.curves).toBeGreaterThan(100);
});

test("a diagram that is shown only in print is printed like any other", async ({ page }) => {
  await open(page, DIAGRAM);
  const shown = await print(page);
  await open(page, DIAGRAM, "<style>@media screen { sinapsis-game { display: none } }</style>");
  expect(await print(page)).toEqual(shown);
});

test("a dark page prints its board in the light theme, and keeps it dark on screen", async ({ page }) => {
  const tag = '<sinapsis-game opponent="human" moves="b2 b3 d3"></sinapsis-game>';
  const head = "<style>html { color-scheme: light dark } h1 { color: #000 }</style>";
  await open(page, tag, head);
  const light = await print(page);
  expect(light[0].curves).toBeGreaterThan(100);
  await page.emulateMedia({ colorScheme: "dark" });
  for (const attribute of ["", 'theme="dark"', 'style="--sinapsis-background: #111"']) {
    const board = await open(page, tag.replace(">", ` ${attribute}>`), head);
    const isDark = async () => /^[1-9]\d,/.test(await board.colourAt("a1"));
    await expect.poll(isDark).toBe(true);
    expect(await print(page)).toEqual(light);
    await expect.poll(isDark).toBe(true);
  }
});

test("a light board is printed in the page's colours", async ({ page }) => {
  await open(page, DIAGRAM, "<style>main { --sinapsis-cell: #0f0 }</style>");
  expect((await print(page))[0].fills).toContainEqual(expect.stringMatching(/\b0 1 0 rg/));
});
