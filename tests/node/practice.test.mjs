// Practice: repeats, themes, the mistakes of one's own games, and sets.

import assert from "node:assert/strict";
import { test } from "vitest";
import { puzzlesOf, themesOf } from "../../www/engine/collection.ts";
import { readPosition } from "../../www/engine/positions.ts";
import { duePuzzles } from "../../www/site/features/puzzles/due-puzzles.ts";
import { ownGames, ownMistakes, reviewGames } from "../../www/site/features/puzzles/own-mistakes.ts";
import { nextOfTheme } from "../../www/site/features/puzzles/themes.ts";
import { exportBackup, importBackup } from "../../www/site/model/backup/backup-file.ts";
import { AttemptRecorder } from "../../www/site/model/progress/attempt-recorder.ts";
import { weakestTheme } from "../../www/site/model/progress/weakest-theme.ts";
import { NO_TILE, THROWN } from "../games.mjs";
import { solve } from "./support/board.mjs";
import { Tab } from "./support/browser.mjs";
import { stopClock } from "./support/clock.mjs";
import { createSet, openSet, playBest } from "./support/homework.mjs";
import { openStore } from "./support/storage.mjs";

/** The first player misses a win three times, and the second twice. */
const MISTAKEPED = "classic: b2 b3 c3 a3 a2 a1 d1 b1 c1 c4 a4 d4 d3";
const CLEAN = { mistakes: 0, hints: 0, watched: false };

/** One visit to a puzzle, in which it takes these mistakes and is then solved or left. */
function visit(store, id, { mistakes = 0, isSolved = true } = {}) {
  const attempt = store.progress.attempt(id);
  const recorder = new AttemptRecorder(store, { attempt }, id, "classic");
  recorder.follow({ attempt: { ...attempt, mistakes: attempt.mistakes + mistakes }, isSolved });
  return recorder;
}
const dueIn = (store) => duePuzzles(store).map(({ id }) => id);

test("a failed puzzle comes back after 2, 7 and 21 calendar days, and then stays away", (_t) => {
  const at = stopClock();
  const { store } = openStore();
  const dueAt = (moment) => at(moment) && dueIn(store);
  at("2027-03-01T23:59");
  visit(store, "c-1", { mistakes: 1, isSolved: false });
  visit(store, "c-2");
  at("2027-03-02T00:01");
  visit(store, "c-1");
  for (const [before, day] of [
    ["03-02", "03-03"],
    ["03-09", "03-10"],
    ["03-30", "03-31"],
  ]) {
    assert.deepEqual([dueAt(`2027-${before}T23:59`), dueAt(`2027-${day}T00:00`)], [[], ["c-1"]], day);
    visit(store, "c-1");
  }
  assert.deepEqual(dueAt("2028-03-01T10:00"), []);
});

test("a repeat that is failed starts over, even past a reload, and trying moves after a solve is no failure", (_t) => {
  const at = stopClock();
  const { store } = openStore();
  at("2027-03-01T10:00");
  visit(store, "c-1", { mistakes: 1 });
  visit(store, "c-2").follow({ attempt: { ...CLEAN, mistakes: 1 }, isSolved: false });
  at("2027-03-05T10:00");
  assert.deepEqual(dueIn(store), ["c-1"]);
  visit(store, "c-1", { mistakes: 1, isSolved: false });
  visit(store, "c-1");
  at("2027-03-07T10:00");
  assert.deepEqual(dueIn(store), ["c-1"]);
  store.player = store.players.add("Ana");
  assert.deepEqual(dueIn(store), []);
});

test("backups in either order leave a repeat with its later result", async () => {
  const at = stopClock();
  const { store } = openStore();
  at("2027-03-01T10:00");
  visit(store, "c-1", { mistakes: 1 });
  const failed = await exportBackup(store);
  at("2027-03-03T10:00");
  visit(store, "c-1");
  const passed = await exportBackup(store);
  for (const files of [
    [failed, passed],
    [passed, failed],
  ]) {
    const other = openStore();
    for (const file of files) await importBackup(other.store, file);
    assert.deepEqual(
      [at("2027-03-09T10:00") && dueIn(other.store), at("2027-03-10T10:00") && dueIn(other.store)],
      [[], ["c-1"]],
    );
  }
});

test("a theme is called the weakest only on enough evidence, and no longer once its puzzles are made good", (_t) => {
  const at = stopClock();
  const { store } = openStore();
  const all = [1, 2, 3, 4, 5].flatMap((grade) => puzzlesOf("classic", grade)).map(({ id }) => id);
  const weak = all.filter((id) => String(themesOf(id)) === "dead-end").slice(0, 5);
  const others = all.filter((id) => !themesOf(id).includes("dead-end")).slice(0, 5);
  const weakest = (rules = "classic") => weakestTheme(store, rules);
  at("2027-03-01T10:00");
  for (const id of others) visit(store, id);
  for (const id of weak) {
    assert.equal(weakest(), null);
    visit(store, id, { mistakes: 1 });
  }
  assert.deepEqual([weakest(), weakest("faisca")], ["dead-end", null]);
  at("2027-03-03T10:00");
  for (const id of weak.slice(0, 3)) visit(store, id);
  assert.equal(weakest(), null);
});

test("practice stays in its theme, serves nothing twice, and moves up a grade after three clean solves", () => {
  const { store } = openStore();
  const served = [];
  for (const mistakes of [0, 1, 0, 1, 0, 0, 0, 0, 0]) {
    served.push(nextOfTheme(store, "classic", "dead-end", served.at(-1)?.id));
    visit(store, served.at(-1).id, { mistakes });
  }
  assert.deepEqual(
    served.map(({ grade }) => grade),
    [1, 1, 1, 1, 1, 2, 2, 2, 3],
  );
  assert.equal(new Set(served.map(({ id }) => id)).size, served.length);
  assert.ok(served.every(({ id }) => themesOf(id).includes("dead-end")));
});

/** A search that answers only when it is run. */
function manualSearch() {
  const waiting = new Set();
  const search = (request, onResult) => {
    const run = () => waiting.delete(run) && onResult(solve(request), true);
    waiting.add(run);
    return () => waiting.delete(run);
  };
  return { waiting, search };
}

test("a player's mistakes are those of their own side and within their reach, shortest first, and a solved one goes last", () => {
  const { store, entries } = new Tab().visit(`#game=${MISTAKEPED}`).visit("#game=classic: b2 b3");
  const [{ id }] = entries.filter(({ result }) => result);
  assert.deepEqual(ownGames(store), []);
  const { slips: mistakes } = solve({ kind: "review", record: MISTAKEPED });
  const { waiting, search } = manualSearch();
  let searches = 0;
  store.games.setNames(id, { own: "first" });
  reviewGames(store, ownGames(store), search);
  searches += waiting.size;
  for (const run of waiting) run();
  assert.deepEqual(
    ownMistakes(store, ownGames(store)).map(({ plies }) => plies),
    [3],
  );
  for (const puzzle of puzzlesOf("classic", 5).slice(0, 5)) visit(store, puzzle.id);
  for (const own of ["first", "second"]) {
    store.games.setNames(id, { own });
    const games = ownGames(store);
    reviewGames(store, games, search);
    searches += waiting.size;
    for (const run of waiting) run();
    const found = ownMistakes(store, games);
    const wanted = mistakes.filter(({ player }) => player === own).sort((a, b) => a.plies - b.plies);
    assert.ok(wanted.length > 1);
    assert.deepEqual(
      found.map(({ record, plies }) => [readPosition(record).moves.length + 1, plies]),
      wanted.map(({ tile, plies }) => [tile, plies]),
    );
    new AttemptRecorder(store, { attempt: CLEAN }, found[0].id).follow({
      attempt: CLEAN,
      isSolved: true,
    });
    assert.deepEqual(ownMistakes(store, games).at(-1), { ...found[0], isSolved: true });
  }
  assert.equal(searches, 1);
});

test("games are reviewed one at a time, and none is once the page is left", () => {
  const { store, entries } = new Tab().visit(`#game=${THROWN}`).visit(`#game=${NO_TILE}`);
  const { waiting, search } = manualSearch();
  const stop = reviewGames(
    store,
    entries.toSorted((a, b) => a.record.localeCompare(b.record)),
    search,
  );
  assert.equal(waiting.size, 1);
  [...waiting][0]();
  assert.equal(waiting.size, 1);
  stop();
  assert.equal(waiting.size, 0);
});

test("a set counts the puzzles that were solved, and brings back those that took help", () => {
  const { store } = openStore();
  const board = openSet(store, createSet("c-1", "c-2", "c-3"));
  board.press("skip");
  playBest(board).press("nextPuzzle");
  while (!board.position.end) board.playHint();
  const repeats = store.repeats;
  assert.deepEqual(
    ["c-1", "c-2", "c-3"].map((id) => [store.progress.isSolved(id), repeats.get(id) !== null]),
    [
      [false, false],
      [true, false],
      [true, true],
    ],
  );
});
