// Studies in each mode of the element: notes, variations, composed positions and sets.

import assert from "node:assert/strict";
import { test } from "vitest";
import { readAttributes } from "../../www/element/attributes.ts";
import { openMode } from "../../www/element/open-mode.ts";
import { puzzlesOf } from "../../www/engine/collection.ts";
import { describeError } from "../../www/messages/errors.ts";
import { MESSAGES } from "../../www/messages/index.ts";
import { LANGUAGES } from "../../www/messages/language.ts";
import { withNames } from "../../www/messages/names.ts";
import { inWords } from "../../www/view/wording.ts";
import { WIN_IN_THREE } from "../games.mjs";
import { TestBoard } from "./support/board.mjs";

const STUDY = `[Event "Spring final"] [First "Inês"] [Second "Rui"]
classic: {A quiet start.} b2 b3 d3! {The threat. [%cal Gd3d1] [%csl Ra1]} (a3? {Too slow.} a1) d1`;
/** a3 wins in three, and b1 loses. */
const COMPOSED = '[Filled "a2 b2 c2 d2 c1 d1 b3 d3 a4 b4 c4 d4"] [Start "a1"] [Tiles "1-3-0"] classic:';
const seek = (board, tile) => board.session.change(() => board.session.top.seek(tile));

test("a replay shows the heading, and the notes of the place where it stands", () => {
  const board = new TestBoard({ mode: "replay", moves: STUDY, tile: "0" });
  assert.deepEqual(board.view.heading, { title: "Spring final", names: { first: "Inês", second: "Rui" } });
  assert.equal(board.view.note.comment, "A quiet start.");
  const { note, scene } = board.press("next", "next").view;
  assert.deepEqual(
    [note.comment, scene.arrows, scene.circles],
    ["The threat.", [{ from: "d3", to: "d1", colour: "green" }], [{ cell: "a1", colour: "red" }]],
  );
  assert.match(board.status, /b3–d3\. A good move\./);
  board.session.change(() => board.session.top.select([0, 1]));
  assert.deepEqual([board.record, board.view.note.comment], ["classic: b2 b3 a3", "Too slow."]);
  assert.equal(board.press("previous", "next").record, "classic: b2 b3 d3");
  assert.equal(board.tap("d1").record, "classic: b2 b3 d3");
});

test("the players' names stand in the messages of every language", () => {
  for (const messages of LANGUAGES.map(MESSAGES)) {
    const named = withNames(messages, { first: "Inês", second: "" });
    assert.match(inWords([{ type: "wins", who: "first" }], named), /Inês/);
    assert.equal(named.wins.second, messages.wins.second);
  }
});

test("in an analysis a tap starts a variation, and one step leads back to the game", () => {
  const board = new TestBoard({ mode: "analysis", moves: STUDY, tile: "1" }).tap("b4", "c4");
  assert.deepEqual([board.record, board.status], ["classic: b2 b3 b4 c4", "Variation Player 1 · b4–c4."]);
  assert.equal(board.press("toGame").record, "classic: b2 b3");
  assert.equal(board.press("toEnd").record, "classic: b2 b3 d3 d1");
  assert.match(board.tap("c1").status, /^Variation/);
  assert.equal(board.press("toGame").record, "classic: b2 b3 d3 d1");
  seek(board, 1);
  assert.equal(board.tap("d3").view.note.comment, "The threat.");
});

test("an analysis of the empty board is no variation", () => {
  const board = new TestBoard({ mode: "analysis" }).tap("b2", "b3", "d3");
  assert.match(board.status, /^Tile 2 of 2/);
  assert.equal(board.press("previous").tap("a3").record, "classic: b2 b3 a3");
});

test("a composed position can be played, solved and explained", () => {
  const game = new TestBoard({ moves: COMPOSED, opponent: "6" });
  assert.equal(game.session.base.seat, "first");
  assert.match(game.tap("a2").status, /a2 is filled in/);
  assert.equal(game.playHint().press("undo").position.moves.length, 0);
  const puzzle = new TestBoard({ mode: "puzzle", moves: COMPOSED }).settle();
  while (!puzzle.position.end) puzzle.playHint();
  assert.match(puzzle.press("showWhy").settle().status, /^Why a1–.. wins/);
});

test("a puzzle starts before its marked move, and shows the author's comments as their moves are played", () => {
  const moves = `${WIN_IN_THREE} {Find it.} b4! {The key.} (c4? {A trap.}) d4 {The author's defence.}`;
  const board = new TestBoard({ mode: "puzzle", moves }).settle();
  assert.deepEqual([board.record, board.view.note.comment], [WIN_IN_THREE, "Find it."]);
  assert.equal(board.tap("c4").settle().view.note.comment, "A trap.");
  assert.equal(
    board.press("takeBack").tap("b4").settle().view.note.comment,
    "The key.\nThe author's defence.",
  );
});

test("a set mixes a club's puzzles with the collection's, and scores each once", () => {
  const [one, two] = puzzlesOf("classic", 1);
  const board = new TestBoard({
    mode: "puzzle",
    moves: WIN_IN_THREE,
    puzzle: `${one.id}, ${two.id}`,
  }).settle();
  board.tap("c4").settle().press("takeBack").tap("b4").settle().playHint();
  assert.equal(board.press("nextPuzzle").record, one.record);
  board.press("solution").settle().press("nextPuzzle");
  assert.deepEqual(board.view.heading.progress, { index: 2, total: 3, solved: [true, false] });
  assert.equal(board.press("skip").status, "1 of 3 solved Mistakes: 1. Hints: 4.");
  assert.deepEqual(board.heard("score"), [
    { solved: 1, total: 3, mistakes: 1, hints: 3 },
    { solved: 1, total: 3, mistakes: 1, hints: 4 },
    { solved: 1, total: 3, mistakes: 1, hints: 4 },
  ]);
  assert.deepEqual([board.press("playAgain").record, board.view.heading.progress.solved], [WIN_IN_THREE, []]);
});

test("one record still takes the place of one id", () => {
  const board = new TestBoard({ mode: "puzzle", moves: WIN_IN_THREE, puzzle: "c-12" });
  assert.deepEqual([board.record, board.view.heading], [WIN_IN_THREE, null]);
});

test("a set with a puzzle that is no win says so at once", () => {
  const [won, lost] = [WIN_IN_THREE, `[Event "Lost"] ${WIN_IN_THREE} b4`];
  for (const [moves, number] of [
    [`${won}\n${lost}`, 2],
    [`${lost}\n${won}`, 1],
  ]) {
    const errors = new TestBoard({ mode: "puzzle", moves }).settle().heard("error");
    assert.deepEqual(
      errors.map(({ code }) => code),
      ["not-a-win"],
    );
    assert.match(describeError(errors[0], MESSAGES("en")), new RegExp(`^Puzzle ${number}, “Lost”: `));
  }
});

test("two hands in a game with one pile are named as the fault", () => {
  const [error] = new TestBoard({ moves: '[Tiles "2-1-1 1-1-1"] classic:' }).heard("error");
  assert.match(describeError(error, MESSAGES("en")), /share one pile/);
});

test("a puzzle from a game shows the comment that comes before the game", () => {
  const moves = `${WIN_IN_THREE.replace(":", ": {Find it.}")} b4!`;
  assert.equal(new TestBoard({ mode: "puzzle", moves }).view.note.comment, "Find it.");
});

test("the page's tile counts along the game, whichever variation the visitor is in", () => {
  const board = new TestBoard({ mode: "analysis", moves: STUDY, tile: "1" }).tap("b4", "c4");
  assert.equal(board.set({ tile: "2" }).record, "classic: b2 b3 d3");
});

test("an author's own problem and the daily one make a set of two", () => {
  const puzzlesFor = (attributes) =>
    openMode(readAttributes((name) => ({ mode: "puzzle", moves: WIN_IN_THREE, ...attributes })[name]).config)
      .puzzles;
  assert.deepEqual([puzzlesFor({ puzzle: "daily" }).length, puzzlesFor({})], [2, undefined]);
});
