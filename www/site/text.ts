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
