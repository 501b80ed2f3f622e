// Puzzle progress, the streak, and players' names.

import assert from "node:assert/strict";
import { test } from "vitest";
import { dailyOn } from "../../www/engine/collection.ts";
import * as names from "../../www/site/model/people/names.ts";
import { stopClock } from "./support/clock.mjs";
import { fakeStorage, openStore, storedOf } from "./support/storage.mjs";

/** A player's progress, and a way to set the local time to a day of March 2027. */
function calendar(_t, entries) {
  const setClock = stopClock();
  const { store, storage } = openStore(fakeStorage(entries));
  const at = (day, time = "10:00") => {
    setClock(`2027-03-${day}T${time}`);
    return dailyOn(`2027-03-${day}`, "classic").id;
  };
  const card = (day) => [store.progress.dailyResult(`2027-03-${day}`, "classic"), store.progress.streak()];
  return { progress: store.progress, storage, at, card };
}

test("a daily puzzle begun at 23:58 counts for its own day, and the next day's is still to solve", (t) => {
  const { progress, at, card } = calendar(t);
  const id = at(10, "23:58");
  progress.begin(id, "classic");
  const next = at(11, "00:01");
  progress.begin(id, "classic");
  progress.solve(id, "classic");
  assert.deepEqual(
    [card(10), card(11)],
    [
      ["alone", 1],
      [null, 1],
    ],
  );
  progress.solve(next, "classic");
  assert.deepEqual(card(11), ["alone", 2]);
  at(13);
  assert.deepEqual(card(13), [null, 0]);
});

test("tomorrow's puzzle, solved today, is still to solve tomorrow, and no other puzzle makes a streak", (t) => {
  const { progress, at, card } = calendar(t);
  const tomorrows = at(11);
  at(10);
  progress.solve(tomorrows, "classic");
  assert.deepEqual(card(10), [null, 0]);
  at(11);
  assert.deepEqual(card(11), [null, 0]);
  progress.solve(tomorrows, "classic");
  assert.deepEqual(card(11), ["alone", 1]);
});

test("a streak of version 1 goes on", (t) => {
  const days = ["09", "10"].map((day) => [`sinapsis:day::2027-03-${day}`, '{"v":1}']);
  const { progress, at, card } = calendar(t, days);
  progress.solve(at(11), "classic");
  assert.deepEqual(card(11), ["alone", 3]);
});

test("a copied solution keeps the streak, is no solve, and can be made good another day", (t) => {
  const { progress, storage, at, card } = calendar(t);
  const id = at(10, "23:00");
  progress.saveAttempt(id, { mistakes: 1, hints: 1, watched: true });
  // A second tab, which did not watch it.
  progress.saveAttempt(id, { mistakes: 0, hints: 0, watched: false });
  progress.solve(id, "classic");
  assert.deepEqual([card(10), progress.isSolved(id)], [["watched", 1], false]);
  at(11, "00:30");
  assert.equal(progress.attempt(id).watched, true);
  at(12);
  progress.solve(id, "classic");
  assert.deepEqual(storedOf(storage, "puzzle").find((row) => row.id === id).value, { mistakes: 1, hints: 1 });
});

test("names that look blank or alike are known for what they are", () => {
  const { looksAlike, looksBlank, tidyName } = names;
  for (const typed of ["", " ", "\u200b", "\u3164", "\u2800", "\u200d\ufe0f", "...", "\u0301"])
    assert.ok(looksBlank(tidyName(typed)), JSON.stringify(typed));
  for (const typed of ["Ana", "7", "李", "🦊", "=1+1"]) assert.ok(!looksBlank(tidyName(typed)), typed);
  for (const typed of ["INÊS", " ines ", "In\u200bês", "Ine\u0302s."])
    assert.ok(looksAlike(tidyName(typed), "Inês"), typed);
  assert.ok(!looksAlike("Ana B", "Ana"));
  const { players } = openStore().store;
  for (const name of ["Rui", "Ana", "ANA", "ana"]) players.add(name);
  assert.deepEqual(
    players.list().map(({ label }) => label),
    ["Ana", "ANA (2)", "ana (3)", "Rui"],
  );
});
