/** Hands the visitor a file. */

import { html } from "../../view/markup";
import { firstLetters } from "../text";

/** Safari reads the address some time after the click. */
const KEEP_MS = 60_000;

const MAX_NAME_LETTERS = 60;

/** Without an extension. It has no character that a file system refuses, or that turns the text around. */
export function fileNameFrom(title: string, fallback: string): string {
  const plain = title.replace(/[\p{C}\s\\/:*?"<>|.]+/gu, " ").trim();
  return firstLetters(plain, MAX_NAME_LETTERS).trim() || fallback;
}

export function download(name: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
