// Refuses a Node or a Rust that is too old, before anything is installed or compiled with it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { output, ROOT, stop, which } from "../shell.mjs";

/** @type {string} */
export const MIN_NODE = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")).engines.node.replace(
  ">=",
  "",
);

/** What wasm-pack's lock file needs. The crate alone needs only the `rust-version` in Cargo.toml. */
export const MIN_RUST = "1.91";

/**
 * @param {string} version
 * @param {string} minimum
 */
const isOlder = (version, minimum) => version.localeCompare(minimum, "en", { numeric: true }) < 0;

export function checkNodeVersion() {
  const { node } = process.versions;
  if (isOlder(node, MIN_NODE)) {
    stop(`Node ${MIN_NODE} or later is needed, and this is ${node}. Install it from https://nodejs.org.`);
  }
}

export function checkRustVersion() {
  const version = output("rustc", ["--version"])?.split(" ")[1];
  if (version && !isOlder(version, MIN_RUST)) return;
  const found = version ? `this is ${version}` : "`rustc --version` fails";
  const advice = which("rustup")
    ? "Run `rustup update stable` and then `rustup default stable`."
    : "Install it from https://rustup.rs.";
  stop(`Rust ${MIN_RUST} or later is needed, and ${found}. ${advice}`);
}
