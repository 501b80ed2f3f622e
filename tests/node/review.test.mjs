// What a review says to its reader, and how a win is shown. tests/proofs/takeaways.rs checks that it is true.
import assert from "node:assert/strict";
import { test } from "vitest";
import { findPuzzle } from "../../www/engine/collection.ts";
import { readPosition } from "../../www/engine/positions.ts";
import { MESSAGES } from "../../www/messages/index.ts";
import { newGame } from "../../www/play/game-state.ts";
import { DEFAULT_OPTIONS } from "../../www/play/options.ts";
import { reviewOf } from "../../www/play/replay.ts";
import { paintCells } from "../../www/view/paint/painter.ts";
import { LIVE_PALETTE } from "../../www/view/paint/palette.ts";
import { inWords } from "../../www/view/wording.ts";
import { NO_CELL, NO_TILE, THROWN, withoutLast } from "../games.mjs";
import { TestBoard } from "./support/board.mjs";

const SPENT = "faisca: b1 b4 b5 d5 d4 a4 a5 a2 a1 a3 d3 c3 b3 b2 d2 d1 f1 f4 f2 f5 f3 e3 e5 c5 c2 e2";
const FOUND = "classic: c4 c1 c3 c2 d2 d1 b1 b2 b4 b3 d3 d4 a4 a2";

function review(record, side, learner) {
  const board = new TestBoard();
  if (learner) board.controller.setLearner(learner);
  board.controller.open(reviewOf(newGame(readPosition(record), { ...DEFAULT_OPTIONS, side }), {}));
  return board.settle();
}

test("a loss with no win in reach is told in the course's terms, with the way to its chapter", () => {
  for (const [record, side, words, chapter] of [
    [
      SPENT,
      "second",
      /^Spent too soon You played .*, using the last tile with \d lines?\. In the end you needed one\.$/,
      "last-tile",
    ],
    [
      "d4 d2 d1 d3 b3 b1 c1 c3 c4 b4 a4 a3",
      "second",
      /^The opening You played d2–d1, which gives the lead away/,
      "opening",
    ],
    [
      "b4 d4 d3 c3 c2 c1 a1 a3 a2 d2 b2 b3 b1",
      "first",
      /^The last one is gone The computer played/,
      "counting",
    ],
    ["d1 d2 d4 a4 b4 b2 b3 c3 c4 c2 a2 a1 c1", "first", /^Made to spend it You played/, "run-out"],
    [
      "b4 d4 c4 c3 a3 d3 b3 b1 b2 c2 c1 d1 a1 a4 a2 d2",
      "second",
      /^No choice left .* you never had a choice/,
      "forcing",
    ],
    [
      "c4 c1 b1 b3 b2 b4 a4 a3 c3 d3 d4 d2 a2 c2",
      "second",
      /^A dead end The computer played a2–c2\. c2 is a dead end: you/,
      "dead-end",
    ],
  ]) {
    const opened = [];
    const board = review(record, side, { reach: 5, openChapter: (name) => opened.push(name) });
    assert.match(board.status, words);
    board.press("openChapter");
    assert.deepEqual(opened, [chapter]);
    assert.ok(!review(record, side).actions.includes("openChapter"), "an embedded board has no course");
  }
});

test("the winner is praised for a hard move, and the computer is not", () => {
  const board = review(FOUND, "first");
  assert.match(
    board.status,
    /^Well found! You played .*, the only one of \d moves that wins, \d tiles ahead\.$/,
  );
  assert.match(board.press("showWhy").settle().status, /^Why .* wins/);
  assert.ok(review(FOUND, "second").view.timeline.review.findings.every(({ glyph }) => glyph !== "!"));
});

test("a missed win is to be tried, hard, or beyond anybody, by its length and the reader's reach", () => {
  const seen = new Set();
  for (const record of [THROWN, NO_TILE, NO_CELL, SPENT])
    for (const reach of [1, 3, 9]) {
      const board = review(record, "first", { reach });
      const { slips, findings } = board.view.timeline.review;
      for (const { tile, plies } of slips.filter(
        ({ tile }) => !findings.find((one) => one.tile === tile).isLead,
      )) {
        board.session.change(() => board.session.top.seek(tile));
        const title = plies <= reach ? "A missed win" : plies < 9 ? "A hard win to see" : "Too deep to see";
        assert.ok(board.status.startsWith(title), `${board.status} at reach ${reach}`);
        assert.equal(/nobody could/.test(board.status), plies >= 9 && plies > reach);
        assert.equal(board.view.scene.arrows.length, Number(plies > reach));
        seen.add(title);
      }
    }
  assert.equal(seen.size, 3);
});

test("every mistake is marked on its own tile, and at most three moments are key, the lead among them", () => {
  for (const record of [THROWN, NO_TILE, NO_CELL, SPENT]) {
    const { review: found, shown } = review(record, "first").view.timeline;
    const marked = found.findings.filter(({ glyph }) => glyph === "?");
    assert.deepEqual(
      marked.map(({ tile, move }) => [tile, move]),
      found.slips.map(({ tile, played }) => [tile, played]),
    );
    const keys = found.findings.filter(({ isKey }) => isKey);
    assert.equal(keys.length, Math.min(3, found.findings.length));
    assert.equal(keys.find(({ isLead }) => isLead).tile, shown);
  }
});

test("the answers to a choice say who plays what, in every language", () => {
  const board = new TestBoard({ mode: "puzzle", moves: findPuzzle("c-10").record }).settle();
  board.tap("d1").settle().press("showWhy").settle();
  assert.match(
    board.status,
    /If you point at d4, your rival points at b4 and wins\. If at b4, your rival points at d4 and wins\./,
  );
  for (const language of ["es", "pt", "fr"]) {
    const words = inWords(board.view.status.detail, MESSAGES(language));
    assert.match(words, new RegExp(`d4, ${MESSAGES(language).why.subject.rival} [^.]* b4`));
  }
});

test("where each has a hand, the end says whose lacks the tile", () => {
  const end = (record) => new TestBoard({ opponent: "human", moves: record }).status;
  assert.match(end(SPENT), /Player 2 needs a tile with .*, and has none\.$/);
  assert.match(end(NO_TILE), /no tile with 1 or 2 lines is left\.$/);
});

test("a win is drawn with no alarm colour and no cross, and a loss keeps both", () => {
  const drawn = (board) => JSON.stringify(paintCells(board.view.scene, LIVE_PALETTE));
  const isAlarming = (board) => [drawn(board).includes("accent"), drawn(board).includes("M-17 -17L17 17")];
  for (const record of [NO_TILE, NO_CELL]) {
    const start = { moves: withoutLast(record) };
    for (const attributes of [{}, { opponent: "human" }, { mode: "puzzle" }]) {
      const board = new TestBoard({ ...start, ...attributes }).settle().tap(record.slice(-2));
      assert.deepEqual(isAlarming(board), [false, false]);
    }
    assert.deepEqual(isAlarming(new TestBoard({ ...start, opponent: "6", side: "second" }).settle()), [
      true,
      true,
    ]);
  }
});

test("a review circles one cell, however often it is drawn", () => {
  const board = review(FOUND, "second");
  assert.deepEqual(
    [1, 2, 3].map(() => board.view.scene.circles.length),
    [1, 1, 1],
  );
});
