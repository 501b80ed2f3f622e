// Importing a backup only adds.

import assert from "node:assert/strict";
import { test } from "vitest";
import { continues } from "../../www/engine/positions.ts";
import { exportBackup, importBackup } from "../../www/site/backup/backup-file.ts";
import { cellsOf, NO_TILE } from "../games.mjs";
import { seeded } from "../seeded.mjs";
import { fakeStorage, openStore, Tab } from "./support/browser.mjs";
import { spoil, V1_BACKUP, V1_ENTRIES } from "./support/version-1.mjs";

const importInto = (tab, file) =>
  tab.with((current, store) => {
    importBackup(store.local, file);
    current.sync();
  });

test("a branch that an import brought back, and that was then finished, outlives the same import", () => {
  const tab = new Tab().visit("#opponent=human");
  tab.board.tap("d2", "d1", "c1");
  const file = exportBackup(tab.local);
  tab.board.press("undo").tap("d3");
  const branch = importInto(tab, file).entries.find(({ record }) => record.endsWith("c1"));
  tab.with((current) => current.resume(branch)).board.tap(...cellsOf(NO_TILE).slice(3));
  assert.deepEqual(importInto(tab, file).records, [NO_TILE, "classic: d2 d1 d3"]);
});

test("in any order and any number of times, an import shortens and drops nothing, and twice is as once", () => {
  let added = 0;
  for (let seed = 1; seed <= 20; seed++) {
    const below = seeded(seed);
    const pick = (items) => items[below(items.length)];
    const tabs = [new Tab(), new Tab()].map((tab) => tab.visit("#opponent=human&rules=3x3-shared-4-4-0"));
    const files = [];
    const play = ({ board }) => {
      const move = pick(board.position.reach.filter(({ obstacle }) => obstacle === null));
      if (move) board.session.change(() => board.session.top.play(move));
    };
    const actions = [
      ...Array(8).fill(play),
      ...Array(2).fill(({ board }) => board.session.act("undo")),
      ({ board }) => below(3) || board.session.act("newGame"),
      (tab) => tab.entries.length > 0 && tab.with((current) => current.resume(pick(tab.entries))),
      (tab) => files.push({ text: exportBackup(tab.local), records: tab.records }),
      ...Array(2).fill((tab) => {
        const file = pick(files);
        if (!file) return;
        const before = tab.records;
        const after = importInto(tab, file.text).records;
        for (const record of [...before, ...file.records])
          assert.ok(
            after.some((kept) => continues(kept, record)),
            `seed ${seed}: ${record}`,
          );
        assert.ok(after.length >= before.length);
        added += after.length - before.length;
        const once = { ...tab.storage };
        assert.deepEqual({ ...importInto(tab, file.text).storage }, once, `seed ${seed}`);
      }),
    ];
    for (let step = 0; step < 120; step++) pick(actions)(pick(tabs));
  }
  assert.ok(added > 40, `only ${added} games were added`);
});

test("an import keeps a puzzle's first result, the settings and who is playing, and says what it added", () => {
  const { store, local, storage } = openStore(
    fakeStorage(V1_ENTRIES.filter(([key]) => key.includes("player:"))),
  );
  store.player = "in%C3%AAs";
  store.progress.solve("f-1", "faisca");
  store.setPreferences({ opponent: 1, lessons: [] });
  store.player = "";
  const first = storage["sinapsis:puzzle:in%C3%AAs:f-1"];
  const { players, games, puzzles, unreadable } = importBackup(local, V1_BACKUP);
  assert.deepEqual([players, games.length, puzzles, unreadable], [[], 2, 0, 0]);
  assert.deepEqual([storage["sinapsis:puzzle:in%C3%AAs:f-1"], openStore(storage).store.player], [first, ""]);
  store.player = "in%C3%AAs";
  assert.deepEqual([store.preferences.opponent, store.preferences.lessons.length], [1, 6]);
});

test("storage that fills during an import never holds a value without its player", () => {
  for (let room = 0; room < V1_ENTRIES.length; room++) {
    const { storage, local } = openStore();
    // A player's value is the one that does not fit, where smaller ones might.
    storage.fill((key) => Object.keys(storage).length >= room || (room === 3 && key.includes("player:")));
    importBackup(local, V1_BACKUP);
    const keys = Object.keys(storage);
    assert.equal(local.isSaved, false);
    assert.equal(
      keys.some((key) => key.includes("in%C3%AAs")),
      keys.includes("sinapsis:player:in%C3%AAs"),
    );
    assert.equal(Object.keys(JSON.parse(exportBackup(local)).entries).length, V1_ENTRIES.length);
  }
});

test("no damaged backup throws or takes away a game", () => {
  const below = seeded(2);
  const outcomes = new Set();
  for (let round = 0; round < 1000; round++) {
    const { local, store } = openStore(fakeStorage(V1_ENTRIES));
    const result = importBackup(local, spoil(V1_BACKUP, below));
    outcomes.add(typeof result === "string" ? result : result.unreadable > 0);
    assert.equal(store.games.get("a2").record, "faisca: f3 c3 c1");
  }
  outcomes.delete("newer");
  assert.deepEqual(outcomes, new Set([false, true, "not-a-backup"]));
});

test("a child who is imported beside another of that name is the one who gets a number", () => {
  const [there, here] = [openStore(), openStore()];
  const [, own] = [there, here].map(({ store }) => store.players.add("Ana"));
  const file = exportBackup(there.local);
  assert.deepEqual(
    [importBackup(here.local, file).players, importBackup(here.local, file).players],
    [["Ana (2)"], []],
  );
  assert.equal(here.store.players.nameOf(own), "Ana");
});
