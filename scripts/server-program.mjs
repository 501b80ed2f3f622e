// Where and how the server is built.
import { join } from "node:path";
import { ensureRust } from "./setup/rust.mjs";
import { EXE, ROOT, run } from "./shell.mjs";

export const SERVER = join(ROOT, "target", "server", `sinapsis-server${EXE}`);
export const LAUNCHER = join(ROOT, "target", "server", `sinapsis-launcher${EXE}`);
export const SERVER_MANIFEST = "crates/server/Cargo.toml";
/** What selects the server's crate, profile and folder in a cargo command. */
export const SERVER_CRATE = ["--manifest-path", SERVER_MANIFEST, "--profile=server", "--target-dir=target"];

export function buildServer() {
  ensureRust();
  run("cargo", ["build", "--locked", ...SERVER_CRATE]);
}
