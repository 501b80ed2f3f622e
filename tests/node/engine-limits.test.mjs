// No ordinary use of the engine exhausts its memory or runs for minutes.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { it } from "vitest";
import { Engine, Game, initSync, perft } from "../../pkg/sinapsis.js?limits";

const { memory } = initSync({ module: readFileSync(new URL("../../pkg/sinapsis_bg.wasm", import.meta.url)) });
const MIB = 2 ** 20;
const RECORD = "faisca: f3 c3 c1 f1 f2 c2 c5 f5 f4 c4 a4 a2 a5";

it("engines that are never freed share a bounded memory, and each new one searches from scratch", () => {
  const game = Game.parse(RECORD);
  const first = new Engine().solve(game);
  for (let count = 0; count < 1500; count++) assert.deepEqual(new Engine().solve(game), first);
  assert.ok(memory.buffer.byteLength < 32 * MIB, `${memory.buffer.byteLength / MIB} MiB`);
});

it("an engine in use keeps what it has proven, and one that was idle answers as a new one", () => {
  const [game, busy, idle] = [Game.parse(RECORD), new Engine(), new Engine()];
  const first = idle.solve(game);
  busy.solve(game);
  for (let count = 0; count < 10; count++) {
    new Engine().solve(game);
    assert.ok(busy.solve(game).nodes < first.nodes);
  }
  assert.deepEqual(idle.solve(game), first);
});

it("a game that is never freed holds under half a kilobyte", () => {
  const [before, count] = [memory.buffer.byteLength, 50_000];
  for (let made = 0; made < count; made++) Game.parse(RECORD);
  assert.ok(memory.buffer.byteLength - before < count * 512);
});

it("perft counts the deepest reference of each rule set, and refuses a much larger count", () => {
  const rows = readFileSync(new URL("../data/perft.tsv", import.meta.url), "utf8")
    .trim()
    .split(/\r?\n/);
  const deepest = new Map(rows.slice(1).map((row) => [row.split("\t")[0], row.split("\t")]));
  for (const [rules, depth, count] of deepest.values())
    assert.equal(perft(rules, Number(depth)), Number(count));
  assert.throws(() => perft("6x6-each-6-6-6", 9), { code: "bad-option" });
});
