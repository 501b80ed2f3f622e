import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { describe } from "node:test";
import { pathToFileURL } from "node:url";
import { ROOT } from "../../scripts/shell.mjs";
import { itServesAConsumer, run } from "../install/consumer.mjs";

describe("the package installed from a git URL", () => {
  itServesAConsumer(async (folder) => {
    // A repository of the working tree, so that what is tested need not be committed yet.
    const repository = join(folder, ".repository");
    const names = await run("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], ROOT);
    for (const name of names.split("\0").filter((name) => name && existsSync(join(ROOT, name)))) {
      cpSync(join(ROOT, name), join(repository, name));
    }
    const author = ["-c", "user.name=test", "-c", "user.email=test@localhost", "-c", "commit.gpgsign=false"];
    for (const step of [["init"], ["add", "--all"], [...author, "commit", "--message", "Working tree"]]) {
      await run("git", step, repository);
    }
    await run("npm", ["install", `git+${pathToFileURL(repository)}`], folder);
  });
});
