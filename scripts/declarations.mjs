// Writes the npm package's types into lib/types/, in the layout of their sources and without what is `@internal`.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { isolatedDeclarationSync } from "rolldown/experimental";
import { ROOT } from "./shell.mjs";

const SOURCES = [
  "www/engine/library.ts",
  "www/engine/tournament-library.ts",
  "www/element/api.ts",
  "pkg/sinapsis.d.ts",
  "pkg/tournament.d.ts",
];
const FRAMEWORKS = "www/element/frameworks.d.ts";

export function writeDeclarations() {
  for (const name of SOURCES) {
    // The loader's types come last in wasm-bindgen's file, and would need those of the DOM.
    const [source = ""] = readFileSync(join(ROOT, name), "utf8").split("export type InitInput");
    const file = join(ROOT, "lib", "types", name.replace(/(\.d)?\.ts$/, ".d.ts"));
    mkdirSync(dirname(file), { recursive: true });
    const { code } = isolatedDeclarationSync("source.ts", source, { stripInternal: true });
    writeFileSync(file, `/// <reference lib="esnext.disposable" />\n${code}`);
  }
  cpSync(join(ROOT, FRAMEWORKS), join(ROOT, "lib", "types", FRAMEWORKS));
}
