// Checks formatting, lints and types, and changes nothing.
import { ensurePackages } from "./setup/packages.mjs";
import { ensureLinters, TARGET } from "./setup/rust.mjs";
import { checkNodeVersion } from "./setup/versions.mjs";
import { run } from "./shell.mjs";

checkNodeVersion();
ensureLinters();
ensurePackages();
run("cargo", ["fmt", "--all", "--check"]);
for (const target of [[], ["--target", TARGET]]) {
  run("cargo", ["clippy", "--locked", "--workspace", "--all-targets", ...target, "--", "--deny", "warnings"]);
}
run("biome", ["check", "--error-on-warnings"]);
// The front end is checked against the engine's generated types.
run(process.execPath, ["scripts/engine.mjs"]);
run("tsc", []);
