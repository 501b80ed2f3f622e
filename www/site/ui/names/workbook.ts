/** The sheets of an `.xlsx` or `.ods` file. */
import { strFromU8, unzipSync } from "fflate";
import readXlsxFile from "read-excel-file/universal";

type Sheets = { name: string; rows: string[][] }[];

const TABLE = "urn:oasis:names:tc:opendocument:xmlns:table:1.0";
const MAX_UNPACKED_BYTES = 100e6;
/** A spreadsheet pads its rows and columns with one empty cell that is repeated thousands of times. */
const MAX_REPEATS = 100;
/** An `.xlsx` sheet is read as the whole rectangle up to its last cells, which one stray cell can make 17 billion. */
const MAX_CELLS = 20e6;
/** The `r` of a row or a cell, and whether its tag closes at once. */
const PLACE = /[\s"']r\s*=\s*["']([^"']*)(?=[^<>]*?(\/?)>|)/g;
const ADDRESS = /^([A-Z]{0,3})(\d{1,7})$/;

/** Whether each of its places is one that a sheet can have, and its rectangle fits. */
function isWithinBounds(sheet: string): boolean {
  let [columns, rows, reached] = [0, 0, 0];
  for (const [, place = "", isEmpty] of sheet.matchAll(PLACE)) {
    const [, letters = "", row] = ADDRESS.exec(place) ?? [];
    if (!row) return false;
    reached = Math.max(reached, Number(row));
    const column = [...letters].reduce((sum, letter) => 26 * sum + Number.parseInt(letter, 36) - 9, 0);
    if (column > 0 && !isEmpty) [columns, rows] = [Math.max(columns, column), reached];
  }
  return columns * rows <= MAX_CELLS;
}

function odsSheets(content: string): Sheets {
  const page = new DOMParser().parseFromString(content, "text/xml");
  // A run of spaces is an element, and a remark on a cell is no part of it.
  for (const space of page.querySelectorAll("s, tab, line-break")) space.replaceWith(" ");
  for (const remark of page.querySelectorAll("annotation")) remark.remove();
  const repeated = <Item>(element: Element, what: string, item: Item): Item[] =>
    Array(Math.min(Number(element.getAttributeNS(TABLE, `number-${what}-repeated`)) || 1, MAX_REPEATS)).fill(
      item,
    );
  const textOf = (cell: Element): string => [...cell.children].map((line) => line.textContent).join(" ");
  const cellsOf = (row: Element): string[] =>
    [...row.children].flatMap((cell) => repeated(cell, "columns", textOf(cell)));
  return [...page.getElementsByTagNameNS(TABLE, "table")].map((table) => ({
    name: table.getAttributeNS(TABLE, "name") ?? "",
    rows: [...table.getElementsByTagNameNS(TABLE, "table-row")].flatMap((row) =>
      row.textContent?.trim() ? repeated(row, "rows", cellsOf(row)) : [],
    ),
  }));
}

/** It rejects any other file. */
export async function readWorkbook(bytes: ArrayBuffer): Promise<Sheets> {
  let size = 0;
  const { "content.xml": content, ...worksheets } = unzipSync(new Uint8Array(bytes), {
    filter({ name, originalSize }) {
      size += originalSize;
      if (size > MAX_UNPACKED_BYTES) throw new Error("too large");
      return name === "content.xml" || /^xl\/worksheets\/[^/]+\.xml$/.test(name);
    },
  });
  if (content) return odsSheets(strFromU8(content));
  if (!Object.values(worksheets).every((sheet) => isWithinBounds(strFromU8(sheet))))
    throw new Error("too large");
  const textOf = (cell: unknown): string =>
    cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? "");
  const sheets = await readXlsxFile(bytes);
  return sheets.map(({ sheet, data }) => ({
    name: sheet,
    rows: data.map((row) => row.map(textOf)).filter((row) => row.some(Boolean)),
  }));
}
