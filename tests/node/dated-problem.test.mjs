// A problem with a date takes one answer, and judges nothing until then.

import assert from "node:assert/strict";
import { test } from "vitest";
import { findPuzzle, puzzles } from "../../pkg/sinapsis.js";
import { readAttributes } from "../../www/element/attributes.ts";
import { NO_TILE } from "../games.mjs";
import { TestBoard } from "./support/board.mjs";

const LATER = "2999-02-01";
const dated = (attributes) => new TestBoard({ mode: "puzzle", reveal: LATER, ...attributes }).settle();
const closedUntil = (reveal, today) => readAttributes((name) => ({ reveal })[name], today);

test("the problem opens on its date, however the date is written", () => {
  for (const reveal of ["2027-02-01", " 2027-2-1 ", "2027/02/01", "2027–02–01"]) {
    assert.equal(closedUntil(reveal, "2027-01-31").config.closedUntil, "2027-02-01");
    assert.equal(closedUntil(reveal, "2027-02-01").config.closedUntil, null);
  }
  assert.equal(closedUntil("", "2027-01-31").config.closedUntil, null);
});

test("a date that cannot be read is reported, and gives nothing away", () => {
  for (const reveal of ["01/02/2027", "2027-02-30", "monday"]) {
    const { config, errors } = closedUntil(reveal, "2030-01-01");
    assert.deepEqual([config.closedUntil, errors.map(({ attribute }) => attribute)], ["", ["reveal"]]);
  }
  assert.deepEqual(dated({ puzzle: "c-10", reveal: "monday" }).actions, []);
});

test("right and wrong answers look alike, even one that ends the game", () => {
  const sample = [...puzzles("classic"), ...puzzles("faisca")].filter((_, i) => i % 60 === 0);
  for (const moves of [NO_TILE.slice(0, -3), ...sample.map(({ record }) => record)]) {
    const board = dated({ moves });
    const start = board.position.moves.length;
    for (const { from, to } of board.view.scene.targets) {
      const { scene, status } = board.tap(to).view;
      assert.equal(board.waiting, 0);
      assert.equal(
        board.status,
        `Your answer: ${from}–${to} You can still change it. The solution comes on February 1.`,
      );
      assert.deepEqual(
        [scene.position.moves.length, scene.position.end, status.tone],
        [start + 1, null, "plain"],
      );
      assert.deepEqual(board.actions, ["undo"]);
    }
    assert.deepEqual(new Set(board.events.map(({ type }) => type)), new Set(["move", "record"]));
  }
});

test("the answer stays through a stray tap and the same tap, and can be taken back", () => {
  const board = dated({ puzzle: "c-10" });
  const [{ from, to }] = board.view.scene.targets;
  board.tap(to, from, to);
  assert.deepEqual(
    [board.session.base.answer.to, board.heard("move").length, board.view.refusal],
    [to, 1, null],
  );
  board.session.showLayers([{ kind: "why", tile: board.position.moves.length, cells: [from, to] }]);
  assert.deepEqual(board.session.layers, []);
  assert.equal(board.press("undo").session.base.shown.record, findPuzzle("c-10").record);
});

test("the task is shown, and no comment on a move is anywhere in the view", () => {
  const moves = `${findPuzzle("c-10").record} {Find it.} `;
  const { to } = dated({ puzzle: "c-10" }).view.scene.targets[0];
  const board = dated({ moves: `${moves}${to}! {The secret, at length.}` }).tap(to);
  assert.equal(board.view.note.comment, "Find it.");
  assert.doesNotMatch(JSON.stringify(board.view), /secret/);
});

test("from the date it is an ordinary puzzle, and before it a set or a loss is refused", () => {
  const board = dated({ puzzle: "c-10" }).set({ reveal: "2020-01-01" });
  assert.deepEqual(board.actions, ["hint", "solution"]);
  assert.equal(dated({ puzzle: "c-10 c-11" }).controller.failure.datedSet, true);
  assert.equal(dated({ moves: "faisca:" }).controller.failure.code, "not-a-win");
});
