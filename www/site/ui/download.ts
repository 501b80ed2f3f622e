/** Hands the visitor a file. */

import { html } from "../../view/markup";

/** Safari reads the address some time after the click. */
const KEEP_MS = 60_000;

export function download(name: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
