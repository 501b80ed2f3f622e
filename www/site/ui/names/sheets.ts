/** Reads a file of names as tables. The code for a workbook is fetched only when one is opened. */
import { parseTable, type Rows, tidyRows } from "../../model/rosters/name-table";
import type { Site } from "../site";
import { MAX_FILE_MB, readTextFile } from "../text-file";
import { LIST_MESSAGES } from "./messages";

export interface NamedTable {
  name: string;
  rows: Rows;
}

/** More than any school's list has. */
const MAX_ROWS = 5000;
const MAX_TEXT_LENGTH = 5e6;
const ZIP_MARK = "PK";
/** Some school systems save a web page, or Excel's XML, under the name `.xls`. */
const MARKUP = /^\s*<(\?xml|!doctype|html|table|meta|head|body|style|div)\b/i;

function tablesInMarkup(text: string): NamedTable[] {
  const page = new DOMParser().parseFromString(
    text,
    /^\s*<\?xml[\s\S]*<Workbook/.test(text) ? "text/xml" : "text/html",
  );
  return [...page.querySelectorAll("table, Table")].map((table, i) => {
    const rows = [...table.querySelectorAll("tr, Row")].filter((row) => !row.querySelector("table"));
    return {
      name: String(i + 1),
      rows: rows.map((row) => [...row.children].map((cell) => cell.textContent ?? "")),
    };
  });
}

/** `null` if it is refused, which a notice then says. */
function checked({ notices }: Site, sheets: NamedTable[] | null): NamedTable[] | null {
  const isTooLong = sheets?.some(({ rows }) => rows.length > MAX_ROWS);
  const filled = isTooLong
    ? []
    : (sheets ?? [])
        .map(({ name, rows }) => ({ name, rows: tidyRows(rows) }))
        .filter(({ rows }) => rows.length > 0);
  if (filled.length > 0) return filled;
  notices.show({
    text: (language) =>
      isTooLong ? LIST_MESSAGES(language).tooManyRows(MAX_ROWS) : LIST_MESSAGES(language).noTable,
  });
  return null;
}

export function sheetsOfText(site: Site, text: string): NamedTable[] | null {
  if (text.length > MAX_TEXT_LENGTH || /^\s*(\{\\rtf|%PDF|MIME-Version)/.test(text))
    return checked(site, null);
  return checked(site, MARKUP.test(text) ? tablesInMarkup(text) : [{ name: "", rows: parseTable(text) }]);
}

export async function sheetsOfFile(site: Site, file: File): Promise<NamedTable[] | null> {
  if (
    file.size <= MAX_FILE_MB * 1e6 &&
    (
      await file
        .slice(0, 4)
        .text()
        .catch(() => "")
    ).startsWith(`${ZIP_MARK}\x03`)
  ) {
    const { readWorkbook } = await import("./workbook");
    return checked(site, await readWorkbook(await file.arrayBuffer()).catch(() => null));
  }
  const text = await readTextFile(site, file);
  return text === null ? null : sheetsOfText(site, text);
}
