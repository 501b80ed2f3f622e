// Checks Node's version, and installs the npm packages that building and testing need.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isOlder, ROOT, say, stop } from "../shell.mjs";

function readJson(/** @type {string[]} */ ...path) {
  const file = join(ROOT, ...path);
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : undefined;
}

/** What Vite needs. The package alone needs only the `engines` in package.json. */
export const MIN_NODE = "20.19";

export function checkNode() {
  const { node } = process.versions;
  if (isOlder(node, MIN_NODE))
    stop(`Node ${MIN_NODE} or later is needed, and this is ${node}. Install it from https://nodejs.org.`);
}

export function ensurePackages() {
  const locked = readJson("package-lock.json").packages;
  const isCurrent = (/** @type {string} */ name) =>
    readJson("node_modules", name, "package.json")?.version === locked[`node_modules/${name}`]?.version;
  if (Object.keys(readJson("package.json").devDependencies).every(isCurrent)) return;
  say("installing npm packages");
  // With scripts on, npm would run `prepare`, which leads back here. The other flags undo what an outer
  // `npm install --global` or `npm pack --dry-run` hands down. On Windows npm is a shell's script.
  const command = "npm ci --ignore-scripts --include=dev --global=false --dry-run=false";
  if (spawnSync(command, { cwd: ROOT, shell: true, stdio: "inherit" }).status !== 0)
    stop(`\`${command}\` failed`);
}
