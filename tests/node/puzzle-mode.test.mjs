// A puzzle on a board, and the lessons that are built on it.

import assert from "node:assert/strict";
import { test } from "vitest";
import { puzzlesOf } from "../../www/engine/collection.ts";
import { LESSON_NUMBERS, openLesson } from "../../www/site/features/learn/lessons.ts";
import { NO_TILE, WIN_IN_THREE } from "../games.mjs";
import { TestBoard } from "./support/board.mjs";

const puzzle = (moves = WIN_IN_THREE) => new TestBoard({ mode: "puzzle", moves }).settle();

function solve(board) {
  while (!board.position.end) board.playHint();
  return board;
}

test("a losing move is answered, counts once however far it is played on, and can be taken back", () => {
  const board = puzzle();
  assert.match(board.status, /You can win in 3 tiles/);
  assert.match(board.tap("c4").settle().status, /^a4–c4 loses/);
  assert.match(board.playOn().status, /^a4–c4 loses/);
  assert.equal(board.press("takeBack").record, WIN_IN_THREE);
  assert.match(board.tap("b4").settle().status, /Good move!.*Now win in 1 tile/);
  board.playHint();
  assert.deepEqual(board.heard("solved"), [{ record: board.record, mistakes: 1, hints: 3 }]);
});

test("a slower win is accepted", () => {
  const board = puzzle("faisca: c4 c2 e2 b2 b3 b5 b4 b1 e1 e3 d3 d1 d4 d5 f5 c5");
  assert.match(board.status, /You can win in 9 tiles/);
  assert.match(board.tap("e5").settle().status, /Good move!.*Now win in 9 tiles/);
  assert.equal(solve(board).heard("solved")[0].mistakes, 0);
});

test("a move whose search runs out of time is neither praised nor blamed", () => {
  const board = puzzle().tap("c4");
  const reply = board.position.reach.find(({ obstacle }) => obstacle === null);
  board.answer = () => ({ result: "unknown", mistakeTile: null, reply, plies: null });
  assert.match(board.settle().status, /^Your turn .* could not be checked in time/);
  assert.equal(board.session.base.attempt.mistakes, 0);
});

test("the solution plays itself, is no solve, and marks the solve that copies it", () => {
  const board = puzzle().press("solution").settle();
  const [, , last] = board.position.moves.slice(-3).map(({ to }) => to);
  assert.deepEqual([board.position.end.winner, board.heard("solved"), board.heard("end")], ["first", [], []]);
  board.press("restart", "solution", "restart").tap("b4").settle().tap(last);
  assert.deepEqual(board.heard("solved"), [{ record: board.record, mistakes: 0, hints: 1 }]);
  assert.match(board.status, /You saw the solution first/);
});

test("the tiles that were there at the start are its set-up", () => {
  assert.equal(puzzle().tap("b4").settle().view.scene.setUpTiles, 6);
});

for (const [attributes, code] of [
  [{ moves: "c4 c3" }, "not-a-win"],
  [{ moves: NO_TILE }, "not-a-win"],
  [{ puzzle: "nothing" }, "unknown-puzzle"],
  [{ rules: "5x5-each-4-4-4" }, "unknown-puzzle"],
]) {
  test(`a puzzle with ${JSON.stringify(attributes)} shows ${code} in place of the board`, () => {
    const board = new TestBoard({ mode: "puzzle", ...attributes }).settle();
    assert.deepEqual([board.heard("error").map((error) => error.code), board.view], [[code], undefined]);
  });
}

test("the puzzles of every grade can be solved by their hints", () => {
  for (const rules of ["classic", "faisca"]) {
    for (const grade of [1, 2, 3, 4, 5]) {
      const { id, plies } = puzzlesOf(rules, grade)[0];
      const board = solve(new TestBoard({ mode: "puzzle", puzzle: id }));
      assert.deepEqual([board.heard("move").length, board.heard("solved").length], [plies, 1], id);
    }
  }
});

function lesson(number) {
  const board = new TestBoard();
  board.controller.open(openLesson("classic", number));
  return board;
}

const keys = ({ view: { status } }) =>
  [status.headline, ...status.detail].map(({ key, type }) => key ?? type);

test("each lesson says its task, and is passed by its own moves", () => {
  const solutions = [["b2", "b4"], ["d2"], ["d2"], ["a2"], ["c2"], ["b4"], ["c1"]];
  assert.equal(solutions.length, LESSON_NUMBERS.length);
  for (const [i, cells] of solutions.entries()) {
    const board = lesson(i + 1);
    assert.deepEqual([keys(board), board.session.base.isPassed], [["title", "task"], false]);
    board.tap(...cells).settle();
    if (i === 5) board.playHint();
    assert.deepEqual([keys(board), board.session.base.isPassed], [["passed", "done"], true]);
  }
});

test("a tile that misses the star is taken back by itself", () => {
  const board = lesson(2).tap("b4");
  assert.deepEqual(keys(board), ["title", "missed"]);
  assert.deepEqual([keys(board.settle()), board.record], [["title", "task"], "classic: a1 a2 b2"]);
});
