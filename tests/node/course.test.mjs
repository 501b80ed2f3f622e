// The course's chapters: what their slides say and draw, and their exercises on a board.

import assert from "node:assert/strict";
import { test } from "vitest";
import { Engine, Game } from "../../pkg/sinapsis.js";
import { THEMES } from "../../www/engine/collection.ts";
import { LANGUAGES } from "../../www/messages/language.ts";
import { ExerciseMode } from "../../www/site/features/learn/exercise-mode.ts";
import { ideaOf } from "../../www/site/features/learn/ideas.ts";
import { COURSE_MESSAGES } from "../../www/site/features/learn/messages/index.ts";
import { chaptersOf } from "../../www/site/model/course/chapters.ts";
import { TestBoard } from "./support/board.mjs";

const CHAPTERS = ["classic", "faisca"].flatMap(chaptersOf);
const chapterOf = (rules, topic) => chaptersOf(rules).find((chapter) => chapter.topic === topic);
const engine = new Engine();

function open(exercise) {
  const board = new TestBoard();
  board.controller.open(new ExerciseMode(exercise));
  return board;
}

/** The moves that have this result. */
function rated({ record }, result) {
  const game = Game.parse(record);
  const moves = engine.analyse(game);
  game.free();
  return moves.filter((move) => move.result === result);
}

test("each game has the chapters whose rules hold in it, and each starts at a win in one", () => {
  const topics = (rules) => chaptersOf(rules).map(({ topic }) => topic);
  assert.deepEqual(topics("faisca"), [...THEMES, "opening"]);
  assert.deepEqual(topics("classic"), ["counting", "dead-end", "forcing", "run-out", "opening"]);
  assert.deepEqual(topics("5x5-each-4-4-4"), []);
  for (const { topic, exercises } of CHAPTERS)
    assert.deepEqual(
      exercises.map(({ plies }) => plies),
      topic === "opening" ? [1, 0, 0, 0] : [1, 3, 3, 5],
    );
});

test("each slide has its words in every language, and they name the same cells", () => {
  for (const chapter of CHAPTERS) {
    const { slides, facts } = ideaOf(chapter);
    const cells = LANGUAGES.map(COURSE_MESSAGES).map(({ chapters }) =>
      chapters[chapter.topic]
        .slides({ ...facts, rules: chapter.rules })
        .map((text) => [...new Set(text.match(/\b[a-f][1-5]\b/g))].sort()),
    );
    for (const named of cells) assert.deepEqual(named, cells[0], chapter.topic);
    assert.equal(cells[0].length, slides.length, chapter.topic);
    for (const [i, { position, arrows, circles }] of slides.entries()) {
      const marked = [position.at, ...arrows.map(({ to }) => to), ...circles.map(({ cell }) => cell)];
      assert.ok(
        cells[0][i].every((cell) => marked.includes(cell)),
        `${chapter.topic}, slide ${i}`,
      );
    }
  }
});

test("of the moves that a slide draws, the green ones win and the red ones lose", () => {
  for (const chapter of CHAPTERS) {
    for (const { position, arrows } of ideaOf(chapter).slides) {
      const results = { green: rated(position, "win"), red: rated(position, "loss") };
      const own = arrows.filter(({ from }) => !position.end && from === (position.at ?? from));
      for (const { from, to, colour } of own)
        assert.ok(
          results[colour].some((move) => move.from === from && move.to === to),
          `${position.record} ${to}`,
        );
    }
  }
});

test("the tiles that the slides count are those in the hands", () => {
  const counts = (rules, topic) => {
    const { start, facts } = ideaOf(chapterOf(rules, topic));
    const rival = start.toMove === "first" ? "second" : "first";
    return [start.toMove, rival].map((player) => start.tiles[player][facts.lines - 1]);
  };
  assert.deepEqual(counts("faisca", "two-hands"), [2, 0]);
  assert.equal(counts("faisca", "last-tile")[0], 1);
  for (const rules of ["classic", "faisca"])
    assert.deepEqual([counts(rules, "counting")[1], counts(rules, "run-out")[1]], [0, 1]);
});

test("a first move in classic loses exactly where it has 2 lines and starts on the edge", () => {
  const isEdgeTwo = ({ from, lines }) => lines === 2 && /[ad14]/.test(from);
  const start = { record: "classic:" };
  assert.ok(rated(start, "loss").every(isEdgeTwo) && !rated(start, "win").some(isEdgeTwo));
});

test("an exercise is passed by its win, and not before", () => {
  for (const exercise of CHAPTERS.flatMap(({ exercises }) => exercises).filter(({ plies }) => plies > 0)) {
    const board = open(exercise);
    for (let tiles = 1; !board.position.end; tiles += 2) {
      assert.ok(!board.session.base.isPassed && tiles <= exercise.plies, exercise.record);
      board.playHint();
    }
    assert.deepEqual([board.session.base.isPassed, board.actions], [true, ["showWhy"]], exercise.record);
  }
});

test("an opening exercise is passed by one move that keeps the win, and not by one that loses it", () => {
  const exercise = chapterOf("classic", "opening").exercises[1];
  const board = open(exercise).tap("a1", "c1").settle();
  assert.deepEqual([board.session.base.isPassed, board.actions.includes("showWhy")], [false, true]);
  board.press("takeBack").tap("a1", "d1");
  assert.equal(board.session.base.isPassed, false);
  assert.equal(board.settle().session.base.isPassed, true);
});
