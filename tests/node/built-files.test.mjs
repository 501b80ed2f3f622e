import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { it } from "node:test";
import { runInNewContext } from "node:vm";
import { gzipSync } from "node:zlib";
import { compileScript } from "../../scripts/bundle/compile.mjs";
import { encode } from "../../scripts/bundle/wasm-text.mjs";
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

it("bytes encoded in ASCII read back, and gzip far better than base64", async () => {
  const source = await compileScript("www/engine/wasm-bytes.ts", { format: "esm" });
  const { decode } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  for (const bytes of [wasm, Buffer.from(Array.from({ length: 256 }, (_, byte) => byte)), Buffer.alloc(0)]) {
    assert.ok(bytes.equals(decode(encode(bytes))));
  }
  assert.ok(gzipSync(encode(wasm).text).length < 0.9 * gzipSync(wasm.toString("base64")).length);
});
