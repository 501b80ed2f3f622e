// Checks formatting, lints and types, and changes nothing.
import { SERVER_CRATE, SERVER_MANIFEST } from "./server-program.mjs";
import { ensurePackages } from "./setup/packages.mjs";
import { ensureLinters, TARGET } from "./setup/rust.mjs";
import { checkNodeVersion } from "./setup/versions.mjs";
import { run } from "./shell.mjs";

checkNodeVersion();
ensureLinters();
ensurePackages();
run("cargo", ["fmt", "--all", "--check"]);
for (const manifest of [SERVER_MANIFEST, "fuzz/Cargo.toml"])
  run("cargo", ["fmt", "--manifest-path", manifest, "--check"]);
const builds = [
  ["--workspace", "--all-targets"],
  ["--workspace", "--all-targets", "--target", TARGET],
  [...SERVER_CRATE, "--all-targets"],
];
for (const build of builds) {
  run("cargo", ["clippy", "--locked", ...build, "--", "--deny", "warnings"]);
}
run("biome", ["check", "--error-on-warnings"]);
// The front end is checked against the engine's generated types.
run(process.execPath, ["scripts/engine.mjs"]);
run("tsc", []);
