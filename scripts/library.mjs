// Writes lib/: `sinapsis/engine`, `sinapsis/tournament`, and the types of every entry point of the npm package.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compileScript } from "./bundle/compile.mjs";
import { ROOT } from "./shell.mjs";

const text = (/** @type {string} */ name) => readFileSync(join(ROOT, name), "utf8");
const relinked = (/** @type {string} */ source) =>
  source
    .replaceAll("../../pkg/sinapsis.js", "./bindings.js")
    .replaceAll("../../pkg/tournament.js", "./tournament-bindings.js");

/**
 * wasm-bindgen's declarations, less the loader and all that is marked `@internal`.
 * @param {string} declarations
 */
function publicPart(declarations) {
  const comment = String.raw`/\*\*(?:(?!\*/)[^])*@internal[^]*?\*/\s*`;
  // A class or an interface, an alias of any length, or a function or member on one line.
  const item = String.raw`export (?:class|interface)[^]*?^\}|export type[^]*?;$|.*`;
  const exported = declarations.slice(0, declarations.indexOf("export type InitInput"));
  return exported.replace(new RegExp(`${comment}(?:${item})\\s*`, "gm"), "");
}

const script = (/** @type {string} */ entry) => compileScript(entry, { format: "esm", minify: false });
const exportsOf = (/** @type {string} */ entry) =>
  relinked(text(entry).slice(text(entry).indexOf("export ")));
const bindings = (/** @type {string} */ module) =>
  `/// <reference lib="esnext.disposable" />\n${publicPart(text(`pkg/${module}.d.ts`))}`;

const [ENGINE, TOURNAMENT] = ["www/engine/library.ts", "www/engine/tournament-library.ts"];
const files = {
  "engine.js": await script(ENGINE),
  "engine.d.ts": exportsOf(ENGINE),
  "tournament.js": await script(TOURNAMENT),
  "tournament.d.ts": exportsOf(TOURNAMENT),
  "element.d.ts": `import "./frameworks.js";\n${relinked(text("www/element/api.ts"))}`,
  "frameworks.d.ts": text("www/element/frameworks.d.ts").replace("./api.js", "./element.js"),
  "bindings.d.ts": bindings("sinapsis"),
  "tournament-bindings.d.ts": bindings("tournament"),
};
mkdirSync(join(ROOT, "lib"), { recursive: true });
for (const [name, contents] of Object.entries(files)) writeFileSync(join(ROOT, "lib", name), contents);
