// Builds pkg/ from the crates, with rustc, wasm-bindgen and wasm-opt. Nothing else may edit what they write.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { checkNode, ensurePackages } from "./setup/node.mjs";
import { CARGO_HOME, ensureRust, ensureWasmTools } from "./setup/rust.mjs";
import { ROOT, run, runPackage, say } from "./shell.mjs";
import { runIfStale } from "./stamp.mjs";

const CRATES = { sinapsis: "crates/module", tournament: "crates/tournament" };
const SOURCES = ["Cargo.toml", "Cargo.lock", "src", ...Object.values(CRATES), "scripts/engine.mjs"];

checkNode();
await runIfStale("engine.stamp", { sources: SOURCES, outputs: ["pkg"] }, async () => {
  // A Rust that is missing or too old is reported before anything is installed.
  ensureRust();
  ensurePackages();
  ensureWasmTools();
  const { gzipAsync } = await import("@gfx/zopfli");
  say("building the engine");
  for (const [name, crate] of Object.entries(CRATES)) {
    const options = [
      "--target",
      "web",
      "--no-pack",
      "--no-opt",
      "--out-name",
      name,
      "--out-dir",
      join(ROOT, "pkg"),
    ];
    // Keeps the builder's home folder out of the published module.
    run("wasm-pack", ["--log-level", "warn", "build", crate, ...options], {
      CARGO_ENCODED_RUSTFLAGS: `--remap-path-prefix=${CARGO_HOME}=cargo`,
    });
    const wasm = join(ROOT, "pkg", `${name}_bg.wasm`);
    runPackage("binaryen/bin/wasm-opt", [wasm, "-o", wasm, "-Oz"]);
    // A script carries its module as base64, which compresses badly.
    writeFileSync(`${wasm}.gz`, await gzipAsync(readFileSync(wasm), { numiterations: 5 }));
  }
});
ensurePackages();
