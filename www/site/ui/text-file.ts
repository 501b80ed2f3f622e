/** Reads a file that the visitor chose or dropped, however it was saved. */

import { ensureString } from "ensure-string";
import type { Site } from "../site";
import { FILE_REFUSALS } from "./messages";

const MAX_FILE_MB = 20;

/** `null` if the file is refused, which a notice then says. */
export async function readTextFile({ notices }: Site, file: File): Promise<string | null> {
  const isTooLarge = file.size > MAX_FILE_MB * 1e6;
  const text = isTooLarge ? null : await file.arrayBuffer().then(ensureString, () => null);
  // A workbook, a picture, and UTF-16 without its mark all hold zero bytes once they are decoded.
  if (text !== null && !text.includes("\0")) return text;
  notices.show({
    text: (language) => FILE_REFUSALS(language)[isTooLarge ? "tooLarge" : "notText"](file.name, MAX_FILE_MB),
  });
  return null;
}
