// Copies of the working tree, so that what is tested need not be committed yet.
import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../scripts/shell.mjs";
import { run } from "./run.mjs";

/** Copies every file that git does not ignore into `folder`, and returns their names. */
export async function copyWorkingTree(folder) {
  const listing = await run("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], ROOT);
  const names = listing.split("\0").filter((name) => name && existsSync(join(ROOT, name)));
  for (const name of names) cpSync(join(ROOT, name), join(folder, name));
  return names;
}

/** Makes `folder` a repository whose one commit holds all its files. */
export async function commitAll(folder) {
  const author = ["-c", "user.name=test", "-c", "user.email=test@localhost", "-c", "commit.gpgsign=false"];
  for (const step of [["init"], ["add", "--all"], [...author, "commit", "--message", "Working tree"]]) {
    await run("git", step, folder);
  }
}
