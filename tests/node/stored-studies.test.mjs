// Studies and the course's progress in storage.

import assert from "node:assert/strict";
import { test } from "vitest";
import { exportBackup, importBackup } from "../../www/site/backup/backup-file.ts";
import { seeded } from "../seeded.mjs";
import { fakeStorage, openStore } from "./support/browser.mjs";

const textsIn = ({ store }) =>
  store.studies
    .list()
    .map(({ text }) => text)
    .sort();

test("two tabs that edit one study keep an edit each, however often they save", () => {
  const one = openStore();
  const other = openStore(one.storage);
  const { id } = one.store.studies.create("start");
  other.store.studies.get(id);
  for (const count of [1, 2, 3]) {
    one.store.studies.save(id, `one ${count}`);
    other.store.studies.save(id, `other ${count}`);
  }
  assert.deepEqual(textsIn(one), ["one 3", "other 3"]);
  assert.equal(other.store.studies.get(id).text, "one 3");
  other.store.studies.save(id, "both");
  assert.deepEqual(textsIn(one), ["both", "other 3"]);
});

test("a removed study comes back as it was, and one that a tab is still writing is not lost", () => {
  const one = openStore();
  const { studies } = openStore(one.storage).store;
  const study = one.store.studies.create("start");
  studies.remove(study.id);
  assert.deepEqual([studies.list(), studies.restore(study), studies.list()], [[], true, [study]]);
  studies.remove(study.id);
  one.store.studies.save(study.id, "more");
  studies.restore(study);
  assert.deepEqual(textsIn(one), ["more", "start"]);
});

test("a study that finds storage full is reported, outlasts a reload, and spares another tab's edit", () => {
  const [storage, session] = [fakeStorage(), fakeStorage()];
  const full = openStore(storage, session);
  const { id } = full.store.studies.create("start");
  storage.fill(() => true);
  full.store.studies.save(id, "long");
  full.store.studies.save(id, "longer");
  assert.deepEqual([full.errors, textsIn(openStore(storage))], [["unsaved"], ["start"]]);
  assert.equal(JSON.parse(exportBackup(full.local)).entries[`study:${id}`].text, "longer");
  const reloaded = openStore(storage, session);
  storage.fill(() => false);
  const other = openStore(storage);
  other.store.studies.get(id);
  other.store.studies.save(id, "short");
  reloaded.local.flush();
  assert.deepEqual(textsIn(other), ["longer", "short"]);
});

test("among tabs, devices and backups in any order, only an edit or a removal takes a text away", () => {
  let copies = 0;
  for (let seed = 1; seed <= 20; seed++) {
    const below = seeded(seed);
    const pick = (items) => items[below(items.length)];
    const tabs = [fakeStorage(), fakeStorage()].flatMap((storage) => [
      openStore(storage),
      openStore(storage),
    ]);
    const files = [];
    const edit = (tab, step) => {
      const { studies } = tab.store;
      const [before, old] = [textsIn(tab), tab.open];
      tab.open = old ? studies.save(old.id, `text ${step}`) : studies.create(`text ${step}`);
      if (old && old.id !== tab.open.id) copies++;
      return [...before.filter((text) => text !== old?.text), tab.open.text];
    };
    const actions = [
      ...Array(4).fill(edit),
      (tab) => {
        tab.open = tab.store.studies.get(pick(tab.store.studies.list())?.id);
        return textsIn(tab);
      },
      (tab) => {
        files.push({ text: exportBackup(tab.local), texts: textsIn(tab) });
        return textsIn(tab);
      },
      (tab) => {
        const [file, before] = [pick(files), textsIn(tab)];
        if (!file) return before;
        const { studies } = importBackup(tab.local, file.text);
        const once = { ...tab.storage };
        assert.equal(studies, textsIn(tab).length - before.length);
        assert.deepEqual([importBackup(tab.local, file.text).studies, { ...tab.storage }], [0, once]);
        return [...before, ...file.texts];
      },
    ];
    for (let step = 0; step < 80; step++) {
      const tab = pick(tabs);
      const wanted = pick(actions)(tab, step);
      const kept = textsIn(tab);
      for (const text of wanted) assert.ok(kept.includes(text), `seed ${seed}: ${text}`);
    }
  }
  assert.ok(copies > 10, `only ${copies} edits met another tab's`);
});

test("the course is each player's own, travels in the backup and goes with them, and studies stay", () => {
  const [{ store, local, storage }, elsewhere] = [openStore(), openStore()];
  store.course.markDone("classic:dead-end:1");
  store.studies.create("text");
  const ana = store.players.add("Ana");
  store.players.moveGuestTo(ana);
  assert.equal(store.course.isDone("classic:dead-end:1"), false);
  importBackup(elsewhere.local, exportBackup(local));
  elsewhere.store.player = ana;
  assert.deepEqual(
    ["classic:dead-end:1", "classic:dead-end:2"].map((key) => elsewhere.store.course.isDone(key)),
    [true, false],
  );
  store.players.remove(ana);
  assert.deepEqual(
    Object.keys(storage).map((key) => key.split(":")[1]),
    ["study"],
  );
});
