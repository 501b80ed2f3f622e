import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe } from "vitest";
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
    await run("npm", ["install", `git+${pathToFileURL(repository)}`], folder, { npm_config_cache: cache });
  });
});
