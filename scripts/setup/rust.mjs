// Installs what turns the crate into WebAssembly. It assumes rustup and a C linker.
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { isOlder, output, prependPath, ROOT, run, say, stop, which } from "../shell.mjs";

export const TARGET = "wasm32-unknown-unknown";
export const CARGO_HOME = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
const WASM_PACK = "0.15.1";
/** What wasm-pack's lock file needs. The crate alone needs only the `rust-version` in Cargo.toml. */
export const MIN_RUST = "1.91";

export function ensureRust() {
  if (!which("cargo")) prependPath(join(CARGO_HOME, "bin"));
  if (!which("cargo")) stop("Rust is missing. Install it from https://rustup.rs and try again.");
  const version = output("rustc", ["--version"])?.split(" ")[1];
  if (!version || isOlder(version, MIN_RUST)) {
    const found = version ? `this is ${version}` : "`rustc --version` fails";
    const advice = which("rustup")
      ? "Run `rustup update stable` and then `rustup default stable`."
      : "Install it from https://rustup.rs.";
    stop(`Rust ${MIN_RUST} or later is needed, and ${found}. ${advice}`);
  }
  ensureTarget(TARGET);
}

export function ensureTarget(/** @type {string} */ target) {
  const libraries = output("rustc", ["--print", "target-libdir", "--target", target]);
  if (!libraries || !existsSync(libraries)) {
    say(`adding the Rust target ${target}`);
    run("rustup", ["target", "add", target]);
  }
}

/** Puts wasm-pack and its helpers on the PATH, where it finds them and so downloads nothing. */
export function ensureWasmTools() {
  // The program and the library must be the same version.
  const lock = readFileSync(join(ROOT, "Cargo.lock"), "utf8");
  const version = /name = "wasm-bindgen"\s+version = "(.+)"/.exec(lock)?.[1];
  if (!version) stop("Cargo.lock does not list wasm-bindgen");
  ensureProgram("wasm-bindgen", "wasm-bindgen-cli", version, []);
  ensureProgram("wasm-pack", "wasm-pack", WASM_PACK, ["--locked"]);
}

/**
 * Uses a program that is on the PATH at this version, or else builds it into a folder of its own. There it
 * replaces no other version, and every clone finds it.
 * @type {(program: string, crate: string, version: string, installFlags: string[]) => void}
 */
export function ensureProgram(program, crate, version, flags) {
  const isThere = () => output(program, ["--version"])?.split(/\s/)[1] === version;
  if (isThere()) return;
  const home = join(CARGO_HOME, "sinapsis-tools", `${crate}-${version}`);
  prependPath(join(home, "bin"));
  if (isThere()) return;
  say(`building ${crate} ${version} into ${home}; this happens once and takes a few minutes`);
  // These programs have little to do here, and compile much sooner without optimisation.
  run("cargo", ["install", crate, "--version", version, "--root", home, "--debug", "--force", ...flags], {
    CARGO_PROFILE_DEV_DEBUG: "false",
    CARGO_PROFILE_DEV_DEBUG_ASSERTIONS: "false",
    CARGO_INCREMENTAL: "0",
  });
}
