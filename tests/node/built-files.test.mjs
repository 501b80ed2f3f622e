import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { it } from "node:test";
import { runInNewContext } from "node:vm";
import { gunzipSync } from "node:zlib";
import { ROOT } from "../../scripts/shell.mjs";

const read = (name) => readFileSync(join(ROOT, name));
const wasm = read("pkg/sinapsis_bg.wasm");

it("the element's script is ASCII, and defines no global where there is no DOM", () => {
  const script = read("dist/sinapsis.js");
  assert.ok(script.every((byte) => byte < 128));
  const globals = { TextDecoder, TextEncoder };
  runInNewContext(String(script), globals);
  assert.deepEqual(Object.keys(globals), ["TextDecoder", "TextEncoder"]);
});

it("the wasm does not name the builder's folders", () => {
  for (const folder of [ROOT, join(homedir(), ".cargo")]) assert.ok(!wasm.includes(folder), folder);
});

it("the element's module lacks what only the library and the editor call", () => {
  const exported = (bytes) =>
    WebAssembly.Module.exports(new WebAssembly.Module(bytes)).map(({ name }) => name);
  const [full, board] = [exported(wasm), exported(gunzipSync(read("pkg/board_bg.wasm.gz")))];
  for (const name of ["engine_solve", "writeStudies", "editNotes"])
    assert.deepEqual([full.includes(name), board.includes(name)], [true, false], name);
});
