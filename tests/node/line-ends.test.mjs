import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { it } from "vitest";
import { commitAll, copyWorkingTree } from "../install/repository.mjs";
import { run } from "../install/run.mjs";

it("a clone with core.autocrlf has the same bytes in every file", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "sinapsis-clone-"));
  t.onTestFinished(() => rmSync(folder, { recursive: true }));
  const [origin, clone] = [join(folder, "origin"), join(folder, "clone")];
  const names = await copyWorkingTree(origin);
  // Data that git would take for text, with both kinds of line end.
  const data = ["src/sample.bin", "tests/data/sample.csv"];
  for (const name of data) writeFileSync(join(origin, name), "a\r\nb\n");
  await commitAll(origin);

  await run("git", ["clone", "--config", "core.autocrlf=true", origin, clone], folder);
  const differs = (name) => !readFileSync(join(origin, name)).equals(readFileSync(join(clone, name)));
  assert.deepEqual([...names, ...data].filter(differs), []);
});
