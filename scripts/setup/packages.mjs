// Installs the npm packages that building and testing need.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { prependPath, ROOT, run, say } from "../shell.mjs";

/** @param {string[]} path */
function readJson(...path) {
  const file = join(ROOT, ...path);
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : undefined;
}

export function ensurePackages() {
  const locked = readJson("package-lock.json").packages;
  const isCurrent = (/** @type {string} */ name) =>
    readJson("node_modules", name, "package.json")?.version === locked[`node_modules/${name}`]?.version;
  if (!Object.keys(readJson("package.json").devDependencies).every(isCurrent)) {
    say("installing npm packages");
    // With scripts on, npm would run `prepare`, which leads back here. The other flags undo what an
    // outer `npm install --global` or `npm pack --dry-run` hands down.
    run("npm", ["ci", "--ignore-scripts", "--include=dev", "--global=false", "--dry-run=false"]);
  }
  prependPath(join(ROOT, "node_modules", ".bin"));
}
