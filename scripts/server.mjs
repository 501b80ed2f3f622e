// Builds the server around an existing dist/. With `--start` it then runs it for the local network, with the
// options that follow.
import { spawn } from "node:child_process";
import { constants } from "node:os";
import { buildServer, SERVER } from "./server-program.mjs";
import { say } from "./shell.mjs";

buildServer();
const [flag, ...options] = process.argv.slice(2);
if (flag === "--start") {
  const server = spawn(SERVER, ["--host", "0.0.0.0", ...options], { stdio: "inherit" });
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => server.kill("SIGTERM"));
  server.on("exit", (code, signal) => process.exit(code ?? 128 + constants.signals[signal ?? "SIGTERM"]));
} else say(`built ${SERVER}`);
