/** A table as a file that a spreadsheet opens as it is. */

import Papa from "papaparse";
import type { JSX } from "preact";
import { download } from "./download";
import { Icon } from "./icon";
import { useLabels } from "./messages";
import { useSite } from "./site";

type Rows = (string | number)[][];

const MAX_COLUMN_WIDTH = 40;

/**
 * Excel reads UTF-8 only after a byte order mark, and splits at semicolons wherever the decimal sign is a comma.
 * A text that could be taken for a formula gets an apostrophe before it.
 */
export function toCsv(rows: Rows, language: string): string {
  const numbers = new Intl.NumberFormat(language, { useGrouping: false });
  const texts = rows.map((row) =>
    row.map((cell) => (typeof cell === "number" ? numbers.format(cell) : cell)),
  );
  return (
    Papa.BYTE_ORDER_MARK + Papa.unparse(texts, { delimiter: ";", escapeFormulae: /^[=+\-@\t\r＝＋－＠]/ })
  );
}

async function saveWorkbook(name: string, rows: Rows): Promise<void> {
  const { default: writeXlsxFile } = await import("write-excel-file/universal");
  const columns = (rows[0] ?? []).map((_, i) => ({
    width: 2 + Math.min(MAX_COLUMN_WIDTH, Math.max(...rows.map((row) => String(row[i]).length))),
  }));
  // Each text is written as one, so none is a formula.
  const cells = rows.map((row, i) =>
    row.map((value) => ({ value, ...(i === 0 && { fontWeight: "bold" as const }) })),
  );
  download(`${name}.xlsx`, await writeXlsxFile(cells, { columns, stickyRowsCount: 1 }).toBlob());
}

/** `name` has no extension. The first row has the headings. */
export function ExportButtons({ name, rows }: { name: string; rows(): Rows }): JSX.Element {
  const [{ exportCsv, exportExcel }, { language }] = [useLabels(), useSite()];
  const saveCsv = (): void =>
    download(`${name}.csv`, new Blob([toCsv(rows(), language.value)], { type: "text/csv;charset=utf-8" }));
  return (
    <>
      <button type="button" onClick={() => void saveWorkbook(name, rows())}>
        <Icon name="download" />
        {exportExcel}
      </button>
      <button type="button" onClick={saveCsv}>
        <Icon name="download" />
        {exportCsv}
      </button>
    </>
  );
}
