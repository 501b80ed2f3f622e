// Studies and the course's progress in storage.

import assert from "node:assert/strict";
import { test } from "vitest";
import { exportBackup } from "../../www/site/model/backup/backup-file.ts";
import { writeJournal } from "../../www/site/store/journal.ts";
import { undoable } from "../../www/site/store/undo.ts";
import { carry, fakeSession, fakeStorage, openStore, settled } from "./support/storage.mjs";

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
  const { id: first } = other.store.studies.list().find(({ text }) => text === "one 3");
  other.store.studies.save(other.store.studies.get(first).id, "both");
  assert.deepEqual(textsIn(one), ["both", "other 3"]);
});

test("a removed study comes back as it was, and one that a tab is still writing is not lost", () => {
  const one = openStore();
  const { studies, database } = openStore(one.storage).store;
  const study = one.store.studies.create("start");
  const remove = () => undoable(database, () => studies.remove(study.id));
  const { undo } = remove();
  assert.deepEqual([studies.list(), undo(), studies.list()], [[], undefined, [study]]);
  const { canUndo } = remove();
  one.store.studies.save(study.id, "more");
  assert.deepEqual([textsIn(one), canUndo()], [["more"], false]);
});

test("a study that finds storage full is reported, outlasts a reload, and spares another tab's edit", async () => {
  const [storage, session] = [fakeStorage(), fakeSession()];
  const full = openStore(storage, session);
  const { id } = full.store.studies.create("start");
  storage.isFull = true;
  full.store.studies.save(id, "long");
  full.store.studies.save(id, "longer");
  await settled();
  assert.deepEqual([full.errors, textsIn(openStore(storage))], [["unsaved"], ["start"]]);
  assert.equal(JSON.parse(await exportBackup(full.store)).revisions[0].value.text, "longer");
  writeJournal(full.database, full.store.session);
  const reloaded = openStore(storage, session);
  await settled();
  storage.isFull = false;
  const other = openStore(storage);
  other.store.studies.get(id);
  other.store.studies.save(id, "short");
  reloaded.database.flush();
  assert.deepEqual(textsIn(other), ["longer", "short"]);
});

test("the course is each player's own, travels in the backup and goes with them, and studies stay", async () => {
  const [{ store, storage }, elsewhere] = [openStore(), openStore()];
  store.course.markDone("classic:dead-end:1");
  store.studies.create("text");
  const ana = store.players.add("Ana");
  store.players.moveGuestTo(ana);
  assert.equal(store.course.isDone("classic:dead-end:1"), false);
  await carry({ store }, elsewhere);
  elsewhere.store.player = ana;
  assert.deepEqual(
    ["classic:dead-end:1", "classic:dead-end:2"].map((key) => elsewhere.store.course.isDone(key)),
    [true, false],
  );
  store.players.remove(ana);
  assert.deepEqual(
    storage
      .read()
      .filter(({ value }) => value && !value.isRemoved)
      .map(({ kind }) => kind),
    ["study"],
  );
});
