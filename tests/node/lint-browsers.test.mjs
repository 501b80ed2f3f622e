import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { it } from "vitest";

it("the linter names what the oldest browsers lack, and nothing that they have or that is tested for", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "sinapsis-lint-"));
  t.onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(
    join(folder, "a.ts"),
    "list.toSorted().findLast(f); AbortSignal.any([]); new CloseWatcher(); new Map();",
  );
  writeFileSync(
    join(folder, "b.css"),
    "a:has(b) {\n  color: color-mix(in srgb, red, blue);\n}\n@supports (color: light-dark(red, red)) {\n}\n",
  );
  const { status, stderr } = spawnSync(process.execPath, ["scripts/lint-browsers.mjs", folder], {
    encoding: "utf8",
  });
  assert.equal(status, 1);
  assert.deepEqual(stderr.match(/(?<=\.(ts|css): ).*/g), [
    "toSorted",
    "AbortSignal.any",
    "CloseWatcher",
    "color-mix",
  ]);
});

it("the guides give the versions of .browserslistrc", () => {
  const versions = Object.fromEntries(
    readFileSync(".browserslistrc", "utf8")
      .split("\n")
      .map((line) => line.split(" ")),
  );
  for (const guide of [
    "README.md",
    "docs/embedding.md",
    "docs/clubes.md",
    "docs/coaches.md",
    "docs/professores.md",
  ])
    for (const name of ["Chrome", "Firefox", "Safari"])
      assert.match(
        readFileSync(guide, "utf8"),
        new RegExp(`${name}\\s${versions[name.toLowerCase()]}\\b`),
        guide,
      );
});
