// The course's chapters: what their slides say and draw, and their exercises on a board.

import assert from "node:assert/strict";
import { test } from "vitest";
import { Engine, Game } from "../../pkg/sinapsis.js";
import { puzzlesOfTheme, THEMES } from "../../www/engine/collection.ts";
import { afterMove, readPosition } from "../../www/engine/positions.ts";
import { LANGUAGES } from "../../www/messages/language.ts";
import { ExerciseMode } from "../../www/site/features/learn/exercise-mode.ts";
import { FinishMode } from "../../www/site/features/learn/finish-mode.ts";
import { ideaOf } from "../../www/site/features/learn/ideas.ts";
import { LESSON_NUMBERS, lessonsPassed, openLesson } from "../../www/site/features/learn/lessons.ts";
import { COURSE_MESSAGES } from "../../www/site/features/learn/messages/index.ts";
import { TrapMode } from "../../www/site/features/learn/trap-mode.ts";
import { chooseGame, chosenGame } from "../../www/site/model/chosen-game.ts";
import { allChaptersOf, attemptId, chaptersOf } from "../../www/site/model/course/chapters.ts";
import { countSpoilt, recordOf, spoil, stagesOf } from "../../www/site/model/course/finishes.ts";
import { recordExercise } from "../../www/site/model/course/record-exercise.ts";
import { CurrentGame } from "../../www/site/model/games/current-game.ts";
import { lessonKey } from "../../www/site/model/progress/course.ts";
import { weakestTheme } from "../../www/site/model/progress/weakest-theme.ts";
import { TestBoard } from "./support/board.mjs";
import { carry, openStore } from "./support/storage.mjs";

const CHAPTERS = ["classic", "faisca"].flatMap(allChaptersOf);
const chapterOf = (rules, topic) => allChaptersOf(rules).find((chapter) => chapter.topic === topic);
const engine = new Engine();

function open(exercise, attempt) {
  const board = new TestBoard();
  board.controller.open(new ExerciseMode(exercise, attempt));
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
  for (const { topic, exercises } of ["classic", "faisca"].flatMap(chaptersOf))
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

test("of the moves that a slide draws, the green ones win and the others lose", () => {
  for (const chapter of CHAPTERS) {
    for (const { position, arrows } of ideaOf(chapter).slides) {
      const losing = rated(position, "loss");
      const results = { green: rated(position, "win"), red: losing, yellow: losing };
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

test.for(["classic", "faisca"])("each lesson of the tutorial is in %s, and is as its words say", (rules) => {
  const [, near, far, ...wins] = LESSON_NUMBERS.map((number) => openLesson(rules, number).position);
  assert.ok([near, far, ...wins].every((position) => position.rules === rules));
  assert.deepEqual(
    [near, far].map((start) => afterMove(start, { to: "d2" }).moves.at(-1).lines),
    [2, 3],
  );
  const [noRoom, noTile, ahead, last] = wins.map((start) => {
    const [key, ...others] = rated(start, "win");
    assert.equal(others.length, 0, start.record);
    return afterMove(start, key);
  });
  const needed = ({ reach }) => [
    ...new Set(reach.filter(({ obstacle }) => obstacle === "no-tile-left").map(({ lines }) => lines)),
  ];
  assert.equal(noRoom.end.reason, "no-free-cell");
  assert.deepEqual([needed(noTile), wins[1].tiles.first[0], wins[1].tiles.second[0]], [[1], 0, 0]);
  assert.equal(rated(ahead, "loss").length, 1);
  const [lines] = needed(last);
  assert.deepEqual(
    [last.end.reason, wins[3].tiles[wins[3].toMove][lines - 1] > 0],
    ["no-suitable-tile", true],
  );
});

test("the first screen follows the chosen game, but a game in progress stays", () => {
  const { store } = openStore();
  const site = { store, game: new CurrentGame(store, () => {}) };
  const games = () => [chosenGame(store), site.game.current.game.position.rules];
  chooseGame(site, "faisca");
  assert.deepEqual(games(), ["faisca", "faisca"]);
  site.game.start({ rules: "classic" });
  assert.deepEqual(games(), ["classic", "classic"]);
  site.game.start({ opponent: "human" });
  const playing = site.game.current;
  playing.match.play({ from: "b2", to: "b3" });
  site.game.follow(playing.match, playing.options);
  chooseGame(site, "faisca");
  assert.deepEqual([chosenGame(store), site.game.current.game.position.record], ["faisca", "classic: b2 b3"]);
});

test("mistakes in a chapter make its theme the weakest, on any device, until puzzles make them good", async () => {
  const [here, there] = [openStore(), openStore()];
  const chapter = chapterOf("faisca", "run-out");
  const exercise = chapter.exercises[1];
  const [{ to: wrong }] = rated(exercise, "loss");
  /** Each is a new visit, as after a reload. */
  const visit = (play) => {
    const board = open(exercise, here.store.progress.attempt(attemptId(chapter, 2)));
    play(board);
    recordExercise(here.store, chapter, 2, board.session.base);
  };
  const slip = () => visit((board) => board.tap(wrong).settle());
  for (let mistakes = 0; mistakes < 3; mistakes++) {
    assert.equal(weakestTheme(here.store, "faisca"), null);
    slip();
  }
  visit((board) => {
    while (!board.position.end) board.tap(rated(board.position, "win")[0].to).settle();
  });
  slip();
  await carry(here, there);
  const weakest = (rules) => weakestTheme(there.store, rules);
  assert.deepEqual([weakest("faisca"), weakest("classic")], ["run-out", null]);
  there.store.progress.solve(puzzlesOfTheme("faisca", "run-out")[0].id);
  assert.equal(weakest("faisca"), null);
});

function boardOf(mode) {
  const board = new TestBoard();
  board.controller.open(mode);
  return board;
}

test("each circled answer to a trap loses, no other does, and only the best trap passes", () => {
  const { example, exercises } = chapterOf("faisca", "fighting-on");
  const losing = (position) =>
    rated(position, "loss")
      .map(({ to }) => to)
      .sort();
  assert.deepEqual(
    losing(ideaOf({ topic: "fighting-on", example }).slides[3].position),
    example.ringed.split(" ").sort(),
  );
  const traps = exercises.filter(({ key }) => key);
  assert.equal(traps.length, 2);
  for (const exercise of traps) {
    const start = readPosition(exercise.record);
    assert.deepEqual([start.toMove, rated(start, "win")], ["first", []]);
    const shareOf = (to) => {
      const next = afterMove(start, { to });
      return losing(next).length / (losing(next).length + rated(next, "win").length);
    };
    for (const to of losing(start)) {
      const mode = new TrapMode(exercise);
      boardOf(mode).tap(to);
      assert.equal(mode.isPassed, to === exercise.key);
      assert.ok(shareOf(to) <= shareOf(exercise.key), `${exercise.record} ${to}`);
      if (mode.isPassed)
        assert.deepEqual(
          mode
            .view()
            .scene.circles.map(({ cell }) => cell)
            .sort(),
          losing(mode.position),
        );
    }
  }
});

test("a stage is passed by a win with no help, and a slip moves it on to another position", () => {
  const { store } = openStore();
  const [stage] = stagesOf("classic");
  const finish = (slip) => {
    const round = countSpoilt(store, stage);
    const mode = new FinishMode(recordOf(stage, round), assert.fail);
    const board = boardOf(mode);
    slip(board);
    if (mode.isSpoilt) for (const _ of ["a change", "another"]) spoil(store, stage, round);
    while (!board.position.end) board.tap(rated(board.position, "win")[0].to).settle();
    return [stage.records.indexOf(recordOf(stage, round)), mode.isSolved, mode.isPassed];
  };
  const mistake = (board) => board.tap(rated(board.position, "loss")[0].to).settle().press("takeBack");
  assert.deepEqual([mistake, (board) => board.press("hint").settle(), () => {}].map(finish), [
    [0, true, false],
    [1, true, false],
    [2, true, true],
  ]);
});

test("starting over gives a new try only once the position cannot pass", () => {
  let tries = 0;
  const board = boardOf(new FinishMode(stagesOf("faisca")[2].records[0], () => tries++));
  const triesAfter = (result) => {
    board.tap(rated(board.position, result)[0].to).settle().press("restart");
    return tries;
  };
  assert.deepEqual(["win", "loss"].map(triesAfter), [0, 1]);
});

test("a lesson that is passed in one game alone is left to do in the other", () => {
  const { course } = openStore().store;
  course.markDone(lessonKey(1));
  course.markDone(lessonKey(7, "classic"));
  assert.deepEqual([lessonsPassed(course, "classic"), lessonsPassed(course, "faisca")], [[1, 7], [1]]);
});
