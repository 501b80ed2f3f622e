// Random edits, deletions and exchanges between three devices with two tabs each.
import assert from "node:assert/strict";
import { test } from "vitest";
import { exportBackup, importBackup } from "../../www/site/model/backup/backup-file.ts";
import { WORK } from "../../www/site/model/homework/kinds.ts";
import { COURSE } from "../../www/site/model/progress/kinds.ts";
import { CLASS } from "../../www/site/model/rosters/kinds.ts";
import { STUDY } from "../../www/site/model/studies/studies.ts";
import { TOURNAMENT } from "../../www/site/model/tournaments/kinds.ts";
import { hashOf, mergeRevisions } from "../../www/site/store/revision.ts";
import { Table } from "../../www/site/store/table.ts";
import { seeded } from "../seeded.mjs";
import { carry, fakeStorage, openStore, settled } from "./support/storage.mjs";

const ANSWER = { solved: true, mistakes: 0, hints: 0, watched: false, wrong: "" };
const FIELDS = ["a", "b", "c"];

/**
 * One for each way of merging. Every edit writes a token that no other does. `tokens` gives those that an entry
 * shows, and `edit` those that it replaces.
 */
const WAYS = {
  copying: {
    kind: STUDY,
    tokens: (table, id) => [table.get(id).text],
    edit(table, id, token) {
      const replaced = table.get(id)?.text;
      table.put(id, { text: token, changed: 0 });
      return [replaced];
    },
  },
  field: {
    kind: TOURNAMENT,
    tokens(table, id, fields = FIELDS) {
      const valuesOf = (field) =>
        table.collisions(id).find((one) => one.field === field)?.values ?? [table.get(id)?.[field]];
      return fields.flatMap(valuesOf).filter(Boolean);
    },
    edit(table, id, token, pick) {
      const field = pick(FIELDS);
      const replaced = this.tokens(table, id, [field]);
      table.put(id, { title: "", rules: "", began: 0, settings: {}, ...table.get(id), [field]: token });
      return replaced;
    },
  },
  joining: {
    kind: WORK,
    tokens: (table, id) => Object.keys(table.get(id).answers),
    edit(table, id, token) {
      table.put(id, { answers: { ...table.get(id)?.answers, [token]: ANSWER }, changed: 0 });
      return [];
    },
  },
};

async function exchangeAll(devices) {
  for (const { storage } of devices.flat()) storage.deliver();
  for (const [from, to] of [
    [0, 1],
    [1, 2],
    [2, 0],
    [0, 1],
  ])
    await carry(devices[from][0], devices[to][1]);
}

for (const [name, way] of Object.entries(WAYS)) {
  test(`merging by ${name}: all devices end equal, and nothing is lost, doubled or brought back`, async () => {
    let [apart, deletions] = [0, 0];
    for (let seed = 1; seed <= 30; seed++) {
      const below = seeded(seed);
      const pick = (items) => items[below(items.length)];
      // Their clocks disagree by days.
      const open = (storage) => openStore(storage, undefined, { now: () => below(1e9) });
      const devices = [0, 1, 2].map(() => fakeStorage()).map((storage) => [open(storage), open(storage)]);
      const tableOf = (tab) => new Table(tab.database, way.kind);
      const shown = (tab) =>
        tableOf(tab)
          .ids()
          .flatMap((id) => way.tokens(tableOf(tab), id))
          .sort();
      const [written, replaced, deleted, files] = [[], new Set(), new Set(), []];
      const edit = (tab, step) => {
        const id = pick([...tableOf(tab).ids(), "x", "y"]);
        written.push(`t${step}`);
        for (const token of way.edit(tableOf(tab), id, `t${step}`, pick)) replaced.add(token);
      };
      const actions = [
        ...Array(6).fill(edit),
        (tab) => {
          const id = pick(tableOf(tab).ids());
          if (!id) return;
          for (const token of way.tokens(tableOf(tab), id)) deleted.add(token);
          tableOf(tab).remove(id);
          deletions++;
        },
        (tab) => tab.storage[pick(["hold", "deliver"])](),
        (tab) => Object.assign(tab, open(tab.storage)),
        async (tab) => files.push(await exportBackup(tab.store)),
        ...Array(2).fill((tab) => files.length > 0 && importBackup(tab.store, pick(files))),
      ];
      for (let step = 0; step < 60; step++) await pick(actions)(pick(devices.flat()), step);
      await exchangeAll(devices);

      const end = shown(devices[0][0]);
      const tabs = [...devices.flat(), ...devices.map(([{ storage }]) => open(storage))];
      for (const tab of tabs)
        assert.deepEqual(
          tableOf(tab)
            .list()
            .sort((a, b) => (a.id < b.id ? -1 : 1)),
          tableOf(tabs[0])
            .list()
            .sort((a, b) => (a.id < b.id ? -1 : 1)),
          `seed ${seed}`,
        );
      assert.deepEqual([...new Set(end)], end, `seed ${seed}: doubled`);
      assert.deepEqual(
        written.filter((token) => !replaced.has(token) && !deleted.has(token) && !end.includes(token)),
        [],
        `seed ${seed}: lost`,
      );
      // An edit that had not seen a deletion keeps the rest of its entry too, and a copy has no rest.
      if (name === "copying")
        assert.deepEqual(
          end.filter((token) => deleted.has(token)),
          [],
          `seed ${seed}: undeleted`,
        );
      if (name === "copying" || deleted.size === 0)
        assert.deepEqual(
          end.filter((token) => replaced.has(token)),
          [],
          `seed ${seed}: brought back`,
        );
      apart += tabs[0].database.entries.all().length - 2;

      // Once everything has been seen, a deletion holds against every file that was ever made.
      tableOf(devices[1][0]).clear();
      await exchangeAll(devices);
      for (const file of files) await importBackup(pick(tabs).store, file);
      assert.deepEqual(tabs.flatMap(shown), [], `seed ${seed}`);

      const sets = [0, 1, 2].map(() =>
        JSON.parse(pick(files) ?? '{"revisions":[]}').revisions.filter(({ id }) => id === "x"),
      );
      const merge = (...all) => mergeRevisions(way.kind, all.flat());
      const [a, b, c] = sets;
      for (const other of [merge(a, merge(b, c)), merge(c, b, a), merge(a, a, b, c, merge(a, b))])
        assert.deepEqual(other.map(hashOf), merge(merge(a, b), c).map(hashOf));
    }
    assert.ok(apart > 50 && deletions > 50, `${apart} changes apart, ${deletions} deletions`);
  });
}

test("two titles given apart are both kept through other edits, until one is chosen", async () => {
  const [a, b] = [openStore(), openStore()];
  const [here, there] = [a, b].map(({ database }) => new Table(database, CLASS));
  here.put("c", { title: "5A", began: 1 });
  await carry(a, b);
  here.update("c", { title: "Here" });
  there.update("c", { title: "There" });
  await carry(b, a);
  here.update("c", { began: 2 });
  await carry(a, b);
  assert.deepEqual(
    there.collisions("c").map(({ field, values }) => [field, values.sort()]),
    [["title", ["Here", "There"]]],
  );
  there.settle("c", "title", "Here");
  await carry(b, a);
  assert.deepEqual([here.get("c"), here.collisions("c")], [{ title: "Here", began: 2 }, []]);
});

test("all that one action writes is one transaction, and is saved only once that is committed", async () => {
  const { storage, database, store } = openStore(fakeStorage(), undefined, { schedule: queueMicrotask });
  for (const key of ["a", "b", "c"]) store.course.markDone(key);
  assert.equal(database.status.value, "saving");
  await settled();
  assert.deepEqual([storage.writes, storage.rows.size, database.status.value], [1, 3, "saved"]);
});

test("a revision from a later release is kept, passed on, and replaces nothing", async () => {
  const [a, b] = [openStore(), openStore()];
  a.store.course.markDone("a");
  const [own] = a.database.entries.all();
  const later = [
    { ...own, v: 9, clock: { ...own.clock, z: 1 } },
    { ...own, kind: "trophy" },
  ];
  await a.database.receive(later);
  assert.equal((await carry(a, b)).hasUnreadable, true);
  assert.deepEqual([new Table(b.database, COURSE).ids(), b.database.entries.all().length], [["a"], 3]);
});
