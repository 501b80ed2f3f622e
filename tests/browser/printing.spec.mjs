import jsQR from "jsqr";
import { puzzles } from "sinapsis/engine";
import { packText } from "../../www/links/packed-text.ts";
import { expect, pixelsOf, site, test } from "./fixtures.mjs";

const MM = 96 / 25.4;

async function expectPages(page, count) {
  await expect(page.locator(".paper")).toHaveCount(count);
  await page.emulateMedia({ media: "print" });
  const spilling = await page
    .locator(".paper")
    .evaluateAll(
      (sheets) =>
        sheets.filter(
          (sheet) => sheet.scrollHeight > sheet.clientHeight || sheet.scrollWidth > sheet.clientWidth,
        ).length,
    );
  expect(spilling).toBe(0);
  for (const format of ["A4", "Letter"]) {
    expect((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(count);
  }
}

for (const [rules, tiles, pages] of [
  ["classic", [6, 5, 4], 3],
  ["faisca", [10, 10, 10], 3],
  ["3x6-shared-1-0-9", [1, 0, 9], 3],
  ["3x3-each-15-15-15", [30, 30, 30], 5],
]) {
  test(`the kit of ${rules} has the right tiles, which fit their cells, on A4 and Letter`, async ({
    page,
  }) => {
    await site(page, `./#rules=${rules}&opponent=human`);
    await site(page, "./#page=print");
    await expectPages(page, pages);
    const { cell, cut, lines } = await page.evaluate(() => {
      const [board, ...sheets] = document.querySelectorAll(".exact");
      const groups = sheets.flatMap((sheet) => [...sheet.querySelectorAll(":scope > g")]);
      // Cutting lines lie halfway between neighbouring tiles.
      const [a, b] = groups.map((group) => group.getScreenCTM().e);
      const marks = groups.map(
        (group) => group.querySelector("g g g path").getAttribute("d").split("M").length - 1,
      );
      return {
        cell: board.querySelectorAll(":scope > path")[1].getBoundingClientRect().width,
        cut: b - a,
        lines: marks,
      };
    });
    expect([1, 2, 3].map((n) => lines.filter((count) => count === n).length)).toEqual(tiles);
    expect(cell / MM).toBeGreaterThan(24);
    expect(cut / cell).toBeGreaterThan(0.9);
    expect(cut / cell).toBeLessThan(0.97);
  });
}

test("worksheets have six puzzles a page and true answers apart, and a reload gives the same sheets", async ({
  page,
}) => {
  await site(page, "./#page=print");
  await page.getByRole("radio", { name: "Worksheets" }).check();
  await page.getByRole("radio", { name: "Faísca", exact: true }).check();
  await page.getByRole("checkbox", { name: "Grade 1 of 5" }).uncheck();
  await page.getByRole("checkbox", { name: "Grade 2 of 5" }).uncheck();
  await expect(page.getByText("Choose at least one grade.")).toBeVisible();
  await expect(page.getByRole("button", { name: "Print" })).toBeDisabled();
  await page.getByRole("checkbox", { name: "Grade 5 of 5" }).check();
  await page.getByLabel("Puzzles", { exact: true }).selectOption("32");
  await expectPages(page, 9);
  await expect(page.locator(".paper").first().locator("section")).toHaveCount(6);
  await expect(page.locator(".left")).toHaveCount(64);
  const cell = await page.locator(".problems section > .picture > path").nth(1).boundingBox();
  expect(cell.width / MM).toBeGreaterThan(10);
  const lengths = (await page.locator(".problems h3").allTextContents()).map((text) =>
    Number(/in (\d+)/.exec(text)[1]),
  );
  const answers = await page.locator(".answers .sequel").allTextContents();
  expect(answers.map((text) => text.split("Then:")[1].split(".")[0].split(",").length + 1)).toEqual(lengths);
  await page.reload();
  await expect(page.locator(".answers .sequel")).toHaveText(answers);
});

test.describe("on a sharp screen", () => {
  test.use({ deviceScaleFactor: 3 });

  test("a worksheet's code opens its puzzles as a set whose hand-ins are sealed @long", async ({ page }) => {
    await site(page, "./#page=print&puzzle=f-1,f-2");
    const code = await page.locator(".paper").getByRole("img", { name: /code/i }).screenshot();
    const { data, width, height } = await pixelsOf(page, code);
    const link = jsQR(data, width, height).data;
    expect(link).toContain("#set=2");
    await (await site(page, link)).holds(puzzles("faisca")[0].record);
  });
});

test("past 150 diagrams a printed study gives its arrows in words @long", async ({ page }) => {
  const study = `classic: b2 b3 d3 ${"(a3 {[%cal Ga3a1]}) ".repeat(160)}`;
  await site(page, `./#study=${await packText(study)}&page=print`);
  await expect(page.locator(".paper figure")).toHaveCount(150);
  await expect(page.locator(".paper .comment", { hasText: "Arrow in green from a3 to a1." })).toHaveCount(11);
});
