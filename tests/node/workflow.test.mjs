// What .github/workflows/ci.yml publishes, and with which actions.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { it } from "vitest";
import { ROOT } from "../../scripts/shell.mjs";

const read = (name) => readFileSync(join(ROOT, ".github", "workflows", name), "utf8");
const workflow = read("ci.yml");

it("the runs of one branch take turns", () => {
  assert.match(workflow, /^concurrency:\n {2}group: .*github\.ref\b/m);
});

it("only the head of the branch is published", { skip: process.platform === "win32" }, (t) => {
  const folder = mkdtempSync(join(tmpdir(), "sinapsis-workflow-"));
  t.onTestFinished(() => rmSync(folder, { recursive: true }));
  const [, script] = /- id: head\n[\s\S]*?run: \|\n((?: {10}.*\n)+)/.exec(workflow);
  /** What the step puts out when `gh` is this shell command. */
  const outputWith = (gh) => {
    const output = join(folder, "output");
    writeFileSync(output, "");
    writeFileSync(join(folder, "gh"), `#!/bin/sh\n${gh}\n`, { mode: 0o755 });
    const env = { PATH: folder, GITHUB_OUTPUT: output };
    const { status } = spawnSync("/bin/sh", ["-ec", script], { env });
    return [status, readFileSync(output, "utf8")];
  };
  assert.deepEqual(outputWith("echo bbb"), [0, "sha=bbb\n"]);
  assert.deepEqual(outputWith("exit 1"), [1, ""]);
  assert.match(workflow, /if: steps\.head\.outputs\.sha == github\.sha\n +uses: actions\/deploy-pages@/);
});

it("no action is of a major version that runs on Node 20", () => {
  const firstOnNode24 = {
    checkout: 5,
    "setup-node": 5,
    cache: 5,
    "upload-pages-artifact": 5,
    "deploy-pages": 5,
    "upload-artifact": 6,
    "download-artifact": 7,
  };
  const both = workflow + read("release.yml");
  const uses = [...both.matchAll(/uses: actions\/([\w-]+)@v(\d+)/g)];
  assert.equal(uses.length, both.split("uses:").length - 1);
  for (const [line, name, major] of uses) assert.ok(Number(major) >= firstOnNode24[name], line);
});
