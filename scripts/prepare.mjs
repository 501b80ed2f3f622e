// Builds the package when npm packs it, which it also does to install it from a git URL.
import { realpathSync } from "node:fs";
import { join, sep } from "node:path";
import { ROOT, run } from "./shell.mjs";

// npm also calls this after a plain `npm install` in the checkout, which should not wait for Rust.
const isInstall = ["install", "ci"].includes(process.env.npm_command ?? "");
const isInCheckout = join(realpathSync(process.env.INIT_CWD ?? ROOT), sep).startsWith(ROOT);
if (!(isInstall && isInCheckout)) {
  run("npm", ["run", "--silent", "build"]);
}
