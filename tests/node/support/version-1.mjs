// What version 1 of the storage held, and a way to damage it.
import { readFileSync } from "node:fs";

export const V1_BACKUP = readFileSync("tests/data/backup-v1.json", "utf8");
export const V1_ENTRIES = Object.entries(JSON.parse(V1_BACKUP).entries).map(([key, value]) => [
  `sinapsis:${key}`,
  JSON.stringify(value),
]);

const JUNK = ["null", "[]", "{}", "1e999", "-1", '"', '"x"', "true", "\0", '{"__proto__":1}', "\ud800", ""];

export function spoil(text, below) {
  const junk = JUNK[below(JUNK.length)];
  const at = below(text.length);
  const values = [...text.matchAll(/(?<=":)("[^"]*"|\w+)/g)];
  const { index, 0: value } = values[below(values.length)];
  return [
    junk,
    text.slice(0, at),
    text.slice(0, at) + junk + text.slice(at + 1),
    text.slice(0, index) + junk + text.slice(index + value.length),
  ][below(4)];
}
