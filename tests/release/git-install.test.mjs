import { join } from "node:path";
import { describe } from "node:test";
import { pathToFileURL } from "node:url";
import { itServesAConsumer } from "../install/consumer.mjs";
import { commitAll, copyWorkingTree } from "../install/repository.mjs";
import { run } from "../install/run.mjs";

describe("the package installed from a git URL", () => {
  itServesAConsumer(async (folder) => {
    const repository = join(folder, ".repository");
    await copyWorkingTree(repository);
    await commitAll(repository);
    await run("npm", ["install", `git+${pathToFileURL(repository)}`], folder);
  });
});
