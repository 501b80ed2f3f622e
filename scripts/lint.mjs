// Checks formatting, lints and types, and changes nothing.
import { OTHER_CRATES, SERVER_CRATE } from "./server-program.mjs";
import { ensurePackages } from "./setup/packages.mjs";
import { ensureLinters, TARGET } from "./setup/rust.mjs";
import { checkNodeVersion } from "./setup/versions.mjs";
import { run } from "./shell.mjs";

checkNodeVersion();
ensureLinters();
ensurePackages();
run("cargo", ["fmt", "--all", "--check"]);
run("cargo", ["fmt", "--manifest-path", "fuzz/Cargo.toml", "--check"]);
const builds = [
  [...OTHER_CRATES, "--all-targets"],
  [...OTHER_CRATES, "--all-targets", "--target", TARGET],
  [...SERVER_CRATE, "--all-targets"],
  ["--package", "sinapsis-module", "--no-default-features", "--target", TARGET],
];
for (const build of builds) {
  run("cargo", ["clippy", "--locked", ...build, "--", "--deny", "warnings"]);
}
run("biome", ["check", "--error-on-warnings"]);
// The front end is checked against the engine's generated types.
run(process.execPath, ["scripts/engine.mjs"]);
run("tsc", []);
