// Finds and runs programs on behalf of the other scripts.
import { spawnSync } from "node:child_process";
import { accessSync, constants, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
const WINDOWS = process.platform === "win32";

/** @param {string} message */
export function say(message) {
  console.error(`sinapsis: ${message}`);
}

/**
 * Ends the script with a message and no stack trace.
 * @param {string} message
 * @returns {never}
 */
export function stop(message) {
  say(message);
  process.exit(1);
}

/**
 * Puts a folder first on the PATH of everything that this process runs.
 * @param {string} folder
 */
export function prependPath(folder) {
  process.env.PATH = `${folder}${delimiter}${process.env.PATH ?? ""}`;
}

/** @param {string} file */
export function isProgram(file) {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

/**
 * The full path of the first of these programs that is on the PATH.
 * @param {...string} names
 * @returns {string | undefined}
 */
export function which(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  const files = names.flatMap((name) => (WINDOWS ? [`${name}.exe`, `${name}.cmd`] : [name]));
  return files.flatMap((file) => folders.map((folder) => join(folder, file))).find(isProgram);
}

/**
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} options
 */
function spawn(program, args, options) {
  // Windows runs npm and its tools only through a shell.
  const shell = WINDOWS && which(program)?.endsWith(".cmd");
  return spawnSync(program, args, { cwd: ROOT, shell, ...options });
}

/**
 * Runs a program in the project's root, and ends the script if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env] Added to this process's own.
 */
export function run(program, args, env = {}) {
  const { status, error } = spawn(program, args, { stdio: "inherit", env: { ...process.env, ...env } });
  if (status !== 0) stop(`\`${[program, ...args].join(" ")}\` failed${error ? `: ${error.message}` : ""}`);
}

/**
 * What a program prints, or `undefined` if it is missing or fails.
 * @param {string} program
 * @param {string[]} args
 * @returns {string | undefined}
 */
export function output(program, args) {
  const { status, stdout } = spawn(program, args, { encoding: "utf8" });
  return status === 0 ? String(stdout).trim() : undefined;
}
