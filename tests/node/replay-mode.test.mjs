// A replay, a review, and the layers that open over them.
import assert from "node:assert/strict";
import { test } from "vitest";
import { NO_TILE, THROWN, withoutLast } from "../games.mjs";
import { TestBoard } from "./support/board.mjs";

const BEFORE_MISTAKE = THROWN.slice(0, THROWN.indexOf(" e4"));
const kinds = (board) => board.session.layers.map(({ kind, tile }) => `${kind} ${tile}`);

function finished(attributes = {}) {
  return new TestBoard({ opponent: "human", moves: withoutLast(THROWN), ...attributes }).tap("d5");
}

test("autoplay starts over, pauses, and stops at the end", () => {
  const board = new TestBoard({ mode: "replay", moves: "b2 b3 d3" });
  assert.equal(board.press("autoplay").record, "classic:");
  assert.equal(board.press("pause").settle().record, "classic:");
  assert.equal(board.press("autoplay").settle().record, "classic: b2 b3 d3");
  assert.deepEqual([board.actions.includes("autoplay"), board.heard("move")], [true, []]);
});

test("a finished game can be reviewed, and is still there afterwards", () => {
  const board = new TestBoard({ moves: withoutLast(NO_TILE) }).tap("b2");
  assert.match(board.press("review", "previous").settle().status, /You are winning\./);
  assert.deepEqual([board.press("back").record, board.actions.includes("playAgain")], [NO_TILE, true]);
});

test("a review opens on the win that could be seen, without giving it away, unless the visitor has stepped first", () => {
  const board = finished().press("review").settle();
  assert.equal(board.status, "A missed win Player 1 played e3–e4, but there was a win in 3 tiles.");
  assert.deepEqual(
    [board.view.scene.arrows, board.view.buttons.at(-1)],
    [[], { action: "tryAgain", primary: true }],
  );
  assert.equal(finished().press("review", "toStart").settle().record, "faisca:");
});

test("a mistake says why it fails and why the better move wins, and each Back leaves one layer", () => {
  const board = finished().press("review").settle();
  assert.match(board.press("showWhy").settle().status, /^Why e3–e4 loses/);
  assert.match(board.press("betterMove").settle().status, /^Why e3–e5 wins/);
  assert.deepEqual(kinds(board), ["review 23", "why 22"]);
  assert.equal(board.press("back", "tryAgain").record, BEFORE_MISTAKE);
  assert.deepEqual(kinds(board), ["review 23", "retry 22"]);
  assert.deepEqual([board.press("back", "back").record, kinds(board)], [THROWN, []]);
});

test("a variation that is won in the review of a lost game is not called a win", () => {
  const board = new TestBoard({ moves: withoutLast(THROWN), opponent: "1", side: "first" }).settle();
  board.press("review").settle().press("previous").tap("e5", "e2", "d2");
  assert.match(board.status, /^Variation From d2, the computer needs a tile with 3 lines, and has none/);
  assert.match(board.press("toGame", "next").status, /^A missed win You played/);
});

test("a retry of the first tile asks for its cell first", () => {
  const board = new TestBoard({ mode: "replay", moves: "b2 b3" });
  board.session.showLayers([{ kind: "retry", tile: 0 }]);
  assert.match(board.settle().status, /Choose any cell for the first tile\.$/);
});

test("a retry has every aid after a game that had none, and fires no event of a game", () => {
  const board = finished({ hide: "targets undo hints" }).press("review").settle();
  board.session.change(() => board.session.top.seek(23));
  board.press("tryAgain").events.length = 0;
  assert.ok(board.view.scene.targets.length > 0);
  assert.match(board.playHint().playHint().status, /^Solved/);
  assert.deepEqual(new Set(board.events.map(({ type }) => type)), new Set(["record"]));
});

test("layers are opened from their description, as far as they make sense", () => {
  const open = (board, ...layers) => {
    board.session.showLayers(layers);
    return kinds(board.settle());
  };
  const review = { kind: "review", tile: 22 };
  assert.deepEqual(open(finished(), review, { kind: "retry", tile: 22 }), ["review 22", "retry 22"]);
  assert.deepEqual(open(finished(), review, { kind: "retry", tile: 25 }), ["review 22", "retry 25"]);
  assert.deepEqual(open(finished(), review, { kind: "retry", tile: 24 }), ["review 22"]);
  assert.deepEqual(open(finished(), review, { kind: "settings" }), ["review 22"]);
  assert.deepEqual(open(new TestBoard({ opponent: "human" }), review), []);
});
