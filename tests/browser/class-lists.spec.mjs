import { strToU8, zipSync } from "fflate";
import writeXlsxFile from "write-excel-file/node";
import { mutatedText } from "../mutate.mjs";
import { seeded } from "../seeded.mjs";
import { expect, expectAccessible, PHONE, site, test } from "./fixtures.mjs";

test.use(PHONE);

const ROWS = [
  ["Nº", "Nome", "Encarregado"],
  ["1", "Inês Matos", "Paula Matos"],
  ["2", "Rui Costa", "Paula Costa"],
];
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const open = (page, name, buffer) =>
  page
    .getByLabel("Open a file")
    .setInputFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(buffer) });
const shownNames = (page) => page.locator(".name-table tbody th");
const markup = (row, cell, inside = (text) => text) =>
  ROWS.map(
    (cells) => `<${row}>${cells.map((text) => `<${cell}>${inside(text)}</${cell}>`).join("")}</${row}>`,
  ).join("");
const ODS = "urn:oasis:names:tc:opendocument:xmlns";
const CONTENT = `<d xmlns:t="${ODS}:table:1.0" xmlns:x="${ODS}:text:1.0"><t:table t:name="5A">${markup("t:table-row", "t:table-cell", (text) => `<x:p>${text.replace(" ", "<x:s/>")}</x:p>`)}<t:table-row t:number-rows-repeated="1048000"><t:table-cell/></t:table-row></t:table></d>`;
const PAGE = `<html><table>${markup("tr", "td")}</table></html>`;
const odsOf = (content) => zipSync({ "content.xml": strToU8(content) });

test("a workbook, or a web page that is called one, is shown as a table whose choices can be changed", async ({
  page,
}) => {
  await site(page, "./#page=coach&show=class&id=a");
  await open(page, "5a.rtf", String.raw`{\rtf1 Ana\par}`);
  await expect(page.locator(".notices")).toContainText("No table of names");
  for (const [name, buffer] of [
    ["5a.xls", PAGE],
    ["5a.ods", odsOf(CONTENT)],
  ]) {
    await open(page, name, buffer);
    await expect(shownNames(page)).toHaveText(["Left out", "Inês Matos", "Rui Costa"]);
    await press(page, "Cancel");
  }
  await open(
    page,
    "5.xlsx",
    await writeXlsxFile([
      { sheet: "5B", data: [["Eva"]] },
      { sheet: "5A", data: ROWS },
    ]).toBuffer(),
  );
  await page.getByLabel("Sheet").selectOption("5A");
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await page.getByLabel("Column 3").selectOption("School, family");
  await page.getByRole("checkbox", { name: /^Rui Costa/ }).click();
  await press(page, "Add to the class");
  await expect(page.locator(".pupils li")).toHaveText(["Inês Matos (Paula Matos)"]);
});

// These two need a browser's parser. tests/node/readers.test.mjs fuzzes the other readers.
test("a damaged .ods file or web page is shown as a table, or refused with a notice", async ({ page }) => {
  const [below, runs, outcomes] = [seeded(1), Number(process.env.FUZZ_RUNS ?? 24), new Set()];
  test.setTimeout(5000 * runs);
  await site(page, "./#page=coach&show=class&id=a");
  const [table, notice] = [page.locator(".name-table"), page.locator(".notices > *")];
  for (let run = 0; run < runs; run++) {
    await open(page, "5a", run % 2 ? odsOf(mutatedText(CONTENT, below)) : mutatedText(PAGE, below));
    await expect(table.or(notice)).toBeVisible();
    outcomes.add(await table.isVisible());
    await page.reload();
  }
  expect(outcomes.size).toBe(2);
});
