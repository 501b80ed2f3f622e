// Finds and runs programs for the other scripts. No argument passes through a shell, so a path may hold anything.
import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
/** The end of a program's file name. */
export const EXE = process.platform === "win32" ? ".exe" : "";

export const say = (/** @type {string} */ message) => console.error(`sinapsis: ${message}`);

/** @type {(message: string) => never} Ends the script with a message and no stack trace. */
export function stop(message) {
  say(message);
  process.exit(1);
}

/** Puts a folder first on the PATH of everything that this process runs. */
export function prependPath(/** @type {string} */ folder) {
  process.env.PATH = `${folder}${delimiter}${process.env.PATH ?? ""}`;
}

/** The path of the first of these programs that is on the PATH, or is a path itself. */
export function which(/** @type {string[]} */ ...names) {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  const files = names.flatMap((name) =>
    /[/\\]/.test(name) ? name : folders.map((folder) => join(folder, name + EXE)),
  );
  return files.find((file) => statSync(file, { throwIfNoEntry: false })?.isFile());
}

/** Runs a program in the project's root with more variables in `env`, and ends the script if it fails. */
export function run(/** @type {string} */ program, /** @type {string[]} */ args, env = {}) {
  const { status, error } = spawnSync(program, args, {
    cwd: ROOT,
    stdio: "inherit",
    env: { ...process.env, ...env },
  });
  if (status !== 0) stop(`\`${[program, ...args].join(" ")}\` failed${error ? `: ${error.message}` : ""}`);
}

/** Runs a package's script with Node. On Windows its launcher in node_modules/.bin would need a shell. */
export function runPackage(/** @type {string} */ script, /** @type {string[]} */ args) {
  run(process.execPath, [join(ROOT, "node_modules", script), ...args]);
}

/** What a program prints, or `undefined` if it is missing or fails. */
export function output(/** @type {string} */ program, /** @type {string[]} */ args) {
  const { status, stdout } = spawnSync(program, args, { cwd: ROOT, encoding: "utf8" });
  return status === 0 ? stdout.trim() : undefined;
}

/** @type {(version: string, minimum: string) => boolean} */
export const isOlder = (version, minimum) => version.localeCompare(minimum, "en", { numeric: true }) < 0;
