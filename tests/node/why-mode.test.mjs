// "Why?": where it is offered, what it says, and trying the defences.

import assert from "node:assert/strict";
import { test } from "vitest";
import { Engine, Game } from "../../pkg/sinapsis.js";
import { puzzlesOf } from "../../www/engine/collection.ts";
import { THROWN, WIN_IN_THREE } from "../games.mjs";
import { TestBoard } from "./support/board.mjs";

const BEFORE_MISTAKE = THROWN.slice(0, THROWN.indexOf(" e4"));
const badges = (board) => board.view.scene.badges.map(({ cell, kind }) => `${kind} ${cell}`);
const puzzle = (moves) => new TestBoard({ mode: "puzzle", moves }).settle();

/** Tries every defence that is not ticked off, and returns the endings that were reached. */
function tryEveryDefence(board) {
  const endings = new Set();
  for (;;) {
    const next = board.view.scene.targets.find(({ to }) => !badges(board).includes(`tried ${to}`));
    if (next) board.tap(next.to).settle();
    else if (board.actions.includes("nextDefence")) board.press("nextDefence");
    else return endings;
    if (board.position.end) endings.add(board.record);
  }
}

test("a hint's move is explained in words and arrows, and Back finds the game as it was", () => {
  const board = new TestBoard({ moves: BEFORE_MISTAKE, opponent: "6" });
  board.press("hint").settle().press("hint", "hint", "showWhy").settle();
  assert.equal(
    board.status,
    "Why e3–e5 wins From e5, the computer can only point at e2. Then you point at d2. " +
      "From d2, the computer needs a tile with 3 lines, and has none. Try it on the board.",
  );
  assert.deepEqual(
    board.view.scene.arrows.map(({ from, to, colour }) => `${colour} ${from}-${to}`),
    ["second e5-e2", "first e2-d2"],
  );
  assert.deepEqual(badges(board), ["forced e2", "dead-end d2"]);
  assert.equal(board.tap("e2").settle().record, `${BEFORE_MISTAKE} e5 e2 d2`);
  assert.match(board.status, /^Every defence fails/);
  assert.deepEqual([board.press("back").record, board.heard("move")], [BEFORE_MISTAKE, []]);
});

test("trying every defence of a solved puzzle walks its smallest proof", () => {
  for (const [rules, grade] of [
    ["classic", 2],
    ["classic", 3],
    ["faisca", 3],
  ]) {
    const { id, record } = puzzlesOf(rules, grade)[0];
    const board = new TestBoard({ mode: "puzzle", puzzle: id });
    while (!board.position.end) board.playHint();
    const { endings } = new Engine().explain(Game.parse(record));
    assert.equal(tryEveryDefence(board.press("showWhy").settle()).size, endings, id);
    assert.match(board.status, /^Every defence fails/);
  }
});

test("a wrong move is told why it fails, and the solution stays hidden", () => {
  const board = puzzle(WIN_IN_THREE).tap("c4").settle().press("showWhy").settle();
  assert.match(board.status, /^Why a4–c4 loses The answer: your rival points at /);
  assert.ok(!board.actions.includes("betterMove"));
  assert.match(board.press("back").status, /^a4–c4 loses/);
  assert.deepEqual(board.session.base.attempt, { mistakes: 1, hints: 0, watched: false });
});

test("a wrong move is refuted by the reply that the rival played", () => {
  for (const { id } of puzzlesOf("classic", 4).slice(0, 6)) {
    const board = new TestBoard({ mode: "puzzle", puzzle: id });
    board.press("hint").settle().press("hint", "hint");
    const { targets, suggestion } = board.view.scene;
    const { record, at } = board.tap(targets.find(({ to }) => to !== suggestion.to).to).settle().position;
    assert.equal(board.press("showWhy").settle().record, record);
    assert.match(board.status, new RegExp(`The answer: your rival points at ${at}\\.`));
  }
});

test("in the analysis any move can be asked about", () => {
  const board = new TestBoard({ moves: WIN_IN_THREE }).press("analysis").settle().press("showWhy").settle();
  assert.match(board.tap("b4").settle().status, /^Why a4–b4 wins/);
  assert.match(board.press("otherMove").tap("d4").settle().status, /^Why a4–d4 loses/);
  assert.equal(board.press("back").record, WIN_IN_THREE);
});

test("a proof that is too large says so, and still answers every move", () => {
  const board = new TestBoard({ mode: "analysis", moves: "faisca: f3 c3" });
  board.press("analysis").settle().press("showWhy").settle().tap("c1").settle();
  assert.match(board.status, /too many endings.*With best play it takes \d+ tiles more\./);
  const loser = board.position.toMove;
  assert.equal(board.playOn().position.toMove, loser);
});

test("a game that hides its hints explains nothing, whatever the address asks", () => {
  const board = new TestBoard({ moves: WIN_IN_THREE, hide: "hints" });
  board.session.showLayers([{ kind: "why", tile: 6, cells: ["a4", "b4"] }]);
  assert.deepEqual(board.session.layers, []);
});

test("an address with moves that cannot be played opens no layer", () => {
  for (const cells of [[], ["a4"], ["a4", "b3"], ["zz", "b4"]]) {
    const board = new TestBoard({ moves: WIN_IN_THREE });
    board.session.showLayers([{ kind: "why", tile: 6, cells }]);
    assert.deepEqual(board.session.layers, [], String(cells));
  }
});

test("the length counts from the board that is shown, with the answer on it", () => {
  const board = new TestBoard({ mode: "analysis", moves: "faisca: f3 c3" });
  board.press("analysis").settle().press("showWhy").settle().tap("c1").settle();
  for (let step = 0; step < 2; step++) {
    const { plies } = new Engine().hint(Game.parse(board.record));
    assert.match(board.status, new RegExp(`it takes ${plies} tiles more`), board.record);
    board.tap(board.view.scene.targets[0].to).settle();
  }
});

test("no cross hides a defence, and a stray tap leaves the reasons", () => {
  for (const { id } of puzzlesOf("classic", 3).slice(0, 20)) {
    const board = new TestBoard({ mode: "puzzle", puzzle: id });
    board.press("hint").settle().press("hint", "hint", "showWhy").settle();
    for (const { to } of board.view.scene.targets) assert.ok(!badges(board).includes(`dead-end ${to}`), id);
    const reasons = board.status.replace(" Try it on the board.", "");
    const taken = board.position.moves[0].from;
    assert.ok(board.tap(taken).status.startsWith(reasons), id);
    assert.ok(board.status.includes(taken, reasons.length), id);
  }
});

test("the last move of a variation is explained, also where it ends the game", () => {
  const board = new TestBoard({ mode: "analysis", moves: `${WIN_IN_THREE} b4`, tile: "6" });
  assert.match(board.tap("c4").press("showWhy").settle().status, /^Why a4–c4 loses/);
  board.press("back").playOn();
  const { from, to } = board.position.moves.at(-1);
  assert.match(board.press("showWhy").settle().status, new RegExp(`^Why ${from}–${to} wins`));
});
