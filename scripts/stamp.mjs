// Skips a step of the build whose sources are those of its last run.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./shell.mjs";

/** @type {(path: string) => string[]} */
const filesIn = (path) =>
  statSync(path).isFile()
    ? [path]
    : readdirSync(path)
        .sort()
        .flatMap((name) => filesIn(join(path, name)));

/**
 * Runs `step` unless the file `stamp` shows that it made these very `outputs` from these very `sources`.
 * @type {(stamp: string, paths: { sources: string[], outputs: string[] }, step: () => unknown) => Promise<void>}
 */
export async function runIfStale(stamp, { sources, outputs }, step) {
  const digest = (/** @type {string[]} */ paths) => {
    const files = paths
      .map((path) => join(ROOT, path))
      .filter(existsSync)
      .flatMap(filesIn);
    return files
      .reduce((hash, file) => hash.update(`${file}\0`).update(readFileSync(file)), createHash("sha256"))
      .digest("hex");
  };
  const [file, before] = [join(ROOT, "target", stamp), digest(sources)];
  if (existsSync(file) && readFileSync(file, "utf8") === before + digest(outputs)) return;
  for (const folder of outputs) rmSync(join(ROOT, folder), { recursive: true, force: true });
  await step();
  mkdirSync(join(ROOT, "target"), { recursive: true });
  writeFileSync(file, before + digest(outputs));
}
