import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "vitest";
import { ROOT } from "../../scripts/shell.mjs";
import { itServesAConsumer } from "../install/consumer.mjs";
import { itHasFrameworkTypes } from "../install/framework-types.mjs";
import { run } from "../install/run.mjs";

describe("the package installed from its tarball", () => {
  let installed;

  itServesAConsumer(async (folder) => {
    await run("npm", ["pack", "--ignore-scripts", "--pack-destination", folder], ROOT);
    const tarball = readdirSync(folder).find((name) => name.endsWith(".tgz"));
    await run("npm", ["install", "--offline", `./${tarball}`], folder);
    installed = join(folder, "node_modules", "sinapsis");
  });

  itHasFrameworkTypes(() => installed);

  it("needs no Rust, no other package and no install script", () => {
    const { dependencies, scripts } = JSON.parse(readFileSync(join(installed, "package.json"), "utf8"));
    assert.equal(dependencies, undefined);
    assert.deepEqual(
      Object.keys(scripts).filter((name) => name.endsWith("install")),
      [],
    );
    assert.deepEqual(readdirSync(installed).sort(), ["LICENSE", "README.md", "dist", "lib", "package.json"]);
  });
});
