// What release 0.1.0 stored, exported and linked, and an old tab that goes on writing.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "vitest";
import { loadTournaments, overviewOf } from "../../www/engine/tournaments.ts";
import { importBackup } from "../../www/site/model/backup/backup-file.ts";
import { followLocalStorage } from "../../www/site/model/earlier/local-storage.ts";
import { moveTexts } from "../../www/site/model/earlier/move.ts";
import { openHandIn } from "../../www/site/model/homework/hand-in-link.ts";
import { takeIn } from "../../www/site/model/homework/hand-ins.ts";
import { marksOf } from "../../www/site/model/homework/marks.ts";
import { unpackSet } from "../../www/site/model/homework/set-link.ts";
import { listPupils } from "../../www/site/model/rosters/classes.ts";
import { Desk } from "../../www/site/model/tournaments/desk.ts";
import { seatingOf } from "../../www/site/model/tournaments/tables.ts";
import { stopClock } from "./support/clock.mjs";
import { openSet } from "./support/homework.mjs";
import { carry, fakeSession, fakeStorage, openStore, settled } from "./support/storage.mjs";

await loadTournaments();
const OLD = JSON.parse(readFileSync("tests/data/used-device-0.1.0.json", "utf8"));
const BACKUP = readFileSync("tests/data/backup-0.1.0.json", "utf8");
const oldValue = (key) => JSON.parse(OLD.storage[`sinapsis:${key}`]);
const upgraded = () => openStore(fakeStorage(Object.entries(OLD.storage)));
const textsOf = ({ store }) =>
  store.studies
    .list()
    .map(({ text }) => text)
    .sort();

/** Changes a value as a tab of the old release does, or removes it. */
function writeInOldTab({ storage, database }, key, changes) {
  if (changes)
    storage.earlier.set(key, JSON.stringify({ ...JSON.parse(storage.earlier.get(key) ?? "{}"), ...changes }));
  else storage.earlier.delete(key);
  moveTexts(database, storage.earlier, true);
}

async function imported() {
  const device = openStore();
  assert.equal((await importBackup(device.store, BACKUP)).hasUnreadable, false);
  return device;
}

for (const [name, open] of Object.entries({ storage: upgraded, backup: imported })) {
  test(`its ${name} gives every game, study, pupil, mark, answer and result`, async () => {
    const { store, database, errors } = await open();
    assert.deepEqual([store.games.list().length, store.games.get(OLD.game).localSide], [3, "first"]);
    assert.equal(store.studies.get(OLD.study).text, oldValue(`study:${OLD.study}`).text);
    const { rows } = marksOf(store, "week1");
    assert.deepEqual(
      rows.map(({ name, answers }) => [name, answers && Object.values(answers)]),
      oldValue("class:week1").members.map(({ name }, i) => [
        name,
        i < 11 ? Object.values(oldValue(`handin:week1:child${i}`).answers) : null,
      ]),
    );
    assert.equal(openSet(store, await unpackSet(OLD.packedSet)).session.base.score.solved, 1);
    for (const id of OLD.desks)
      assert.deepEqual(
        new Desk(database, id).state.rounds,
        overviewOf(oldValue(`tournament:${id}`).text).rounds,
      );
    const { handIn } = await openHandIn(store, OLD.handIn);
    assert.deepEqual(
      [await takeIn(database, [handIn]), errors],
      [[{ name: "Inês Silva", outcome: "stale" }], []],
    );
  });
}

test("two devices that held the same have it once after the move, and a deletion on one holds", async () => {
  const [a, b] = [upgraded(), await imported()];
  assert.deepEqual((await carry(a, b)).changed, []);
  a.store.games.delete(OLD.game);
  await carry(a, b);
  await importBackup(b.store, BACKUP);
  assert.equal(b.store.games.list().length, 2);
});

test("the name that a coach chose for a hand-in is kept", () => {
  const device = upgraded();
  writeInOldTab(device, "handin:week1:x", { v: 1, name: "Rui", time: 5, answers: {}, listedAs: "Rui Matos" });
  writeInOldTab(device, "handin:week1:child0", { listedAs: "" });
  const rows = marksOf(device.store, "week1").rows.slice(-2);
  assert.deepEqual(
    rows.map(({ name, standing, handIns }) => [name, standing, handIns[0].id]),
    [
      ["Rui Matos", "pupil", "x"],
      ["Inês Silva", "visitor", "child0"],
    ],
  );
});

test("an old tab's edits and deletions arrive, and meet the new release's as any device's do", () => {
  const device = upgraded();
  const [key, { store, database }] = [`study:${OLD.study}`, device];
  for (const text of ["one", "two", "one"]) writeInOldTab(device, key, { text });
  assert.deepEqual(textsOf(device), ["one"]);
  store.studies.save(store.studies.get(OLD.study).id, "new");
  writeInOldTab(device, key, { text: "old" });
  assert.deepEqual(textsOf(device), ["new", "old"]);

  writeInOldTab(device, `game::${OLD.game}`, null);
  writeInOldTab(device, "class:week1", {
    members: [...oldValue("class:week1").members.slice(1), { name: "Zé" }],
  });
  const names = listPupils(database, "week1").map(({ name }) => name);
  assert.deepEqual(
    [store.games.list().length, names.length, names[0], names.at(-1)],
    [2, 12, "Rui Ferreira", "Zé"],
  );

  const desk = new Desk(database, OLD.desks[0]);
  const old = JSON.parse(oldValue(`tournament:${desk.id}`).text);
  desk.setWinner(seatingOf(desk.state, 1)[1].games[0].key, "first");
  old.rounds[1][2].result = "second";
  writeInOldTab(device, `tournament:${desk.id}`, { text: JSON.stringify(old) });
  assert.deepEqual(
    desk.state.rounds[1].slice(0, 3).map(({ result }) => result),
    ["first", "first", "second"],
  );
});

test("clearing `localStorage` deletes nothing, and a month after its last change it is emptied", async () => {
  const at = stopClock();
  const { database, store } = openStore();
  const follow = (local) => followLocalStorage(database, store.session, local).then(settled);
  at("2027-03-01T10:00");
  await follow(fakeSession(Object.entries(OLD.storage)));
  const local = fakeSession([["sinapsis:study:a", '{"v":1,"text":"b2 b3","changed":1}']]);
  await follow(local);
  at("2027-03-30T10:00");
  await follow(local);
  assert.equal(Object.keys(local).length, 2);
  at("2027-04-02T10:00");
  await follow(local);
  await follow(local);
  assert.deepEqual([Object.keys(local), store.studies.list().length, store.games.list().length], [[], 2, 3]);
});
