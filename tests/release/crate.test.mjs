import assert from "node:assert/strict";
import { it } from "vitest";
import { ROOT } from "../../scripts/shell.mjs";
import { run } from "../install/run.mjs";

it("cargo package gives a crate that builds, with none of the front end in it", async () => {
  const files = (await run("cargo", ["package", "--locked", "--allow-dirty", "--list"], ROOT)).split("\n");
  assert.ok(files.includes("src/lib.rs") && files.includes("LICENSE"));
  assert.deepEqual(
    files.filter((name) => /^(www|dist|node_modules)\//.test(name)),
    [],
  );
  // Cargo unpacks the crate and builds it, and fails if it cannot.
  await run("cargo", ["package", "--locked", "--allow-dirty"], ROOT);
});
