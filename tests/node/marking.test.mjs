// A coach's side of a set: hand-ins from a chat, the table, its spreadsheet and the backup.

import assert from "node:assert/strict";
import { test } from "vitest";
import { packText, unpackText } from "../../www/links/packed-text.ts";
import { marksAsRows } from "../../www/site/features/coach/marks-csv.ts";
import { COACH_MESSAGES } from "../../www/site/features/coach/messages/index.ts";
import { purposeOfClass, purposeOfSet } from "../../www/site/model/classroom/link-purpose.ts";
import { hostingTable } from "../../www/site/model/classroom/memberships.ts";
import { readChat } from "../../www/site/model/homework/chat.ts";
import { deskKey } from "../../www/site/model/homework/desk-keys.ts";
import { openHandIn, packHandIn } from "../../www/site/model/homework/hand-in-link.ts";
import { makeHandIn, takeIn } from "../../www/site/model/homework/hand-ins.ts";
import { identify, marksOf } from "../../www/site/model/homework/marks.ts";
import { packSet, unpackSet } from "../../www/site/model/homework/set-link.ts";
import * as coach from "../../www/site/model/homework/sets.ts";
import { packCard, unpackCard } from "../../www/site/model/people/card-link.ts";
import { addPupils, listClasses, listPupils, removeClass } from "../../www/site/model/rosters/classes.ts";
import { toCsv } from "../../www/site/ui/table-export.tsx";
import { stopClock } from "./support/clock.mjs";
import { createSet, openSet, playBest } from "./support/homework.mjs";
import { carry, openStore } from "./support/storage.mjs";

const SET = { id: "week1", title: "Week 1", keys: ["c-1", "c-2"] };
const CLEAN = { solved: true, mistakes: 0, hints: 0, watched: false, wrong: "" };
const failedBy = (wrong) => ({ ...CLEAN, solved: false, mistakes: 1, wrong });
const handIn = (child, name, answers = { "c-1": CLEAN }, time = 1000) => ({
  set: SET,
  child,
  source: "phone",
  name,
  time,
  answers,
});
const toLink = async (one) => `https://club.example/#handin=${await packHandIn(one)}`;

async function mark(names, handIns) {
  const opened = openStore();
  addPupils(
    opened.database,
    "5a",
    names.map((name) => ({ name })),
  );
  for (const one of handIns) await takeIn(opened.database, [one]);
  return Object.assign(marksOf(opened.store, SET.id), opened);
}
const childrenIn = ({ rows }) =>
  rows.map(({ name, handIns }) => [name, handIns.map(({ id }) => id).join() || null]);

test("a chat gives every whole link, and the line and sender of each damaged one", async () => {
  const [ana, rui, eva] = await Promise.all(
    ["Ana", "Rui", "Eva"].map((name) => toLink(handIn(name.toLowerCase(), name))),
  );
  const chat = [
    `[12/01/27, 18:02] Mãe da Ana: aqui está ${ana}. Obrigada!`,
    `[12/01/27, 18:05] Rui: ${rui.slice(0, -9)}`,
    `[12/01/27, 18:09] Eva: (${eva.slice(0, 70)}\r\n${eva.slice(70)})`,
    `> ${ana}`,
  ].join("\r\n");
  const { handIns, damaged } = await readChat(openStore().store, chat);
  assert.deepEqual(
    handIns.map(({ name }) => name),
    ["Ana", "Eva"],
  );
  assert.deepEqual(damaged, [{ line: 2, sender: "[12/01/27, 18:05] Rui", code: "link-cut" }]);
});

test("the later hand-in stands in either order, and two children with one name stay two", async () => {
  const [early, late] = [handIn("a", "Ana"), handIn("a", "Ana", { "c-1": CLEAN, "c-2": CLEAN }, 9000)];
  for (const order of [
    [early, late],
    [late, early],
  ]) {
    const { rows } = await mark([], [...order, handIn("b", "Ana")]);
    assert.deepEqual(
      rows.map(({ name, solved }) => [name, solved]),
      [
        ["Ana", 2],
        ["Ana", 1],
      ],
    );
  }
});

test("a hand-in takes its name in the class list where only one fits", async () => {
  const marks = await mark(
    ["Inês Matos", "João Silva", "João Costa", "Rui Lopes", "Eva Dias"],
    [handIn("i", "ines"), handIn("j", "João"), handIn("r", "Rui L."), handIn("z", "Zé")],
  );
  assert.deepEqual(childrenIn(marks), [
    ["Inês Matos", "i"],
    ["João Silva", null],
    ["João Costa", null],
    ["Rui Lopes", "r"],
    ["Eva Dias", null],
    ["João", "j"],
    ["Zé", "z"],
  ]);
});

test("of two called João neither is credited by a first name, and the coach's answer holds in later weeks", async () => {
  const { store, database, rows } = await mark(
    ["João Silva", "João Costa"],
    [handIn("full", "João Silva"), handIn("short", "João")],
  );
  assert.deepEqual(
    rows.map(({ standing, handIns }) => [standing, handIns.length]),
    [
      ["pupil", 1],
      ["pupil", 0],
      ["unknown", 1],
    ],
  );
  identify(store, "5a", rows[2], rows[0]);
  await takeIn(database, [{ ...handIn("short", "João"), set: { ...SET, id: "week2" } }]);
  assert.deepEqual(childrenIn(marksOf(store, SET.id)), [
    ["João Silva", "full,short"],
    ["João Costa", null],
  ]);
  assert.deepEqual(childrenIn(marksOf(store, "week2")), [
    ["João Silva", "short"],
    ["João Costa", null],
  ]);
  identify(store, "5a", { id: "full", name: "João Silva" }, null);
  assert.deepEqual(
    marksOf(store, SET.id).rows.map(({ standing }) => standing),
    ["pupil", "pupil", "visitor"],
  );
});

test("half a set from a phone and half from a laptop are one row, by a card or by a name", async () => {
  const [{ store, database }, second] = [await mark(["Ana Silva", "Ana Costa"], []), { "c-2": CLEAN }];
  const [{ id }] = listPupils(database, "5a");
  await takeIn(database, [handIn(id, "Ana"), { ...handIn(id, "Ana", second, 9000), source: "laptop" }]);
  await takeIn(database, [handIn("x", "Ana Costa"), handIn("y", "ana c.", second)]);
  assert.deepEqual(
    marksOf(store, SET.id).rows.map(({ name, solved }) => [name, solved]),
    [
      ["Ana Silva", 2],
      ["Ana Costa", 2],
    ],
  );
});

test("a second class changes nothing for the first one's set", async () => {
  const at = stopClock();
  at("2027-03-01T10:00");
  const { store, database } = openStore();
  coach.changeSet(database, "own", { title: "Before any class" });
  await takeIn(database, [handIn("a", "Ana")]);
  for (const [day, id] of ["5b", "5a"].entries()) {
    at(`2027-03-0${day + 2}T10:00`);
    addPupils(database, id, [{ name: id }]);
    assert.deepEqual(
      ["own", SET.id].map((set) => marksOf(store, set).classId),
      ["5b", "5b"],
    );
  }
});

test("a list that is pasted again adds only those who are new", async () => {
  const { database } = await mark(["Ana", "João"], []);
  assert.equal(
    addPupils(
      database,
      "5a",
      ["ANA", "Joao", "João", "Rui"].map((name) => ({ name })),
    ).length,
    2,
  );
  assert.deepEqual(
    listPupils(database, "5a").map(({ name }) => name),
    ["Ana", "João", "João", "Rui"],
  );
});

test("each hand-in is taken once, a deleted one stays deleted, and none is taken unless it is stored", async () => {
  const { storage, database } = openStore();
  const outcome = async (time) => (await takeIn(database, [handIn("a", "Ana", {}, time)]))[0].outcome;
  storage.isFull = true;
  await assert.rejects(outcome(5000));
  assert.deepEqual(database.entries.all(), []);
  storage.isFull = false;
  assert.deepEqual(
    [await outcome(5000), await outcome(5000), await outcome(1000)],
    ["taken", "stale", "stale"],
  );
  coach.handInTable(database, SET.id).remove("a");
  assert.deepEqual(
    [await outcome(5000), await outcome(1000), await outcome(9000)],
    ["deleted", "deleted", "taken"],
  );
});

test("a sealed hand-in opens at its desk, wherever that is imported, and with the child's card, and for nobody else", async () => {
  const [desk, newDesk, phone, laptop, classmate] = Array.from({ length: 5 }, () => openStore());
  const key = await deskKey(desk.database);
  const set = await unpackSet(await packSet({ ...createSet("c-1", "c-2"), desk: key }));
  phone.store.player = phone.store.players.add("Inês");
  playBest(openSet(phone.store, set));
  const link = await makeHandIn(phone.store, set);
  laptop.store.players.adopt(
    await unpackCard(await packCard(phone.store.players.cardOf(phone.store.player))),
  );
  classmate.store.players.add("Inês");
  await deskKey(classmate.database);
  await carry(desk, newDesk);
  const opened = await Promise.all(
    [desk, newDesk, phone, laptop].map(({ store }) => openHandIn(store, link)),
  );
  assert.deepEqual(
    opened.map(({ as }) => as),
    ["desk", "desk", "sender", "sender"],
  );
  for (const { handIn } of opened)
    assert.deepEqual([handIn.name, handIn.answers], ["Inês", { "c-1": CLEAN }]);
  assert.deepEqual(await openHandIn(classmate.store, link), { as: "stranger", desk: key, title: "Week 1" });
  const envelope = await unpackText(link, 2);
  assert.doesNotMatch(envelope, /Inês|"c-1"/);
  const changed = envelope.replace(/(.)(.{9}"\]$)/, (_, letter, rest) => (letter === "A" ? "B" : "A") + rest);
  await assert.rejects(openHandIn(desk.store, await packText(changed, 2)), { code: "link-damaged" });
});

test("the table knows the hardest puzzle and its commonest wrong move, and no watched solution counts", async () => {
  const second = [failedBy("d1"), failedBy("b2"), failedBy("d1"), { ...CLEAN, watched: true, hints: 1 }];
  const marks = await mark(
    [],
    second.map((answer, i) => handIn(`c${i}`, `Child ${i}`, { "c-1": CLEAN, "c-2": answer })),
  );
  assert.equal(marks.hardest, 1);
  assert.deepEqual(
    marks.columns.map(({ solved }) => solved),
    [4, 0],
  );
  assert.deepEqual(marks.columns[1].mistakes, [
    { cells: "d1", count: 2 },
    { cells: "b2", count: 1 },
  ]);
});

test("the spreadsheet has a byte order mark and semicolons, and no name in it is a formula", async () => {
  const marks = await mark(["=1+1", 'Inês; "Nê"', "@Rui"], [handIn("a", "=1+1")]);
  const csv = toCsv(
    marksAsRows(marks, COACH_MESSAGES("en").results, (answer) => (answer ? "yes" : "no")),
    "en",
  );
  assert.deepEqual(csv.replace(/\d{4}-\d\d-\d\d/, "date").split("\r\n"), [
    "\ufeffName;Handed in;Solved;Mistakes;Hints;Puzzle 1 (c-1);Puzzle 2 (c-2)",
    `"'=1+1";date;1;0;0;yes;no`,
    '"Inês; ""Nê""";Not handed in;;;;;',
    `"'@Rui";Not handed in;;;;;`,
  ]);
});

test("a backup carries classes, sets and hand-ins, and keeps the later hand-in", async () => {
  const there = await mark(["Ana"], [handIn("a", "Ana"), handIn("b", "Rui", {}, 9000)]);
  coach.changeSet(there.database, SET.id, { title: "Renamed" });
  const here = await mark(["Eva"], [handIn("a", "Ana", {}, 9000), handIn("b", "Rui")]);
  await carry(there, here);
  assert.deepEqual(
    coach
      .handInTable(here.database, SET.id)
      .list()
      .map(({ time }) => time),
    [9000, 9000],
  );
  assert.deepEqual(
    listPupils(here.database, "5a")
      .map(({ name }) => name)
      .sort(),
    ["Ana", "Eva"],
  );
  assert.deepEqual(
    coach.listSets(here.database).map(({ title }) => title),
    ["Renamed"],
  );
  assert.deepEqual((await carry(there, here)).changed, []);
});

test("deleting a set deletes its hand-ins", async () => {
  const { database, storage } = await mark([], [handIn("a", "Ana")]);
  coach.removeSet(database, SET.id);
  assert.deepEqual(
    storage.read().filter(({ value }) => value),
    [],
  );
});

test("a class or a set that was deleted on one device stays for what another has added to it since", async () => {
  const [here, there] = [await mark(["Ana"], [handIn("a", "Ana")]), openStore()];
  coach.changeSet(here.database, SET.id, {});
  await carry(here, there);
  coach.removeSet(here.database, SET.id);
  removeClass(here.database, "5a");
  addPupils(there.database, "5a", [{ name: "Rui" }]);
  await takeIn(there.database, [handIn("r", "Rui")]);
  await carry(there, here);
  assert.deepEqual(
    [listClasses(here.database).length, childrenIn(marksOf(here.store, SET.id))],
    [1, [["Rui", "r"]]],
  );
});

test("a worksheet leads to the server only for a set of a class that is on it", async () => {
  const { database } = openStore();
  addPupils(database, "5a", [{ name: "Ana" }]);
  coach.changeSet(database, "own", { classId: "5a" });
  coach.changeSet(database, "other", { classId: "5b" });
  const purposes = () => [
    purposeOfClass(database, "5a"),
    ...["own", "other", "linked"].map((id) => purposeOfSet(database, id)),
  ];
  assert.deepEqual(purposes(), Array(4).fill("publishing"));
  hostingTable(database).put("5a", { desk: await deskKey(database, "5a"), isEvent: false });
  assert.deepEqual(purposes(), ["live", "live", "publishing", "publishing"]);
});

test("a win in one can be set, handed in and marked like any other puzzle", async () => {
  const { database, store, storage } = openStore();
  const set = { id: "week1", title: "Week 1", keys: ["c-w-17"] };
  coach.changeSet(database, set.id, { items: [{ key: "c-w-17" }] });
  const link = await packHandIn({ ...handIn("ana", "Ana", { "c-w-17": CLEAN }), set });
  await takeIn(database, [(await openHandIn(store, link)).handIn]);
  assert.deepEqual(coach.getSet(openStore(storage).database, set.id).items, [{ key: "c-w-17" }]);
  assert.deepEqual(marksOf(store, set.id).rows[0].answers, { "c-w-17": CLEAN });
});
