/** A table as a file that a spreadsheet opens as it is. */

import Papa from "papaparse";
import type { JSX } from "preact";
import { download } from "./download";
import { Icon } from "./icon";
import { useLabels } from "./messages";

/**
 * Excel reads UTF-8 only after a byte order mark, and splits at semicolons wherever the decimal sign is a comma.
 * A text that could be taken for a formula gets an apostrophe before it.
 */
export function toCsv(rows: (string | number)[][]): string {
  return (
    Papa.BYTE_ORDER_MARK + Papa.unparse(rows, { delimiter: ";", escapeFormulae: /^[=+\-@\t\r＝＋－＠]/ })
  );
}

/** `name` has no extension. */
export function CsvButton({ name, rows }: { name: string; rows(): (string | number)[][] }): JSX.Element {
  const save = (): void =>
    download(`${name}.csv`, new Blob([toCsv(rows())], { type: "text/csv;charset=utf-8" }));
  return (
    <button type="button" onClick={save}>
      <Icon name="download" />
      {useLabels().exportCsv}
    </button>
  );
}
