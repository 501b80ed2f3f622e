import { cpSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe } from "vitest";
import { ROOT } from "../../scripts/shell.mjs";
import { itServesAConsumer } from "../install/consumer.mjs";
import { commitAll, copyWorkingTree } from "../install/repository.mjs";
import { run } from "../install/run.mjs";

describe("the package installed from a git URL, and built in a folder with a space and an accent in its name", () => {
  itServesAConsumer(async (folder) => {
    const repository = join(folder, ".repository");
    await copyWorkingTree(repository);
    await commitAll(repository);
    // npm clones and builds inside its cache.
    const cache = join(folder, ".clube de Faísca");
    // The libraries that are compiled already save a minute. The project's own crates are compiled afresh.
    const target = join(folder, ".compilação");
    for (const name of ["release", "wasm32-unknown-unknown/release"])
      cpSync(join(ROOT, "target", name), join(target, name), { recursive: true, preserveTimestamps: true });
    await run("npm", ["install", `git+${pathToFileURL(repository)}`], folder, {
      npm_config_cache: cache,
      CARGO_TARGET_DIR: target,
    });
  });
});
