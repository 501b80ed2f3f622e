// The exports that only the front end uses.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { it } from "vitest";
import * as api from "../../pkg/sinapsis.js";

api.initSync({ module: readFileSync(new URL("../../pkg/sinapsis_bg.wasm", import.meta.url)) });

function answer(request) {
  const [job, engine] = [new api.Job(request), new api.Engine()];
  while (!job.step(engine, 50));
  return job.answer();
}

it("compares games by their moves, however they are spelled", () => {
  const others = ["classic: b2 b3 d3", "B2-B3", "b2 b3 d3 d1", "b2 b3 a3", "faisca: b2 b3 d3"];
  assert.deepEqual(
    others.map((other) => api.compareGames("b2-b3 b3-d3", other)),
    ["same", "continues", "precedes", "differs", "differs"],
  );
});

it("says who placed each tile", () => {
  assert.deepEqual(api.Game.parse("b2 b3 d3 d1").snapshot().placers, ["first", "second", "first"]);
});

it("names a rule set, or says why there is none", () => {
  assert.deepEqual(api.ruleLimits(), {
    minSide: 3,
    maxSide: 6,
    maxTiles: 15,
    presets: ["classic", "faisca"],
  });
  const name = (columns, rows, shared, tiles) => api.ruleSetName({ columns, rows, shared, tiles });
  assert.equal(name(6, 5, false, [5, 5, 5]), "faisca");
  assert.equal(name(5, 3, true, [0, 15, 2]), "5x3-shared-0-15-2");
  assert.throws(() => name(3, 3, true, [0, 0, 0]), { code: "unknown-rules", reason: "no-tiles" });
  assert.throws(() => name(3, 3, true, [0, 0, 2]), { code: "unknown-rules", reason: "no-tile-fits" });
  for (const count of [-1, 4.5, 16, 260, Number.NaN]) {
    assert.throws(() => name(4, 4, true, [1, count, 1]), { code: "unknown-rules", reason: "outside-limits" });
    assert.throws(() => name(count, 4, true, [1, 1, 1]), { code: "unknown-rules", reason: "outside-limits" });
  }
});

it("moves about a tree that is a plain value", () => {
  const [MAIN, SIDE] = ["classic: b2 b3 d3 d1", "classic: b2 b3 a3 a1 c1"];
  const summary = (tree) => [tree.path, tree.line.record, tree.position.record, tree.branchTile];
  const tree = api.treeOf(MAIN);
  assert.deepEqual(summary(tree), [[0, 0, 0], MAIN, MAIN, null]);
  const side = structuredClone(api.treeSeek(api.treeFind(api.treeOf("b2 b3 d3 (a3 a1 c1) d1"), SIDE), 1));
  assert.deepEqual(summary(side), [[0, 1, 0, 0], SIDE, "classic: b2 b3", 1]);
  assert.deepEqual(
    [-Infinity, -1, 2, 99, Infinity].map((tiles) => api.treeSeek(side, tiles).position.record),
    ["classic:", "classic:", "classic: b2 b3 a3", SIDE, SIDE],
  );
  assert.deepEqual(summary(api.treeFind(side, "b2 b3 a3")), [[0, 1, 0, 0], SIDE, "classic: b2 b3 a3", 1]);
  assert.deepEqual(api.treeFind(side, MAIN), {
    ...tree,
    study: side.study,
    isRecord: false,
    text: side.text,
  });
  assert.deepEqual(summary(api.treeOf("faisca:")), [[], "faisca:", "faisca:", null]);
});

it("judges each first move of a puzzle, and replies as a hint would", () => {
  const { record: start, plies } = api.findPuzzle("c-12");
  const game = api.Game.parse(start);
  const tile = game.state().moves.length + 1;
  for (const move of new api.Engine().analyse(game, { plies: true })) {
    const record = `${start} ${move.to}`;
    const reply = answer({ kind: "advice", record }).move;
    assert.deepEqual(
      answer({ kind: "judge", start, record }),
      move.result === "win"
        ? { result: "good", mistakeTile: null, reply, plies: plies - 2 }
        : { result: "mistake", mistakeTile: tile, reply, plies: move.plies - 2 },
    );
  }
});

it("gives the place of an error in UTF-16 code units", () => {
  assert.throws(() => api.Game.parse("b2 b3 b2 c2 b2"), { code: "occupied", span: [6, 8] });
  assert.throws(() => api.Game.parse("\ufeff# 😀é\ud800\r\nb2 b3 ｃ４"), { span: [15, 17] });
  assert.throws(() => api.Game.parse("chess: e2 e4"), { span: [0, 5] });
  assert.throws(() => api.Game.parse("b2 ".repeat(30_000)), { code: "too-long", span: null });
  assert.throws(() => api.Game.parse("b2 b3", "chess"), { code: "unknown-rules", span: null });
});
