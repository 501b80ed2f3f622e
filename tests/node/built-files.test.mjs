import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { parse } from "acorn";
import { it } from "vitest";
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

/** Each wasm module that a file is, or holds as base64, gzipped or not. */
function modulesIn(name) {
  if (name.endsWith(".wasm")) return [read(name)];
  return [...String(read(name)).matchAll(/(?:AGFzbQ|H4sI)[\w+/]{1000,}=*/g)]
    .map(([text]) => Buffer.from(text, "base64"))
    .map((bytes) => (bytes[0] === 0 ? bytes : gunzipSync(bytes)));
}

it("the element, the site, the single file and the package hold the very module that the tests run", () => {
  const built = { game: wasm, tournament: read("pkg/tournament_bg.wasm") };
  const held = (...names) =>
    names
      .flatMap(modulesIn)
      .map((bytes) => Object.keys(built).find((key) => built[key].equals(bytes)) ?? "another")
      .sort();
  const site = readdirSync(join(ROOT, "dist")).filter((name) => /^site.*(?<!\.br)$/.test(name));
  assert.deepEqual(held("dist/sinapsis.js"), ["game"]);
  assert.deepEqual(held(...site.map((name) => `dist/${name}`)), ["game", "tournament"]);
  assert.deepEqual(held("dist/sinapsis.html"), ["game", "tournament"]);
  assert.deepEqual(held("lib/engine.js"), ["game"]);
  assert.deepEqual(held("lib/tournament.js"), ["tournament"]);
});

it("each compressed copy is its file", () => {
  const copies = readdirSync(join(ROOT, "dist")).filter((name) => name.endsWith(".br"));
  assert.ok(copies.some((name) => name.endsWith(".wasm.br")));
  for (const name of copies)
    assert.ok(brotliDecompressSync(read(`dist/${name}`)).equals(read(`dist/${name.slice(0, -3)}`)), name);
});

it("a panic keeps its message and its place", () => {
  for (const text of ["index out of bounds", "RefCell already borrowed"])
    assert.ok(wasm.includes(text), text);
  assert.match(wasm.toString("latin1"), /src.solver.\w+\.rs/);
});

it("whatever has to tell an old browser so is written in syntax that it can parse", () => {
  const inline = (name) => [...String(read(name)).matchAll(/<script( nomodule)?>([\s\S]*?)<\/script>/g)];
  for (const name of ["dist/sinapsis.js", "dist/embed.js"]) parse(String(read(name)), { ecmaVersion: 2015 });
  for (const name of ["dist/index.html", "dist/sinapsis.html"]) {
    assert.equal(inline(name).length, 2, name);
    for (const [, isLastResort, script] of inline(name))
      parse(script, { ecmaVersion: isLastResort ? 5 : 2015 });
  }
});

it("a caller that is deoptimised in the middle of a call goes on", () => {
  const script = `
    const { Game } = await import("sinapsis/engine");
    const game = new Game();
    const count = () => game.legalMoves().length;
    let isArmed = false;
    Object.defineProperty(Object.prototype, "direction", { set: () => isArmed && %DeoptimizeFunction(count) });
    %PrepareFunctionForOptimization(count);
    %PrepareFunctionForOptimization(game.legalMoves);
    for (let i = 0; i < 50; i++) count();
    %OptimizeFunctionOnNextCall(count);
    count();
    isArmed = true;
    process.stdout.write(String(count()));`;
  const options = ["--allow-natives-syntax", "--input-type=module", "--eval", script];
  assert.equal(execFileSync(process.execPath, options, { cwd: ROOT, encoding: "utf8" }), "96");
});

it("no export returns a bare reference, which is what Node 20 aborts on", () => {
  for (const glue of ["pkg/sinapsis.js", "pkg/tournament.js"])
    assert.doesNotMatch(String(read(glue)), /const ret = wasm\.\w+\(.*\n\s*return ret;/, glue);
});
