// Ratings, the ladder, the result card and today's recommendation, all computed from what is stored.

import assert from "node:assert/strict";
import { test } from "vitest";
import { findPuzzle, todaysPuzzle } from "../../www/engine/collection.ts";
import { ratePuzzle } from "../../www/engine/ratings.ts";
import { loadTournaments } from "../../www/engine/tournaments.ts";
import { endingOf } from "../../www/site/features/play/ending.ts";
import { recommend } from "../../www/site/features/today/recommendation.ts";
import { isReturning } from "../../www/site/features/today/returning.ts";
import { listResults } from "../../www/site/model/games/results.ts";
import { openHandIn } from "../../www/site/model/homework/hand-in-link.ts";
import { makeHandIn, takeIn } from "../../www/site/model/homework/hand-ins.ts";
import { changeSet } from "../../www/site/model/homework/sets.ts";
import { recordTasks } from "../../www/site/model/homework/tasks.ts";
import { workTable } from "../../www/site/model/homework/work.ts";
import { ladderOf } from "../../www/site/model/ladder/ladder.ts";
import { AttemptRecorder } from "../../www/site/model/progress/attempt-recorder.ts";
import { PUZZLE } from "../../www/site/model/progress/kinds.ts";
import { gameRatingOf, puzzleRatingOf } from "../../www/site/model/ratings/ratings.ts";
import { addPupils, cardOfPupil, listPupils } from "../../www/site/model/rosters/classes.ts";
import { ratingsFromHandIns } from "../../www/site/model/season/pupil-ratings.ts";
import { seasonOf } from "../../www/site/model/season/season.ts";
import { solve } from "./support/board.mjs";
import { Tab } from "./support/browser.mjs";
import { stopClock } from "./support/clock.mjs";
import { createSet } from "./support/homework.mjs";
import { carry, openStore } from "./support/storage.mjs";

await loadTournaments();

/** Plays on to the end as the first player of classic, who wins with best play, and loses with the worst. */
function finish(tab, wins) {
  const { board } = tab;
  const perfect = ({ record }) => solve({ kind: "move", record, level: 6, seed: 1 });
  const worst = (record) =>
    solve({ kind: "analyse", record }).find(({ result }) => result === "loss") ?? perfect({ record });
  board.answer = (request) => (request.kind === "move" && !wins ? perfect(request) : undefined);
  for (board.settle(); !board.position.end; board.settle())
    board.session.change(() => board.session.top.play(wins ? perfect(board) : worst(board.record)));
  assert.equal(board.game.result.winner, wins ? "first" : "second");
  return tab;
}

/** A stopped clock that moves on a second whenever it is used. */
function ticker(start = "2027-03-01T10:00") {
  const at = stopClock();
  let now = new Date(start).getTime();
  const tick = (ms = 1000) => {
    now += ms;
    return at(now);
  };
  tick();
  return tick;
}
const DAY_MS = 24 * 3600 * 1000;

const begin = (tab, level, rules = "classic") =>
  tab.visit(`#rules=${rules}&opponent=${level}&side=first&seed=1`);
const play = (tab, level, wins) => finish(begin(tab, level), wins);
const ratingOf = ({ store }, rules = "classic") => gameRatingOf(store.person, rules);
const cardOf = (tab) => endingOf(tab.board.game, tab.store);
const stepOf = (tab) => [cardOf(tab).next.kind, cardOf(tab).next.character?.id];

function tryPuzzle(store, id, attempt = {}, isSolved = true) {
  const before = store.progress.attempt(id);
  const recorder = new AttemptRecorder(
    store,
    { attempt: before },
    id,
    id.startsWith("c") ? "classic" : "faisca",
  );
  recorder.follow({ attempt: { ...before, ...attempt }, isSolved });
}

test("a win raises the rating of its own game, by more against a stronger opponent, and a loss lowers it", () => {
  const [even, strong, lost] = [
    play(new Tab(), 2, true),
    play(new Tab(), 4, true),
    play(new Tab(), 2, false),
  ];
  for (const [tab, sign] of [
    [even, 1],
    [lost, -1],
  ]) {
    const { value, change } = cardOf(tab).rating;
    assert.deepEqual([value, Math.sign(change)], [500 + change, sign]);
  }
  assert.ok(ratingOf(strong).value > ratingOf(even).value && ratingOf(even).provisional);
  assert.deepEqual([ratingOf(even, "faisca").value, ratingOf(even, "faisca").steps], [500, []]);
});

test("a game with a hint, the analysis or an undo is not rated and opens no way, also after a reload", () => {
  for (const aid of ["hint", "analysis", "undo"]) {
    const tab = begin(new Tab(), 1);
    tab.board.tap("b2", "b3").settle().press(aid);
    finish(tab.reload(), true);
    assert.deepEqual(
      [ratingOf(tab).steps, cardOf(tab).rating, stepOf(tab)],
      [[], "aided", ["unaided", undefined]],
      aid,
    );
    assert.equal(ladderOf(listResults(tab.store.games), "classic").next.id, "chick");
  }
});

test("a hint that was taken in another tab counts against the game", () => {
  const tab = begin(new Tab(), 1);
  tab.board.tap("b2", "b3").settle();
  new Tab(tab.storage).board.press("hint");
  assert.deepEqual(ratingOf(finish(tab.sync(), true)).steps, []);
});

test("a loss, an undo and a win are one loss, in the results and in the rating", () => {
  const [tick, tab] = [ticker(), play(new Tab(), 2, false)];
  tick();
  while (tab.board.actions.includes("undo")) tab.board.press("undo");
  finish(tab, true);
  assert.deepEqual([tab.entries.length, listResults(tab.store.games).map(({ won }) => won)], [2, [false]]);
  assert.deepEqual(
    [ratingOf(tab).value, cardOf(tab).rating],
    [ratingOf(play(new Tab(), 2, false)).value, "aided"],
  );
});

test("two people, a custom board, a change of level and an earlier release's game are not rated", () => {
  const tab = new Tab();
  tab.visit("#opponent=human").board.playOn();
  assert.equal(cardOf(tab), null);
  begin(tab, 1, "4x4-each-3-3-3").board.playOn();
  assert.equal(cardOf(tab).rating, "board");
  begin(tab, 1).board.tap("b2", "b3").settle().choose({ opponent: 3 }).playOn();
  assert.equal(cardOf(tab).rating, "mixed");
  const { id: _, aided: __, ...earlier } = play(new Tab(), 3, true).entries[0];
  tab.store.games.put("earlier", earlier);
  assert.deepEqual(ratingOf(tab).steps, []);
  assert.equal(ladderOf(listResults(tab.store.games), "classic").next.id, "giraffe");
});

test("two devices that played apart have the same ratings once they have met, as if there were one", async () => {
  const [tick, phone, tablet, single] = [ticker(), new Tab(), new Tab(), new Tab()];
  for (const [i, wins] of [true, false, true, true].entries()) {
    tick();
    for (const tab of [i % 2 ? phone : tablet, single]) {
      play(tab, 2 + i / 2, wins);
      tryPuzzle(tab.store, `c-${i + 1}`, { mistakes: Number(!wins) });
    }
  }
  tick();
  tryPuzzle(tablet.store, "c-2");
  await carry(phone, tablet);
  await carry(tablet, phone);
  const values = ({ store }) =>
    [gameRatingOf, puzzleRatingOf].map((rate) =>
      rate(store.person, "classic").steps.map(({ value }) => value),
    );
  assert.deepEqual([values(phone), values(tablet)], [values(single), values(single)]);
  assert.deepEqual(
    values(single).map(({ length }) => length),
    [4, 4],
  );
});

test("only the first try at a puzzle counts, and a mistake or a hint is a miss", () => {
  const [tick, { store }] = [ticker(), openStore()];
  store.person.table(PUZZLE).put("c-9", { mistakes: 0, hints: null });
  const tries = [
    ["c-1"],
    ["c-1", { mistakes: 1 }],
    ["c-2", { hints: 1 }, false],
    ["c-2"],
    ["c-9", { mistakes: 1 }],
    ["f-1"],
  ];
  for (const args of tries) {
    tick();
    tryPuzzle(store, ...args);
  }
  const { steps } = puzzleRatingOf(store.person, "classic");
  assert.deepEqual(
    steps.map(({ id, change }) => [id, change > 0]),
    [
      ["c-9", true],
      ["c-1", true],
      ["c-2", false],
    ],
  );
});

test("a puzzle's own rating grows with its length and its grade", () => {
  const rated = [
    { plies: 1 },
    { plies: 3, grade: 1 },
    { plies: 3, grade: 2 },
    { plies: 9 },
    { plies: 15, grade: 5 },
  ];
  assert.deepEqual(rated.map(ratePuzzle), [400, 600, 700, 1500, 2200]);
  assert.ok(ratePuzzle(findPuzzle("c-1")) >= 600);
});

test("the card leads to lessons, to a review, to an easier opponent, and up to the top of the ladder", () => {
  const [tick, tab] = [ticker(), new Tab()];
  const after = (level, wins) => tick() && stepOf(play(tab, level, wins));
  assert.deepEqual(after(2, false), ["learn", undefined]);
  assert.deepEqual(after(2, true), ["stronger", "mouse"]);
  assert.deepEqual(after(1, true), ["stronger", "mouse"]);
  assert.deepEqual(
    [after(3, false), after(3, false), after(3, false)],
    [
      ["review", undefined],
      ["review", undefined],
      ["easier", "mouse"],
    ],
  );
  assert.deepEqual(after(5.1, true), ["stronger", "whale"]);
  assert.deepEqual(after(6, true), ["puzzles", undefined]);
  tick(DAY_MS);
  assert.equal(cardOf(tab), null);
});

test("a later day's visit opens on a new board, unless the game is still going on", () => {
  const [tick, ended, begun] = [ticker(), play(new Tab(), 2, false), begin(new Tab(), 2)];
  begun.board.tap("b2", "b3").settle();
  const tilesOnArrival = (tab) =>
    tab.reload().with((game) => game.clearOldEnding()).board.position.moves.length;
  assert.ok(tilesOnArrival(ended) > 4);
  tick(DAY_MS);
  assert.deepEqual([tilesOnArrival(ended), tilesOnArrival(begun), ended.entries.length], [0, 2, 1]);
});

test("a returning player is offered the daily puzzle, what is due, a chapter after a loss, and then a game", () => {
  const [tick, tab] = [ticker("2027-02-27T10:00"), new Tab()];
  const { store } = play(tab, 2, false);
  tryPuzzle(store, "c-1", { mistakes: 1 });
  assert.equal(isReturning(store), false);
  tick(2 * DAY_MS);
  assert.deepEqual([isReturning(store), recommend(store)], [true, { kind: "daily", id: todaysPuzzle().id }]);
  tryPuzzle(store, todaysPuzzle().id);
  assert.deepEqual(recommend(store), { kind: "repeats", count: 1 });
  tryPuzzle(store, "c-1");
  assert.equal(recommend(store).chapter.topic, "counting");
  store.course.markDone("classic/counting/1");
  assert.equal(recommend(store).character.id, "chick");
});

test("a beginner with no streak warms up before a hard daily puzzle", () => {
  const [tick, { store }] = [ticker("2027-03-06T10:00"), openStore()];
  assert.equal(todaysPuzzle().grade, 3);
  for (const id of ["c-1", "c-2", "c-3"]) {
    assert.deepEqual(recommend(store), { kind: "puzzles" });
    tryPuzzle(store, id, { mistakes: 1 });
  }
  assert.equal(recommend(store).kind, "daily");
  tryPuzzle(store, todaysPuzzle().id, { hints: 3 });
  tick(DAY_MS);
  assert.equal(recommend(store).kind, "daily");
});

test("hand-ins give the coach the pupil's own figures, week by week", async () => {
  const [tick, coach, tab] = [ticker(), openStore(), new Tab()];
  addPupils(coach.database, "class", [{ name: "Ana" }]);
  const card = cardOfPupil(coach.database, "class", listPupils(coach.database, "class")[0]);
  tab.with((game, store) => {
    store.players.adopt(card);
    game.switchPlayer(card.id);
  });
  for (const id of ["week1", "week2"]) {
    const set = { ...createSet("c-1"), id };
    changeSet(coach.database, id, { items: set.items, classId: "class" });
    play(tab, 3, true);
    await takeIn(coach.database, [(await openHandIn(coach.store, await makeHandIn(tab.store, set))).handIn]);
    tick(7 * DAY_MS);
  }
  const [{ rules, kind, value, results, points }, ...others] = seasonOf(coach.store, "class").pupils[0]
    .ratings;
  assert.deepEqual([rules, kind, value, results, others], ["classic", "game", ratingOf(tab).value, 2, []]);
  assert.deepEqual(
    points.map((point) => point.value),
    ratingOf(tab).steps.map((step) => step.value),
  );
});

test("a win counts as homework by the aids that were used, and not by those that were shown", () => {
  const isDone = (tab, aids = false) => {
    const set = { hash: "#", title: "", keys: ["win-classic-1"], aids };
    workTable(tab.store).put("week", { answers: {}, changed: 1, began: 1, set });
    recordTasks(tab.store, tab.store.player);
    return "win-classic-1" in workTable(tab.store).get("week").answers;
  };
  assert.equal(isDone(play(new Tab(), 1, true)), true);
  const hinted = begin(new Tab(), 1);
  hinted.board.settle().press("hint");
  finish(hinted, true);
  assert.deepEqual([isDone(hinted), isDone(hinted, true)], [false, true]);
});

test("deleting a game changes neither the rating nor the ladder, on any device", async () => {
  const [tick, tab, other] = [ticker(), play(new Tab(), 1, true), new Tab()];
  tick();
  play(tab, 2, false);
  const standing = (one) => [ratingOf(one).value, ladderOf(listResults(one.store.games), "classic").next.id];
  const before = standing(tab);
  for (const { id } of tab.entries) tab.store.games.delete(id);
  await carry(tab, other);
  assert.notDeepEqual(before, standing(new Tab()));
  assert.deepEqual([tab.entries, standing(tab), standing(other)], [[], before, before]);
});

test("a hand-in from a device that knows of fewer results does not lower the coach's figure", () => {
  const told = [
    [620, 10],
    [480, 1],
    [640, 12],
    [500, 2],
  ].map(([value, results], time) => ({ time, ratings: [["faisca", "puzzle", value, results, false]] }));
  const [{ value, points }] = ratingsFromHandIns(told);
  assert.deepEqual([value, points.map((point) => point.value)], [640, [620, 640]]);
});
