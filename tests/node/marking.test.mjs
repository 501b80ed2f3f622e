// A coach's side of a set: hand-ins from a chat, the table, its spreadsheet and the backup.

import assert from "node:assert/strict";
import { test } from "vitest";
import { exportBackup, importBackup } from "../../www/site/backup/backup-file.ts";
import { readChat } from "../../www/site/coach/chat.ts";
import * as coach from "../../www/site/coach/coach-store.ts";
import { marksOf } from "../../www/site/coach/marks.ts";
import { marksAsRows } from "../../www/site/coach/marks-csv.ts";
import { COACH_MESSAGES } from "../../www/site/coach/messages/index.ts";
import { packHandIn } from "../../www/site/hand-in-link.ts";
import { classTable, handInTable, setTable } from "../../www/site/store/homework.ts";
import { toCsv } from "../../www/site/ui/csv.tsx";
import { openStore } from "./support/browser.mjs";

const SET = { id: "week1", title: "Week 1", keys: ["c-1", "c-2"] };
const CLEAN = { solved: true, mistakes: 0, hints: 0, watched: false, wrong: "" };
const failedBy = (wrong) => ({ ...CLEAN, solved: false, mistakes: 1, wrong });
const handIn = (child, name, answers = { "c-1": CLEAN }, time = 1000) => ({
  set: SET,
  child,
  name,
  time,
  answers,
});
const toLink = async (one) => `https://club.example/#handin=${await packHandIn(one)}`;

function mark(names, handIns) {
  const { local } = openStore();
  classTable(local).put("5a", { title: "5A", members: names.map((name) => ({ name })), changed: 1 });
  for (const one of handIns) coach.receive(local, one);
  return Object.assign(marksOf(local, SET.id), { local });
}
const childrenIn = ({ rows }) => rows.map(({ name, handIn }) => [name, handIn?.id ?? null]);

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
  const { handIns, damaged } = await readChat(chat);
  assert.deepEqual(
    handIns.map(({ name }) => name),
    ["Ana", "Eva"],
  );
  assert.deepEqual(damaged, [{ line: 2, sender: "[12/01/27, 18:05] Rui", code: "link-cut" }]);
});

test("the later hand-in stands in either order, and two children with one name stay two", () => {
  const [early, late] = [handIn("a", "Ana"), handIn("a", "Ana", { "c-1": CLEAN, "c-2": CLEAN }, 9000)];
  for (const order of [
    [early, late],
    [late, early],
  ]) {
    const { rows } = mark([], [...order, handIn("b", "Ana")]);
    assert.deepEqual(
      rows.map(({ name, solved }) => [name, solved]),
      [
        ["Ana", 2],
        ["Ana", 1],
      ],
    );
  }
});

test("a hand-in takes its name in the class list where only one fits", () => {
  const marks = mark(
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

test("the name that the coach chose outlasts a later hand-in", () => {
  const { local } = mark(["João Silva", "João Costa"], [handIn("j", "João")]);
  const table = handInTable(local, SET.id);
  table.put("j", { ...table.get("j"), listedAs: "João Costa" });
  coach.receive(local, handIn("j", "João", {}, 9000));
  assert.deepEqual(childrenIn(marksOf(local, SET.id)), [
    ["João Silva", null],
    ["João Costa", "j"],
  ]);
});

test("the table knows the hardest puzzle and its commonest wrong move, and no watched solution counts", () => {
  const second = [failedBy("d1"), failedBy("b2"), failedBy("d1"), { ...CLEAN, watched: true, hints: 1 }];
  const marks = mark(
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

test("the spreadsheet has a byte order mark and semicolons, and no name in it is a formula", () => {
  const marks = mark(["=1+1", 'Inês; "Nê"', "@Rui"], [handIn("a", "=1+1")]);
  const csv = toCsv(marksAsRows(marks, COACH_MESSAGES("en").results, (answer) => (answer ? "yes" : "no")));
  assert.deepEqual(csv.replace(/\d{4}-\d\d-\d\d/, "date").split("\r\n"), [
    "\ufeffName;Handed in;Solved;Mistakes;Hints;Puzzle 1 (c-1);Puzzle 2 (c-2)",
    `"'=1+1";date;1;0;0;yes;no`,
    '"Inês; ""Nê""";Not handed in;;;;;',
    `"'@Rui";Not handed in;;;;;`,
  ]);
});

test("a backup carries classes, sets and hand-ins, keeps the later hand-in, and keeps both of two lists", () => {
  const there = mark(["Ana"], [handIn("a", "Ana"), handIn("b", "Rui", {}, 9000)]).local;
  coach.changeSet(there, SET.id, { title: "Renamed" });
  const { local } = mark(["Eva"], [handIn("a", "Ana", {}, 9000), handIn("b", "Rui")]);
  const file = exportBackup(there);
  const { classes, sets, handIns } = importBackup(local, file);
  assert.deepEqual([classes, sets, handIns], [1, 1, 1]);
  assert.deepEqual(
    handInTable(local, SET.id)
      .list()
      .map(({ time }) => time),
    [9000, 9000],
  );
  assert.deepEqual(
    classTable(local)
      .list()
      .map(({ members }) => members[0].name)
      .sort(),
    ["Ana", "Eva"],
  );
  assert.deepEqual(
    setTable(local)
      .list()
      .map(({ title }) => title),
    ["Renamed"],
  );
  const once = exportBackup(local);
  importBackup(local, file);
  assert.equal(exportBackup(local), once);
});

test("deleting a set deletes its hand-ins", () => {
  const { local } = mark([], [handIn("a", "Ana")]);
  coach.removeSet(local, SET.id);
  assert.deepEqual(local.keys(), ["class:5a"]);
});
