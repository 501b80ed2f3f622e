// Proofs, reasons and the search for a problem, as JavaScript sees them. `tests/proofs` checks their truth.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { it } from "vitest";
import {
  Engine,
  findPuzzle,
  Game,
  initSync,
  Job,
  ProblemSearch,
  readStudies,
} from "../../pkg/sinapsis.js?proofs";

const { memory } = initSync({ module: readFileSync(new URL("../../pkg/sinapsis_bg.wasm", import.meta.url)) });
const engine = new Engine();
const FINISHED = "d4 d3 d2 a2 a4 a3 c3 c4 c1 b1 d1 a1";

/**
 * @param {"why" | "appraise" | "review"} kind
 * @param {string} record
 * @returns {any}
 */
function ask(kind, record) {
  const job = new Job({ kind, record });
  job.step(engine, Infinity);
  const answer = job.answer();
  job.free();
  return answer;
}

/** `value` with each move cut down to its target. @param {unknown} value */
const brief = (value) => JSON.parse(JSON.stringify(value, (_, part) => (part?.direction ? part.to : part)));
/** @param {string} id */
const whyPuzzle = (id) => brief(ask("why", findPuzzle(id).record));

it("explain gives a tree, or nulls with the result", () => {
  assert.deepEqual(brief(engine.explain(Game.parse(findPuzzle("c-1").record))), {
    result: "win",
    branches: [{ move: "a3", replies: [{ move: "c3", replies: [{ move: "c2", replies: [] }] }] }],
    endings: 1,
  });
  assert.deepEqual(engine.explain(Game.parse(FINISHED)), { result: "loss", branches: [], endings: 1 });
  assert.deepEqual(engine.explain(new Game("faisca")), { result: "loss", branches: null, endings: null });
  assert.ok(memory.buffer.byteLength < 16e6);
});

it("why gives each kind of reason in its declared shape", () => {
  const { winner, ...forced } = whyPuzzle("f-698");
  assert.equal(winner, Game.parse(findPuzzle("f-698").record).state().toMove);
  assert.deepEqual(forced, {
    plies: 3,
    endings: 1,
    answer: "d5",
    defences: [{ move: "d2", answer: "b2", isLast: true }],
    reasons: [
      { type: "answer", move: "d5" },
      { type: "forced", move: "d2" },
      { type: "answer", move: "b2" },
      { type: "stuck", cell: "b2", lines: [3] },
    ],
  });
  assert.deepEqual(whyPuzzle("c-165").reasons, [
    { type: "answer", move: "b4" },
    { type: "choice", cell: "b4", count: 2 },
    { type: "if", move: "b2", answer: "d2", isLast: true },
    { type: "if", move: "b1", answer: "d1", isLast: false },
    { type: "endings", deadEnds: ["c1"], lines: [1] },
  ]);
  const { endings, reasons } = ask("why", "classic: b2 b4");
  assert.deepEqual(
    [endings, ...reasons.slice(1)],
    [
      null,
      { type: "too-large" },
      { type: "length", plies: 14 },
      { type: "runs-out", player: "second", lines: [1, 2, 3] },
    ],
  );
});

it("a slip has the length of the win that it missed", () => {
  const record = "faisca: f3 c3 c1 f1 f2 c2 c5 f5 f4 c4 a4 a2 a5 b5 b4 d4 d1 e1 b1 b2 b3 d3 e3 e4";
  assert.equal(ask("review", record).slips.at(-1).plies, 3);
});

it("a problem comes as a study with its key marked, and appraises as it was asked for", () => {
  const search = new ProblemSearch({ rules: "faisca", plies: 7, theme: "run-out", seed: 1 });
  assert.equal(search.answer(), null);
  while (!search.step(0));
  const text = search.answer() ?? "";
  const game = Game.parse(text);
  assert.equal(readStudies(text)[0]?.next[0]?.glyph, "!");
  assert.equal(ask("appraise", game.toString()).plies, 0);
  for (let tile = 0; tile < 7; tile++) game.undo();
  const { result, plies, unique } = ask("appraise", game.toString());
  assert.deepEqual([result, plies, unique], ["win", 7, true]);
});

it("a request that no problem can meet is refused with its reason", () => {
  /** @param {object} change */
  const search = (change) => () =>
    new ProblemSearch({ rules: "classic", plies: 3, theme: null, seed: 0, ...change });
  assert.throws(search({ plies: 4 }), { code: "bad-option", reason: "length", message: /from 1 to 15/ });
  assert.throws(search({ theme: "two-hands" }), { code: "bad-option", reason: "needs-two-hands" });
  assert.throws(search({ plies: 1, theme: "forcing" }), { code: "bad-option", reason: "needs-longer-win" });
  assert.throws(search({ theme: "fork" }), { code: "bad-option", text: "fork" });
  assert.throws(search({ rules: "9x9" }), { code: "unknown-rules" });
});
