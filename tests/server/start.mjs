// Runs the built server, for tests and benchmarks.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { SERVER } from "../../scripts/server-program.mjs";

/**
 * Starts the server on loopback, at any free port unless `options` name one. It rejects if the server ends first.
 * @param {string} data
 * @param {string[]} [options]
 */
export async function startServer(data, options = [], program = SERVER) {
  const child = spawn(program, ["--port", "0", "--data", data, ...options], {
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
