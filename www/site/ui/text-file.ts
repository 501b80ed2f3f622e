/** Reads a file that the visitor chose or dropped, however it was saved. */

import { ensureString } from "ensure-string";
import { FILE_REFUSALS } from "./messages";
import type { Site } from "./site";

export const MAX_FILE_MB = 20;
/** Five years of a large school's hand-ins take a tenth of it. */
const MAX_BACKUP_MB = 250;
const HEADER_BYTES = 100;

/** `null` if the file is refused, which a notice then says. */
export async function readTextFile({ notices }: Site, file: File): Promise<string | null> {
  const header = await file
    .slice(0, HEADER_BYTES)
    .text()
    .catch(() => "");
  const limit = header.includes("sinapsis-backup") ? MAX_BACKUP_MB : MAX_FILE_MB;
  const isTooLarge = file.size > limit * 1e6;
  const text = isTooLarge ? null : await file.arrayBuffer().then(ensureString, () => null);
  // A workbook, a picture, and UTF-16 without its mark all hold zero bytes once they are decoded.
  if (text !== null && !text.includes("\0")) return text;
  notices.show({
    text: (language) => FILE_REFUSALS(language)[isTooLarge ? "tooLarge" : "notText"](file.name, limit),
  });
  return null;
}
