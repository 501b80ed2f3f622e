// Backups carried between devices.
import assert from "node:assert/strict";
import { test } from "vitest";
import { bringBack, exportBackup, importBackup } from "../../www/site/model/backup/backup-file.ts";
import { cellsOf, NO_TILE, withoutLast } from "../games.mjs";
import { seeded } from "../seeded.mjs";
import { Tab } from "./support/browser.mjs";
import { carry, fakeStorage, openStore } from "./support/storage.mjs";
import { spoil, V1_BACKUP, V1_ENTRIES } from "./support/version-1.mjs";

function twoPeople(...cells) {
  const tab = new Tab().visit("#opponent=human");
  tab.board.tap(...cells);
  return tab;
}

async function exchange(a, b) {
  await carry(b, a);
  await carry(a, b);
  for (const tab of [a, b]) tab.sync?.();
}

test("a study that is edited on one device and then on another is one study, at its latest", async () => {
  const [a, b] = [openStore(), openStore()];
  const { id } = a.store.studies.create("first");
  for (const [from, to, text] of [
    [a, b, "second"],
    [b, a, "third"],
    [a, b, "fourth"],
  ]) {
    await carry(from, to);
    to.store.studies.save(to.store.studies.get(id).id, text);
  }
  await exchange(a, b);
  for (const { store } of [a, b])
    assert.deepEqual(
      store.studies.list().map((study) => [study.id, study.text]),
      [[id, "fourth"]],
    );
});

test("a game that was deleted stays deleted on both devices", async () => {
  const [a, b] = [twoPeople(...cellsOf(NO_TILE)), new Tab()];
  await carry(a, b);
  a.store.games.delete(a.entries[0].id);
  await exchange(a, b);
  assert.deepEqual([a.records, b.records], [[], []]);
});

test("a guest who was given a name has everything once", async () => {
  const [a, b] = [twoPeople(...cellsOf(NO_TILE)), new Tab()];
  a.store.progress.solve("c-1");
  await carry(a, b);
  const ana = a.store.players.add("Ana");
  a.store.players.moveGuestTo(ana);
  a.with((current) => current.switchPlayer(ana));
  await exchange(a, b);
  for (const tab of [a, b]) {
    tab.with((current) => current.switchPlayer(ana));
    assert.deepEqual(
      [tab.store.players.hasProgress(""), tab.records, tab.store.progress.isSolved("c-1")],
      [false, [NO_TILE], true],
    );
  }
});

test("the game that two undos make of a finished one is imported", async () => {
  const [a, b] = [twoPeople(...cellsOf(NO_TILE)), new Tab()];
  await carry(a, b);
  a.board.press("undo", "undo");
  await carry(a, b);
  assert.deepEqual(b.records, [withoutLast(withoutLast(NO_TILE)), NO_TILE]);
});

test("a game that is played on apart is one game if it went one way, and two if it went two", async () => {
  for (const [cell, records] of [
    ["d3", ["classic: b2 b3 d3 d1"]],
    ["b4", ["classic: b2 b3 b4", "classic: b2 b3 d3 d1"]],
  ]) {
    const [a, b] = [twoPeople("b2", "b3"), new Tab()];
    await carry(a, b);
    a.board.tap("d3", "d1");
    b.with((current) => current.resume(b.entries[0])).board.tap(cell);
    await exchange(a, b);
    await exchange(a, b);
    assert.deepEqual([a.records, b.records], [records, records]);
  }
});

test("a player who was removed on one device comes back only with what they have played since on another", async () => {
  for (const hasPlayed of [false, true]) {
    const [a, b] = [openStore(), openStore()];
    const rui = a.store.players.add("Rui");
    a.store.player = rui;
    a.store.progress.solve("c-1");
    await carry(a, b);
    a.store.players.remove(rui);
    b.store.player = rui;
    if (hasPlayed) b.store.progress.solve("c-2");
    await exchange(a, b);
    assert.deepEqual(
      [a.store.players.nameOf(rui), a.store.progress.isSolved("c-1"), a.store.progress.isSolved("c-2")],
      [hasPlayed ? "Rui" : null, false, hasPlayed],
    );
  }
});

test("an import keeps a puzzle's first result, the settings and who is playing, and twice is as once", async () => {
  const { store, storage } = openStore(fakeStorage(V1_ENTRIES.filter(([key]) => key.includes("player:"))));
  store.player = "in%C3%AAs";
  store.setPreferences({ opponent: 1 });
  store.player = "";
  const { changed } = await importBackup(store, V1_BACKUP);
  assert.equal(changed.filter(({ kind }) => kind === "game").length, 2);
  assert.deepEqual(await importBackup(store, V1_BACKUP), {
    changed: [],
    removed: [],
    deletedHere: [],
    hasUnreadable: false,
  });
  assert.deepEqual([openStore(storage).store.player, store.appearance], ["", { lang: "pt", theme: "dark" }]);
  store.player = "in%C3%AAs";
  assert.deepEqual(
    [store.preferences.opponent, store.course.lessons.length, store.progress.isSolved("f-1")],
    [1, 6, true],
  );
});

test("an import that does not fit changes nothing, on the disk or on the screen", async () => {
  const { storage, database, store } = openStore();
  storage.isFull = true;
  assert.equal(await importBackup(store, V1_BACKUP), "not-stored");
  assert.deepEqual([storage.read(), database.entries.all(), database.status.value], [[], [], "saved"]);
});

test("no damaged backup of either version throws, or takes away a game", async () => {
  const below = seeded(2);
  const files = [V1_BACKUP, await exportBackup(twoPeople("b2", "b3").store)];
  const outcomes = new Set();
  for (let round = 0; round < 400; round++) {
    const { store } = openStore(fakeStorage(V1_ENTRIES));
    const result = await importBackup(store, spoil(files[round % 2], below));
    outcomes.add(typeof result === "string" ? result : result.hasUnreadable);
    assert.ok(store.games.list().some(({ record }) => record === "faisca: f3 c3 c1"));
  }
  outcomes.delete("newer");
  assert.deepEqual(outcomes, new Set([false, true, "not-a-backup"]));
});

test("two children of one name stay two, until they are joined, and are two again when they are parted", async () => {
  const [there, here] = [openStore(), openStore()];
  const ids = [there, here].map(({ store }, i) => {
    store.player = store.players.add("Ana");
    store.progress.solve(`c-${i + 1}`);
    return store.player;
  });
  await carry(there, here);
  const { players, people } = here.store;
  const state = () => [players.list().map(({ label }) => label), here.store.progress.isSolved("c-1")];
  assert.deepEqual(state(), [["Ana", "Ana (2)"], false]);
  people.join(...ids.map((id) => ({ id, name: "Ana" })));
  assert.deepEqual(state(), [["Ana"], true]);
  await carry(here, there);
  assert.equal(there.store.progress.isSolved("c-2"), true);
  people.part(...ids);
  assert.deepEqual(state(), [["Ana", "Ana (2)"], false]);
});

test("work that was deleted here stays deleted by an import, which offers it back for every device", async () => {
  const [a, b] = [twoPeople(...cellsOf(NO_TILE)), new Tab()];
  const { id } = a.store.studies.create("first");
  const [before, backup] = [a.records, await exportBackup(a.store)];
  a.store.studies.remove(id);
  a.store.games.delete(a.entries[0].id);
  await carry(a, b);
  const imported = await importBackup(a.store, backup);
  assert.deepEqual(imported.deletedHere.map(({ kind }) => kind).sort(), ["game", "study"]);
  assert.deepEqual([a.records, a.store.studies.list()], [[], []]);
  bringBack(a.store, imported);
  await exchange(a, b);
  for (const tab of [a, b])
    assert.deepEqual([tab.records, tab.store.studies.get(id).text], [before, "first"]);
  assert.deepEqual((await importBackup(a.store, backup)).deletedHere, []);
});
