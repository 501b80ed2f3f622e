// A replay, a review, and the layers that open over them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { TestBoard } from "./support/board.mjs";
import { NO_TILE, THROWN, withoutLast } from "./support/front-end.mjs";

const BEFORE_SLIP = THROWN.slice(0, THROWN.indexOf(" e4"));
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

test("the better line is a variation of the game, and each Back leaves one layer", () => {
  const board = finished().press("review").settle();
  board.session.change(() => board.session.top.seek(22));
  assert.match(board.status, /e3–e4, which loses\. e3–e5 would have won/);
  assert.equal(board.press("showWhy").record, BEFORE_SLIP);
  assert.match(board.settle().record, new RegExp(`^${BEFORE_SLIP} e5 .. ..$`));
  assert.deepEqual(kinds(board), ["review 22", "line 22"]);
  assert.equal(board.press("back", "tryAgain").record, BEFORE_SLIP);
  assert.deepEqual(kinds(board), ["review 22", "retry 22"]);
  assert.deepEqual([board.press("back", "back").record, kinds(board)], [THROWN, []]);
});

test("a retry has every aid after a game that had none, and fires no event of a game", () => {
  const board = finished({ hide: "targets undo hints" }).press("review").settle();
  board.session.change(() => board.session.top.seek(22));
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
