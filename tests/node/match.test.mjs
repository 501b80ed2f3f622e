// A game on a board: taps, undo, the lot, and who its players are.
import assert from "node:assert/strict";
import { test } from "vitest";
import { NO_CELL, NO_TILE, WIN_IN_THREE, withoutLast } from "../games.mjs";
import { TestBoard } from "./support/board.mjs";

test("the first tap can be changed, and a refused tap says why", () => {
  const board = new TestBoard({ opponent: "human", rules: "4x4-shared-1-5-4" }).tap("a1", "c4", "c4", "b2");
  assert.equal(board.record, "4x4-shared-1-5-4:");
  board.tap("b3");
  const reasons = {
    b2: /already a tile on b2/,
    c4: /not 1, 2 or 3 steps/,
    b4: /a tile with 1 line, and you have none/,
    b3: /Your tile goes here/,
  };
  for (const [cell, reason] of Object.entries(reasons)) assert.match(board.tap(cell).status, reason);
  assert.equal(board.record, "4x4-shared-1-5-4: b2 b3");
});

test("both reasons for the end are told", () => {
  const board = new TestBoard({ moves: withoutLast(NO_TILE) }).tap("b2");
  assert.match(board.status, /You win! The computer cannot play on b2: no tile with 1 or 2 lines is left/);
  board.set({ moves: withoutLast(NO_CELL) }).tap("a1");
  assert.match(board.status, /You win! The computer cannot play on a1: there is no empty cell/);
  assert.deepEqual(
    board.heard("end").map(({ reason }) => reason),
    ["no-suitable-tile", "no-free-cell"],
  );
});

test("an answer that would come after an undo or a new game is cancelled", () => {
  for (const action of ["undo", "newGame"]) {
    const board = new TestBoard({ side: "first" }).tap("b2", "b3");
    assert.ok(board.waiting > 0);
    assert.equal(board.press(action).settle().record, "classic:");
  }
});

test("the computer waits while a sheet covers the board", () => {
  const board = new TestBoard({ side: "first" }).tap("b2", "b3");
  board.session.showSheet("rules");
  assert.equal(board.settle().position.moves.length, 1);
  board.session.showSheet(null);
  assert.equal(board.settle().position.moves.length, 2);
});

test("undo goes back to the player's last turn, and no further than the given moves", () => {
  const board = new TestBoard({ moves: "b2 b3" });
  assert.ok(!board.actions.includes("undo"));
  assert.match(board.tap("d3").settle().status, /The computer played/);
  assert.equal(board.press("undo").record, "classic: b2 b3");
  assert.ok(!board.actions.includes("undo"));
});

test("a seed makes the lot and the computer repeat themselves", () => {
  const games = [1, 1, 2, 3, 4, 5, 6, 7].map((seed) => new TestBoard({ seed: String(seed) }).playOn().game);
  const plays = games.map(({ localSide, position }) => `${localSide} ${position.record}`);
  assert.equal(plays[0], plays[1]);
  assert.ok(new Set(plays).size > 4);
  assert.equal(new Set(games.map(({ localSide }) => localSide)).size, 2);
});

test("the draw between two people points at the starter's hand, or at a side where there is one pile", () => {
  const draws = (rules) =>
    Array.from({ length: 8 }, (_, seed) => {
      const { view, status } = new TestBoard({ opponent: "human", rules, seed: String(seed) });
      return `${view.lot.direction} ${view.localSide} ${/upper|lower|left|right/.exec(status)}`;
    });
  assert.deepEqual(new Set(draws("faisca")), new Set(["down first lower", "up second upper"]));
  assert.deepEqual(new Set(draws("classic")), new Set(["left first left", "right first right"]));
});

test("a finished game keeps its players and its result", () => {
  const board = new TestBoard({ opponent: "human", moves: withoutLast(NO_TILE) }).tap("b2");
  const { game } = board;
  for (const change of [() => board.choose({ opponent: 4 }), () => board.set({ opponent: "5" })]) {
    assert.match(change().status, /^Player 1 wins!/);
    assert.equal(board.game, game);
  }
  assert.deepEqual(board.press("playAgain").game.players.second, { kind: "computer", level: 5 });
});

test("an opponent chosen after the end takes over when the last tile is taken back", () => {
  const board = new TestBoard({ moves: withoutLast(NO_TILE), opponent: "1" })
    .tap("b2")
    .set({ opponent: "6" });
  assert.deepEqual(board.press("undo").game.players.second, { kind: "computer", level: 6 });
});

test("only a level that placed all of the opponent's tiles is said to have played the game", () => {
  const start = () => new TestBoard({ opponent: "1", side: "first", seed: "3" });
  const twoTiles = () => start().tap("b2", "b3").settle();
  assert.equal(start().playOn().game.playedBy, 1);
  assert.equal(twoTiles().choose({ opponent: 6 }).playOn().game.playedBy, "mixed");
  assert.equal(twoTiles().choose({ opponent: 6 }).choose({ opponent: 1 }).playOn().game.playedBy, 1);
  assert.equal(twoTiles().choose({ opponent: 6 }).press("undo").playOn().game.playedBy, 6);
  const helped = twoTiles()
    .choose({ opponent: "human" })
    .playOn(({ position }) => position.moves.length === 4);
  assert.equal(helped.choose({ opponent: 1 }).playOn().game.playedBy, "mixed");
  assert.equal(
    new TestBoard({ moves: withoutLast(NO_TILE), opponent: "6" }).tap("b2").game.playedBy,
    "mixed",
  );
});

test("New game can be taken back until the new one has begun, however often it is pressed", () => {
  const board = new TestBoard({ opponent: "human" }).tap("b2", "b3", "d3");
  const { game } = board;
  assert.equal(board.press("newGame", "newGame", "previousGame").game, game);
  board.choose({ rules: "faisca", opponent: 3, side: "second" }).settle();
  assert.equal(board.press("previousGame").game, game);
  assert.deepEqual([board.attributes.rules, board.attributes.opponent], ["classic", "human"]);
  assert.equal(board.set({}).game, game);
  assert.ok(!board.press("newGame").tap("a1", "a2").actions.includes("previousGame"));
});

test("a hint comes in three steps", () => {
  const board = new TestBoard({ moves: WIN_IN_THREE });
  for (const step of [/You can win in 3 tiles/, /Use a tile with 1 line/, /a4–b4 wins/]) {
    assert.equal(board.view.scene.suggestion, null);
    assert.match(board.press("hint").settle().status, step);
  }
  assert.equal(board.view.scene.suggestion.to, "b4");
});

test("in a lost position the hint says so, and offers the longest defence", () => {
  const board = new TestBoard({
    moves: "faisca: b2 e2 e4 f4 d4 a4 a2 c2 c5 e5 b5 b4 c4 c3 b3 d3 d2 d5 f5 f2",
  });
  assert.match(board.press("hint").settle().status, /this is lost/);
  assert.match(board.press("hint").status, /f2–f1 is the toughest defence/);
});

test("on the empty board a hinted move is played by a tap on its target, or on its cell and then its target", () => {
  for (const tapsOrigin of [false, true]) {
    const board = new TestBoard({ opponent: "human" }).tap("c3").press("hint", "hint", "hint").settle();
    const { from, to } = board.view.scene.suggestion;
    assert.equal(board.tap(...(tapsOrigin ? [from] : []), to).record, `classic: ${from} ${to}`);
  }
});

test("a first tile that is dropped out of line stays on its cell, and is told why", () => {
  const board = new TestBoard({ opponent: "human" }).tap("b2");
  board.session.change(() => board.session.top.drop("c3"));
  assert.match(board.status, /From b2, c3 is not/);
  assert.equal(board.tap("b4").record, "classic: b2 b4");
});
