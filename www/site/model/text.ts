/** Shortening and comparing what people have typed. */

/** It never cuts a letter in two. */
export function firstLetters(text: string, count: number): string {
  return [...text].slice(0, count).join("");
}

/** In lower case and without accents. */
export function folded(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase();
}

const MAX_NAME_LETTERS = 60;

/** Without an extension. It has no character that a file system refuses, or that turns the text around. */
export function fileNameFrom(title: string, fallback: string): string {
  const plain = title.replace(/[\p{C}\s\\/:*?"<>|.]+/gu, " ").trim();
  return firstLetters(plain, MAX_NAME_LETTERS).trim() || fallback;
}
