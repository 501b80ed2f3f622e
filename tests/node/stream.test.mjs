// The puzzle stream, the sprint, and the reach that follows a rating.
import assert from "node:assert/strict";
import { test } from "vitest";
import { dailyOn, findPuzzle, localDate } from "../../www/engine/collection.ts";
import { shiftDate } from "../../www/messages/dates.ts";
import { seededNumber } from "../../www/play/random.ts";
import { ratedPuzzles } from "../../www/site/features/puzzles/rated-puzzles.ts";
import {
  answerPuzzle,
  lastRun,
  scoreOf,
  secondsLeft,
  startRun,
  stopRun,
} from "../../www/site/features/puzzles/sprint.ts";
import { SprintMode } from "../../www/site/features/puzzles/sprint-mode.ts";
import { leavePuzzle, nextInStream } from "../../www/site/features/puzzles/stream.ts";
import { exportBackup, importBackup } from "../../www/site/model/backup/backup-file.ts";
import { AttemptRecorder } from "../../www/site/model/progress/attempt-recorder.ts";
import { reachOf } from "../../www/site/model/progress/reach.ts";
import { bestSprint } from "../../www/site/model/progress/sprints.ts";
import { puzzleRatingOf } from "../../www/site/model/ratings/ratings.ts";
import { TestBoard } from "./support/board.mjs";
import { stopClock } from "./support/clock.mjs";
import { fakeSession, fakeStorage, openStore } from "./support/storage.mjs";

/** Goes through `count` puzzles of the stream, a minute each, and gives them. `solves` decides each. */
function stream(store, at, count, solves, rules = "classic") {
  const served = [];
  for (let after; served.length < count; ) {
    const puzzle = nextInStream(store, rules, after);
    const attempt = store.progress.attempt(puzzle.id);
    const mistakes = attempt.mistakes + Number(!solves(puzzle, served.length));
    at(Date.now() + 60_000);
    new AttemptRecorder(store, { attempt }, puzzle.id, rules).follow({
      attempt: { ...attempt, mistakes },
      isSolved: true,
    });
    leavePuzzle(store, puzzle.id);
    after = { id: puzzle.id, wasDue: puzzle.isDue };
    served.push(puzzle);
  }
  return served;
}

function newcomer() {
  const at = stopClock();
  at("2027-03-01T09:00");
  return [openStore().store, at];
}

test("a beginner has wins in one until three are solved cleanly, in each game", () => {
  const [store, at] = newcomer();
  const served = stream(store, at, 12, (_, i) => i !== 1);
  assert.deepEqual(
    served.slice(0, 4).map(({ plies }) => plies),
    [1, 1, 1, 1],
  );
  assert.ok(served.at(-1).plies >= 3);
  assert.match(nextInStream(store, "faisca").id, /^f-w-/);
});

test("the stream finds a player's strength, and repeats no puzzle and no coming daily one", () => {
  for (const strength of [550, 1000, 1500]) {
    const [store, at] = newcomer();
    const chance = ({ rating }) => 1 / (1 + 10 ** ((rating - strength) / 400));
    const served = stream(store, at, 70, (puzzle, i) => seededNumber(strength, i) / 2 ** 32 < chance(puzzle));
    const late = served.slice(-20);
    const meanChance = late.reduce((sum, puzzle) => sum + chance(puzzle), 0) / late.length;
    assert.ok(meanChance > 0.5 && meanChance < 0.85, `${strength}: ${meanChance}`);
    const dailies = Array.from(
      { length: 30 },
      (_, days) => dailyOn(shiftDate(localDate(), days), "classic").id,
    );
    assert.equal(new Set([...served.map(({ id }) => id), ...dailies]).size, 100);
  }
});

test("puzzles that are due take turns with new ones, in their own game", () => {
  const [store, at] = newcomer();
  const failed = stream(store, at, 2, () => false).map(({ id }) => id);
  at("2027-03-03T09:00");
  assert.equal(nextInStream(store, "faisca").isDue, false);
  const served = stream(store, at, 5, () => true);
  assert.deepEqual(
    served.map(({ id, isDue }) => isDue && id),
    [failed[0], false, failed[1], false, false],
  );
});

test("a puzzle that is passed over costs nothing, and waits for another day", () => {
  const [store, at] = newcomer();
  const passed = Array.from({ length: 4 }, () => {
    const { id } = nextInStream(store, "classic");
    leavePuzzle(store, id);
    return id;
  });
  assert.deepEqual([new Set(passed).size, puzzleRatingOf(store.person, "classic").steps], [4, []]);
  at("2027-03-02T09:00");
  assert.equal(nextInStream(store, "classic").id, passed[0]);
});

test("the stream goes on once every puzzle has been tried", () => {
  const [store, at] = newcomer();
  for (const { id } of ratedPuzzles("classic")) store.progress.solve(id);
  assert.equal(new Set(stream(store, at, 5, () => true).map(({ id }) => id)).size, 5);
});

test("a player's reach grows with their rating in that game", () => {
  const [store, at] = newcomer();
  const reaches = [reachOf(store.person, "classic")];
  for (let round = 0; round < 20; round++) {
    stream(store, at, 2, () => true);
    reaches.push(reachOf(store.person, "classic"));
  }
  assert.deepEqual([[...new Set(reaches)], reachOf(store.person, "faisca")], [[3, 5, 7, 9], 3]);
});

function answer(store, ...results) {
  for (const isSolved of results) answerPuzzle(store, "classic", lastRun(store, "classic").next, isSolved);
  return lastRun(store, "classic");
}

test("a sprint grows harder, repeats nothing, ends at the third miss, and leaves the rating alone", () => {
  const [store] = newcomer();
  startRun(store, "classic", 1);
  const run = answer(store, false, ...Array(25).fill(true), false, false, true);
  const plies = run.answers.map(({ id }) => findPuzzle(id).plies);
  assert.deepEqual([plies.slice(0, 7), plies.at(-1) >= 7], [[1, 1, 1, 1, 1, 1, 3], true]);
  assert.deepEqual(
    [scoreOf(run), secondsLeft(run), new Set(run.answers.map(({ id }) => id)).size],
    [25, 0, 28],
  );
  assert.deepEqual(
    [bestSprint(store.person, "classic"), puzzleRatingOf(store.person, "classic").steps],
    [25, []],
  );
});

test("a sprint's clock runs through a reload, and an answer counts once and only in time", () => {
  const [, at] = newcomer();
  const place = [fakeStorage(), fakeSession()];
  const before = openStore(...place).store;
  startRun(before, "classic", 2);
  const { answers } = answer(before, true);
  answerPuzzle(before, "classic", answers[0].id, true);
  at("2027-03-01T09:02:59");
  const { store } = openStore(...place);
  assert.deepEqual([secondsLeft(lastRun(store, "classic")), scoreOf(answer(store, true))], [1, 2]);
  at("2027-03-01T09:03:00");
  assert.equal(scoreOf(answer(store, true)), 2);
  store.player = store.players.add("Ana");
  assert.deepEqual([lastRun(store, "classic"), bestSprint(store.person, "classic")], [null, 0]);
});

test("the higher of two devices' bests holds in either order, and a worse run leaves it", async () => {
  const devices = [4, 2].map((solved) => {
    const [store] = newcomer();
    startRun(store, "classic", 3);
    answer(store, ...Array(solved).fill(true));
    return store;
  });
  const files = [await exportBackup(devices[1]), await exportBackup(devices[0])];
  for (const [i, store] of devices.entries()) {
    await importBackup(store, files[i]);
    startRun(store, "classic", 4);
    answer(store, true);
    stopRun(store, "classic");
    const run = lastRun(store, "classic");
    assert.deepEqual([bestSprint(store.person, "classic"), run.toBeat, secondsLeft(run)], [4, 4, 0]);
  }
});

test("a sprint's puzzle has no buttons, and its first mistake ends it", () => {
  const board = new TestBoard();
  const mode = new SprintMode(findPuzzle("c-10"));
  board.controller.open(mode);
  board.tap("d1").settle();
  assert.deepEqual([mode.isMissed, board.actions, board.view.canPlay, board.waiting], [true, [], false, 0]);
  assert.match(board.status, /loses Your rival played [^.]*\.$/);
});
