// Runs the docs' scripts and records.
import assert from "node:assert/strict";
import { Game } from "sinapsis/engine";
import { it } from "vitest";
import { EXAMPLES } from "../examples.mjs";

for (const [docs, { scripts, records, mistakes }] of Object.entries(EXAMPLES)) {
  it(`${docs}: the scripts run, and each result that they show is true`, async () => {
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

  it(`${docs}: texts give the records beside them, and mistakes the codes`, () => {
    assert.ok(records.length >= 5 && mistakes.length >= 5);
    for (const [written, record] of records) assert.equal(String(Game.parse(written)), record);
    for (const [code, written] of mistakes) assert.throws(() => Game.parse(written), { code }, written);
  });
}
