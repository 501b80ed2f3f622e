import { strToU8, zipSync } from "fflate";
import writeXlsxFile from "write-excel-file/node";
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

test("a workbook, or a web page that is called one, is shown as a table whose choices can be changed", async ({
  page,
}) => {
  await site(page, "./#page=coach&show=class&id=a");
  await open(page, "5a.rtf", String.raw`{\rtf1 Ana\par}`);
  await expect(page.locator(".notices")).toContainText("No table of names");
  const content = `<d xmlns:t="${ODS}:table:1.0" xmlns:x="${ODS}:text:1.0"><t:table t:name="5A">${markup("t:table-row", "t:table-cell", (text) => `<x:p>${text.replace(" ", "<x:s/>")}</x:p>`)}<t:table-row t:number-rows-repeated="1048000"><t:table-cell/></t:table-row></t:table></d>`;
  for (const [name, buffer] of [
    ["5a.xls", `<html><table>${markup("tr", "td")}</table></html>`],
    ["5a.ods", zipSync({ "content.xml": strToU8(content) })],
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
