// Checks formatting, lints and types, and changes nothing. The front end is checked against the engine's own types.
import "./engine.mjs";
import { SERVER_CRATE, SERVER_MANIFEST } from "./server-program.mjs";
import { ensureRust, TARGET } from "./setup/rust.mjs";
import { ensurePrograms } from "./setup/system.mjs";
import { output, run, runPackage, which } from "./shell.mjs";

ensureRust();
if (!output("cargo", ["fmt", "--version"]) || !output("cargo", ["clippy", "--version"]))
  run("rustup", ["component", "add", "rustfmt", "clippy"]);
runPackage("@biomejs/biome/bin/biome", ["check", "--error-on-warnings"]);
for (const project of ["tsconfig.json", "tsconfig.sw.json"])
  runPackage("typescript/bin/tsc", ["--project", project]);
for (const folder of ["www", "wordpress/src"]) run(process.execPath, ["scripts/lint-browsers.mjs", folder]);
ensurePrograms({ "php-codesniffer": which("phpcs") });
run("phpcs", ["-q"]);
for (const manifest of ["Cargo.toml", SERVER_MANIFEST, "fuzz/Cargo.toml"])
  run("cargo", ["fmt", "--all", "--manifest-path", manifest, "--check"]);
for (const crates of [["--workspace"], ["--workspace", "--target", TARGET], SERVER_CRATE])
  run("cargo", ["clippy", "--locked", "--all-targets", ...crates, "--", "--deny", "warnings"]);
