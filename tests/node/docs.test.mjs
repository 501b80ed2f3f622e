// Runs the examples of docs/api.md and docs/records.md.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { it } from "node:test";
import { Game } from "sinapsis/engine";

/** A page, less the spaces that line its tables up. */
const page = (name) =>
  readFileSync(new URL(`../../docs/${name}`, import.meta.url), "utf8").replace(/ +\|/g, " |");

/** The bodies of the blocks fenced as `language`. */
function blocks(text, language) {
  return [...text.matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, "gm"))].map((match) => match[1]);
}

/** The first two columns of each row of the table that has this header, where both are code. */
function rows(text, header) {
  const table = text.slice(text.indexOf(header)).split("\n\n")[0];
  const found = [...table.matchAll(/^\| `(.+?)` \| `(.+?)` \|/gm)].map((match) => match.slice(1));
  assert.equal(found.length, table.trim().split("\n").length - 2);
  return found.map((row) => row.map((cell) => cell.replaceAll("⏎", "\n")));
}

it("the scripts in api.md run, and each `// →` tells the truth", async () => {
  const scripts = blocks(page("api.md"), "js");
  assert.ok(scripts.length >= 5);
  for (const script of scripts) {
    const source = script
      .replace(/"(sinapsis\/\w+)"/, (_, name) => JSON.stringify(import.meta.resolve(name)))
      .replace(/^(.+); \/\/ → (.+)$/gm, "assert.deepEqual($1, $2); checked++;");
    const module = `import assert from "node:assert/strict"; export let checked = 0;\n${source}`;
    const { checked } = await import(`data:text/javascript,${encodeURIComponent(module)}`);
    assert.equal(checked, script.split("→").length - 1, script);
  }
});

it("the texts in records.md give the records beside them", () => {
  const text = page("records.md");
  for (const [written, record] of rows(text, "| Text | Read as |"))
    assert.equal(String(Game.parse(written)), record);
  const [sheet] = blocks(text, "csv");
  assert.equal(String(Game.parse(sheet)), blocks(text, "text").at(-1).trim());
});

it("the mistakes in records.md give the codes beside them", () => {
  for (const [code, written] of rows(page("records.md"), "| Code | Example |")) {
    assert.throws(() => Game.parse(written), { code }, written);
  }
});
