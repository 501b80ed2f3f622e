// Builds pkg/ from the crates, unless it was built from these very sources.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { ensurePackages } from "./setup/packages.mjs";
import { CARGO_HOME, ensureRust, ensureWasmTools } from "./setup/rust.mjs";
import { checkNodeVersion } from "./setup/versions.mjs";
import { ROOT, run, say } from "./shell.mjs";

const STAMP = join(ROOT, "pkg", ".sources");
const MODULES = [
  { name: "sinapsis", crate: "crates/module" },
  { name: "tournament", crate: "crates/tournament" },
];
const OUTPUTS = MODULES.flatMap(({ name }) =>
  [".js", ".d.ts", "_bg.wasm", "_bg.wasm.gz"].map((end) => name + end),
);

function fingerprint() {
  const sources = ["src", "crates/module", "crates/tournament/src"].flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).map((name) => `${folder}/${name}`),
  );
  const hash = createHash("sha256");
  for (const name of ["Cargo.toml", "Cargo.lock", "scripts/engine.mjs", ...sources.sort()]) {
    const file = join(ROOT, name);
    if (statSync(file).isFile()) hash.update(`${name}\0`).update(readFileSync(file));
  }
  return hash.digest("hex");
}

/** @param {(typeof MODULES)[number]} module */
function buildModule({ name, crate }) {
  const wasm = join(ROOT, "pkg", `${name}_bg.wasm`);
  const options = ["--target", "web", "--no-pack", "--no-opt"];
  const output = ["--out-name", name, "--out-dir", join(ROOT, "pkg")];
  run("wasm-pack", ["--log-level", "warn", "build", crate, ...options, ...output], {
    // Keeps the builder's home folder out of the published module.
    CARGO_ENCODED_RUSTFLAGS: `--remap-path-prefix=${CARGO_HOME}=cargo`,
  });
  run("wasm-opt", [wasm, "-o", wasm, "-Os"]);
  writeFileSync(`${wasm}.gz`, gzipSync(readFileSync(wasm), { level: 9 }));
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
  for (const module of MODULES) buildModule(module);
  // It would make `npm pack` leave the engine out.
  rmSync(join(ROOT, "pkg", ".gitignore"), { force: true });
  writeFileSync(STAMP, sources);
}
