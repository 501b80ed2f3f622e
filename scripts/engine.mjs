// Builds pkg/ from the crates, unless it was built from these very sources.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { guarded, trimmed } from "./engine/glue.mjs";
import { renameImports } from "./engine/imports.mjs";
import { ensurePackages } from "./setup/packages.mjs";
import { CARGO_HOME, ensureRust, ensureWasmTools } from "./setup/rust.mjs";
import { checkNodeVersion } from "./setup/versions.mjs";
import { ROOT, run, say } from "./shell.mjs";

const STAMP = join(ROOT, "pkg", ".sources");
/** `sinapsis` has every export. `board` is what the element carries, where every byte counts. */
const WHOLE = {
  crate: "crates/module",
  cargoOptions: [],
  compress: gzipSync,
  trim: (/** @type {string} */ glue) => glue,
};
const MODULES = [
  { ...WHOLE, name: "sinapsis" },
  { ...WHOLE, name: "board", cargoOptions: ["--no-default-features"], compress: zopfli, trim: trimmed },
  { ...WHOLE, name: "tournament", crate: "crates/tournament" },
];
const OUTPUTS = MODULES.flatMap(({ name }) =>
  [".js", ".d.ts", "_bg.wasm", "_bg.wasm.gz"].map((end) => name + end),
);

/** Inlining a large function into its only caller saves a few bytes, and costs more once they are gzipped. */
const WASM_OPT =
  "--low-memory-unused --one-caller-inline-max-function-size=20 -Oz --gufa --flatten --rereloop -Oz -Oz".split(
    " ",
  );

function fingerprint() {
  const sources = ["src", "crates/module", "crates/tournament/src", "scripts/engine"].flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).map((name) => `${folder}/${name}`),
  );
  const hash = createHash("sha256");
  for (const name of ["Cargo.toml", "Cargo.lock", "scripts/engine.mjs", ...sources.sort()]) {
    const file = join(ROOT, name);
    if (statSync(file).isFile()) hash.update(`${name}\0`).update(readFileSync(file));
  }
  return hash.digest("hex");
}

/**
 * Gzip with a slower search, which makes the module about 7% smaller.
 * @param {Buffer} bytes
 */
async function zopfli(bytes) {
  const { gzipAsync } = await import("@gfx/zopfli");
  return gzipAsync(bytes, { numiterations: 5, blocksplittingmax: 0 });
}

/** @param {(typeof MODULES)[number]} module */
async function buildModule({ name, crate, cargoOptions, compress, trim }) {
  const [glue, wasm] = [join(ROOT, "pkg", `${name}.js`), join(ROOT, "pkg", `${name}_bg.wasm`)];
  const options = ["--target", "web", "--no-pack", "--no-opt"];
  const output = ["--out-name", name, "--out-dir", join(ROOT, "pkg")];
  run("wasm-pack", ["--log-level", "warn", "build", crate, ...options, ...output, "--", ...cargoOptions], {
    // Keeps the builder's home folder out of the published module.
    CARGO_ENCODED_RUSTFLAGS: `--remap-path-prefix=${CARGO_HOME}=cargo`,
  });
  // It needs packages that may only just have been installed.
  const { withoutPanicMessages } = await import("./engine/panics.mjs");
  writeFileSync(wasm, withoutPanicMessages(readFileSync(wasm)));
  run("wasm-opt", [wasm, "-o", wasm, "--strip-producers", "--strip-target-features", ...WASM_OPT]);
  const bytes = readFileSync(wasm);
  writeFileSync(glue, renameImports(bytes, trim(guarded(readFileSync(glue, "utf8")))));
  writeFileSync(wasm, bytes);
  writeFileSync(`${wasm}.gz`, await compress(bytes));
}

checkNodeVersion();
const sources = fingerprint();
const isWhole = existsSync(STAMP) && OUTPUTS.every((name) => existsSync(join(ROOT, "pkg", name)));
const isStale = !isWhole || readFileSync(STAMP, "utf8") !== sources;
// A Rust that is missing or too old is reported before anything is installed.
if (isStale) ensureRust();
ensurePackages();
if (isStale) {
  ensureWasmTools();
  say("building the engine");
  rmSync(STAMP, { force: true });
  for (const module of MODULES) await buildModule(module);
  // It would make `npm pack` leave the engine out.
  rmSync(join(ROOT, "pkg", ".gitignore"), { force: true });
  writeFileSync(STAMP, sources);
}
