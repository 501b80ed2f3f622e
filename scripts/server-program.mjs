// Where the server is built, and how tests and benchmarks run it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { ensureRust } from "./setup/rust.mjs";
import { ROOT, run } from "./shell.mjs";

export const SERVER = join(ROOT, "target", "server", "sinapsis-server");
export const SERVER_MANIFEST = "crates/server/Cargo.toml";
/** What selects the server's crate, profile and folder in a cargo command. */
export const SERVER_CRATE = [
  "--manifest-path",
  SERVER_MANIFEST,
  "--profile",
  "server",
  "--target-dir",
  "target",
];

export function buildServer() {
  ensureRust();
  run("cargo", ["build", "--locked", ...SERVER_CRATE]);
}

/**
 * Starts the server on loopback, at any free port unless `options` name one. It rejects if the server ends first.
 * @param {string} data
 * @param {string[]} [options]
 */
export async function startServer(data, options = []) {
  const child = spawn(SERVER, ["--port", "0", "--data", data, ...options], {
    stdio: ["ignore", "pipe", "pipe"],
  });
  const closed = once(child, "close");
  let log = "";
  child.stderr.on("data", (text) => (log += text));
  const [printed] = await Promise.race([once(child.stdout, "data"), closed]);
  const url = /http:\S+/.exec(String(printed))?.[0];
  if (!url) throw new Error(log);
  return {
    url,
    pid: child.pid,
    log: () => log,
    /** Gives the exit code. @param {NodeJS.Signals} [signal] */
    async stop(signal = "SIGKILL") {
      child.kill(signal);
      return (await closed)[0];
    },
  };
}
