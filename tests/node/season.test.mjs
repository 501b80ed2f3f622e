// A class's season, and the weeks that are made ready for it.
import assert from "node:assert/strict";
import { test } from "vitest";
import { findPuzzle, themesOf } from "../../www/engine/collection.ts";
import { loadTournaments } from "../../www/engine/tournaments.ts";
import { takeIn } from "../../www/site/model/homework/hand-ins.ts";
import { linkedSetOf, packSet, unpackSet } from "../../www/site/model/homework/set-link.ts";
import { changeSet, getSet } from "../../www/site/model/homework/sets.ts";
import { parseTask, puzzlesAmong } from "../../www/site/model/homework/tasks.ts";
import { addPupils, listPupils } from "../../www/site/model/rosters/classes.ts";
import {
  currentWeek,
  keepWeek,
  readyWeeksOf,
  replan,
  weeksAfter,
} from "../../www/site/model/season/ready-weeks.ts";
import { seasonOf, shortlistOf, WEEK_MS } from "../../www/site/model/season/season.ts";
import { Desk } from "../../www/site/model/tournaments/desk.ts";
import { seatingOf } from "../../www/site/model/tournaments/tables.ts";
import { openStore } from "./support/storage.mjs";

await loadTournaments();

const KEYS = ["f-1", "f-2", "f-3", "f-4"];
const answer = (mistakes) => ({ solved: true, mistakes, hints: 0, watched: false, wrong: "" });

/** For each pupil and week, how many were right first time: `null` for no hand-in, and a list for so many done so far. */
async function classWith(marks) {
  const { store, database } = openStore();
  addPupils(
    database,
    "class",
    Object.keys(marks).map((name) => ({ name })),
  );
  for (const [row, { id: child, name }] of listPupils(database, "class").entries())
    for (const [week, right] of Object.values(marks)[row].entries()) {
      const id = `week${week}`;
      changeSet(database, id, {
        items: KEYS.map((key) => ({ key })),
        classId: "class",
        given: (week + 1) * WEEK_MS,
      });
      if (right === null) continue;
      const done = Array.isArray(right) ? KEYS.slice(0, right[0]) : KEYS;
      const answers = Object.fromEntries(done.map((key, i) => [key, answer(i < Number(right) ? 0 : 1)]));
      await takeIn(database, [
        { set: { id, title: "", keys: KEYS }, child, source: child, name, time: 1000, answers },
      ]);
    }
  return { store, database };
}

const columnOf = ({ pupils }, name) => pupils.map((pupil) => pupil[name]);

test("a trend is taken beside the class, so a hard week makes nobody fall", async () => {
  const { store } = await classWith({ Ana: [4, 4, 2], Rui: [4, 3, 2], Eva: [4, 4, 2] });
  assert.deepEqual(columnOf(seasonOf(store, "class"), "trend"), ["steady", "steady", "steady"]);
  const mixed = await classWith({ Ana: [1, 3, 4], Rui: [4, 3, 1], Eva: [3, 3, 3], Luz: [3, null, 3] });
  assert.deepEqual(columnOf(seasonOf(mixed.store, "class"), "trend"), ["rising", "falling", "steady", null]);
});

test("who needs help is told from closed weeks, and from finished work in the open one", async () => {
  const { store } = await classWith({
    Ana: [4, 4, [1]],
    Rui: [1, 1, 2],
    Eva: [4, null, null],
    Luz: [null, null, 4],
  });
  assert.deepEqual(columnOf(seasonOf(store, "class", 3.5 * WEEK_MS), "concern"), [null, "low", null, null]);
  assert.deepEqual(columnOf(seasonOf(store, "class", 4.5 * WEEK_MS), "concern"), [
    "falling",
    "low",
    "missing",
    null,
  ]);
});

test("a tournament counts for its own pupils, through a rename, and weighs as much as homework", async () => {
  const { store, database } = await classWith({ Ana: [4], Rui: [3], Eva: [null] });
  addPupils(database, "other", [{ name: "Ana" }]);
  const members = [{ name: "Ana" }, { name: "Rui" }];
  const desk = Desk.begin(database, {
    title: "Cup",
    rules: "faisca",
    system: "swiss",
    rounds: 1,
    members,
    classIds: ["class"],
  });
  assert.deepEqual(
    shortlistOf(seasonOf(store, "class")).map(({ name }) => name),
    ["Ana", "Rui"],
  );
  const [game] = seatingOf(desk.state, 0)[0].games;
  desk.setWinner(game.key, game.players.first === 1 ? "first" : "second");
  desk.change((tournament) => tournament.rename(1, "Rui Costa", ""));
  const season = seasonOf(store, "class");
  assert.deepEqual(
    columnOf(season, "placings").map((own) => own.map(({ rank }) => rank)),
    [[2], [1], []],
  );
  assert.deepEqual(
    shortlistOf(season).map(({ name, strength }) => [name, strength]),
    [
      ["Rui", 0.875],
      ["Ana", 0.5],
    ],
  );
  assert.deepEqual(columnOf(seasonOf(store, "other"), "placings"), [[]]);
});

test.for(["faisca", "classic"])(
  "ready weeks of %s fit any season, keep to their themes, and can be given",
  async (rules) => {
    for (const count of [1, 2, 7, 40]) {
      const weeks = readyWeeksOf(
        "class",
        replan(undefined, rules, weeksAfter("2027-01-04", count), "2027-01-04"),
      );
      assert.deepEqual(
        [weeks.length, weeks.filter(({ isRehearsal }) => isRehearsal).length],
        [count, Math.min(1, count - 1)],
      );
      assert.equal(currentWeek(weeks, "2027-01-10"), weeks[0]);
      for (const { homework, worksheet, chapter } of weeks) {
        const ids = [...puzzlesAmong(homework).map(({ key }) => key), ...worksheet];
        assert.equal(new Set(ids.map((id) => findPuzzle(id).id)).size, 12);
        assert.ok(chapter.topic === "opening" || ids.every((id) => themesOf(id).includes(chapter.topic)));
        assert.equal(parseTask(homework.at(-1).key).kind, "win");
      }
      const { database } = openStore();
      keepWeek(database, "class", weeks.at(-1), "Last");
      const linked = linkedSetOf(weeks.at(-1).id, getSet(database, weeks.at(-1).id), "A".repeat(43));
      assert.deepEqual((await unpackSet(await packSet(linked))).items, weeks.at(-1).homework);
    }
  },
);

test("a later date keeps the weeks so far, and a date after the championship begins a new season", () => {
  const plan = { ...replan(undefined, "faisca", "2027-02-22", "2027-01-04"), topics: { 2: "forcing" } };
  const [before, after] = [plan, replan(plan, "faisca", "2027-03-01", "2027-01-20")].map((one) =>
    readyWeeksOf("class", one),
  );
  assert.deepEqual([after[1].id, after[1].chapter.topic, after.length], [before[1].id, "forcing", 8]);
  assert.notEqual(
    readyWeeksOf("class", replan(plan, "faisca", "2027-05-01", "2027-03-01"))[0].id,
    before[0].id,
  );
});

test("one perfect week does not put a pupil on the shortlist above one who does well every week", async () => {
  const { store } = await classWith({ Ana: [4, null, null], Rui: [3, 3, 3] });
  assert.deepEqual(
    shortlistOf(seasonOf(store, "class")).map(({ name }) => name),
    ["Rui", "Ana"],
  );
});
