// Stored values: those of version 1, and those that are damaged.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "vitest";
import { seeded } from "../seeded.mjs";
import { Tab } from "./support/browser.mjs";
import { stopClock } from "./support/clock.mjs";
import { fakeSession, fakeStorage, openStore, storedOf } from "./support/storage.mjs";
import { spoil, V1_ENTRIES } from "./support/version-1.mjs";

test("what version 1 stored opens whole", () => {
  const tab = new Tab(fakeStorage(V1_ENTRIES));
  const { store, board } = tab;
  assert.deepEqual(
    [store.players.nameOf(store.player), store.appearance],
    ["Inês", { lang: "pt", theme: "dark" }],
  );
  assert.deepEqual(
    [board.record, board.game.players.second],
    ["faisca: f3 c3 c1", { kind: "computer", level: 4 }],
  );
  assert.deepEqual(
    tab.entries.map(({ playedBy, result, localSide }) => [playedBy, result?.winner, localSide]),
    [
      [4, undefined, "first"],
      [2, "first", "first"],
    ],
  );
  const [{ side, puzzleRules }, { lessons }] = [store.preferences, store.course];
  assert.deepEqual(
    [lessons, side, puzzleRules, store.progress.isSolved("f-1")],
    [[1, 2, 3, 4, 5, 6], "lot", "faisca", true],
  );
  assert.deepEqual(tab.errors, []);
});

test("a game by link of version 1 goes on in its entry, and a long `hide` is cut down to its aids", () => {
  const hide = `HINTS,${" ".repeat(5000)}undo`;
  const game = {
    v: 1,
    record: "classic: b2 b3",
    opponent: "human",
    hide,
    seat: null,
    winner: null,
    linked: true,
    time: 1,
  };
  const tab = new Tab(fakeStorage([["sinapsis:game::a", JSON.stringify(game)]]));
  assert.deepEqual(tab.entries[0].hide, ["undo", "hints"]);
  assert.deepEqual(tab.visit(`#game=b2 b3 d3&hide=${hide}`).records, ["classic: b2 b3 d3"]);
  assert.deepEqual(
    storedOf(tab.storage, "game").map(({ id }) => id),
    ["a"],
  );
});

test("no stored text makes the site throw, and none that it cannot read is lost", () => {
  const below = seeded(1);
  let unreadable = 0;
  for (let round = 0; round < 200; round++) {
    const storage = fakeStorage(V1_ENTRIES.map(([key, text]) => [key, below(3) ? text : spoil(text, below)]));
    const unread = storedOf(openStore(storage).storage, "aside").map(({ value }) => value.text);
    unreadable += unread.length;
    const tab = new Tab(storage).visit("#game=b2 b3");
    const { store } = tab;
    for (const { time } of tab.entries) new Date(time).toISOString();
    store.games.delete("a1");
    store.progress.solve("f-1", "faisca");
    store.setDevice({ sound: "on" });
    store.players.remove("in%C3%AAs");
    assert.deepEqual(
      storedOf(storage, "aside").map(({ value }) => value.text),
      unread,
    );
    for (const text of unread) assert.ok([...storage.earlier.values()].includes(text), text);
  }
  assert.ok(unreadable > 200);
});

test("a browser that version 1 was used in keeps every player, game, puzzle, lesson, streak and link", (_t) => {
  stopClock()("2026-12-25T20:00");
  const { local, session } = JSON.parse(readFileSync("tests/data/storage-v1.json", "utf8"));
  const tab = new Tab(fakeStorage(Object.entries(local)));
  tab.sessionStorage = fakeSession(Object.entries(session));
  assert.equal(tab.reload().visit("#game=d2 d1 c1").board.record, "classic: d2 d1 c1 a1");
  const { store } = tab;
  const kept = [{ id: "", name: "" }, ...store.players.list()].map(({ id, name }) => {
    tab.with((current) => current.switchPlayer(id));
    const stored = Object.entries(local).filter(([key]) => key.startsWith(`sinapsis:game:${id}:`));
    assert.deepEqual(tab.records, stored.map(([, text]) => JSON.parse(text).record).sort(), name);
    return [
      name,
      stored.length,
      store.progress.isSolved("c-59"),
      store.course.lessons,
      store.progress.streak(),
    ];
  });
  assert.deepEqual(kept, [
    ["", 1, false, [], 0],
    ["Ana", 2, true, [1, 2], 3],
    ["Inês", 1, false, [], 0],
    ["João M: 2", 2, false, [], 0],
  ]);
  assert.deepEqual(tab.errors, []);
});
