// Fuzzes each reader of links and files. It takes its input or refuses it with a code, and what it takes can be used.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "vitest";
import { readPosition } from "../../www/engine/positions.ts";
import { packText, unpackText } from "../../www/links/packed-text.ts";
import { marksAsRows } from "../../www/site/features/coach/marks-csv.ts";
import { COACH_MESSAGES } from "../../www/site/features/coach/messages/index.ts";
import { classify } from "../../www/site/features/open/classify.ts";
import { importFile, toFile } from "../../www/site/features/tournaments/desk-file.ts";
import { DESK_MESSAGES } from "../../www/site/features/tournaments/messages/index.ts";
import { standingsAsRows } from "../../www/site/features/tournaments/standings/rows.ts";
import { exportBackup, importBackup } from "../../www/site/model/backup/backup-file.ts";
import { readChat } from "../../www/site/model/homework/chat.ts";
import { openHandIn } from "../../www/site/model/homework/hand-in-link.ts";
import { takeIn } from "../../www/site/model/homework/hand-ins.ts";
import { marksOf } from "../../www/site/model/homework/marks.ts";
import { unpackSet } from "../../www/site/model/homework/set-link.ts";
import { setTable } from "../../www/site/model/homework/sets.ts";
import { typedPuzzleIds } from "../../www/site/model/links/typed-puzzle-ids.ts";
import { readNameList } from "../../www/site/model/rosters/name-list.ts";
import { chosenMembers, guessChoice, parseTable } from "../../www/site/model/rosters/name-table.ts";
import { Desk } from "../../www/site/model/tournaments/desk.ts";
import { tournamentTable } from "../../www/site/model/tournaments/kinds.ts";
import { seatingOf } from "../../www/site/model/tournaments/tables.ts";
import { mutatedJson, mutatedText } from "../mutate.mjs";
import { seeded } from "../seeded.mjs";
import { Tab } from "./support/browser.mjs";
import { openSet } from "./support/homework.mjs";
import { fakeStorage, openStore } from "./support/storage.mjs";
import { STUDY, usedDevice } from "./support/used-device.mjs";

/** `FUZZ_RUNS=50000` makes a long search of it. */
const RUNS = Number(process.env.FUZZ_RUNS ?? 400);

/** `read` says whether it took its input. Some inputs have to be taken, and some refused. */
async function fuzz(samples, mutate, read) {
  const [below, outcomes] = [seeded(18), new Set()];
  for (let run = 0; run < RUNS; run++) {
    const input = mutate(samples[below(samples.length)], below);
    try {
      outcomes.add(Boolean(await read(input)));
    } catch (error) {
      assert.ok(
        error.name !== "AssertionError" && typeof error.code === "string",
        `${error.stack}\n${input}`,
      );
      outcomes.add(false);
    }
  }
  assert.deepEqual(outcomes, new Set([true, false]));
}

const device = await usedDevice({ children: 4, puzzles: 2 });
const { set, packedSet } = device;

const LINKS = [
  "#game=classic%3A%20b2%20b3&opponent=4&side=second&hide=undo%20hints&seed=7",
  "#game=faisca%3A%20f3%20c3&match=abcdefgh12345",
  "#rules=5x5-each-4-4-4&mode=play&lang=pt",
  "#puzzle=c-1%20c-2",
  `#study=${device.packedStudy}&mode=replay&line=0-1&tile=2`,
  `#set=${packedSet}`,
  `#handin=${device.handIn}`,
  "#live=CDFHJK",
];

function showTournament(database, id) {
  const { state } = new Desk(database, id);
  for (const round of state?.rounds.keys() ?? []) seatingOf(state, round);
  if (state) standingsAsRows(state, DESK_MESSAGES("en"));
  return state;
}

const showMarks = (store, id) =>
  marksAsRows(marksOf(store, id), COACH_MESSAGES("en").results, (answer) => {
    assert.ok(answer === undefined || answer.mistakes >= 0, `${answer} is no answer`);
    return "";
  });

test("an address", () =>
  fuzz(LINKS.slice(0, 4), mutatedText, (hash) => {
    const { record } = new Tab().visit(hash).board;
    assert.equal(readPosition(record).record, record);
    return true;
  }));

test("a pasted message", () =>
  fuzz(
    [STUDY, ...LINKS.map((link) => `Olá!\n> https://club.example/${link}.\nAté já`)],
    mutatedText,
    async (text) => {
      await readChat(device.store, text);
      typedPuzzleIds(text);
      return !["error", "nothing"].includes(classify(text, "classic", "stray").kind);
    },
  ));

test("a set's link", async () =>
  fuzz([await unpackText(packedSet)], mutatedJson, async (json) => {
    const read = await unpackSet(await packText(json));
    return openSet(openStore().store, read).view;
  }));

test("a hand-in's link", async () =>
  fuzz([await unpackText(device.handIn)], mutatedJson, async (json) => {
    const { store, database, errors } = openStore();
    const { handIn } = await openHandIn(store, await packText(json));
    await takeIn(database, [handIn]);
    assert.deepEqual([showMarks(store, handIn.set.id).length, errors], [2, []]);
    return true;
  }));

test("a list of names", () =>
  fuzz(
    ["1. Ana Silva\n2. Rui (Escola A)\n", 'Nº;Nome;Escola\r\n1;"Silva, Ana";A\r\n2;Rui;A', "x".repeat(78)],
    mutatedText,
    (text) => {
      const rows = parseTable(text);
      for (const { name } of chosenMembers(rows, guessChoice(rows)))
        assert.match(name, /^[^\n\t\0]+$/u, text);
      const members = readNameList(text);
      for (const { name } of members.error ? [] : members) assert.match(name, /^[^\n\t\0]{1,80}$/u, text);
      return !members.error;
    },
  ));

for (const desk of device.desks) {
  desk.playLive(1, 5);
  desk.noteGame(seatingOf(desk.state, 1)[0].games[0].key, { code: "CDFHJK", record: "faisca: f3 c3" });
}

test("a tournament's file", () =>
  fuzz(
    device.desks.map(({ state }) => toFile(state)),
    mutatedJson,
    (file) => {
      const { database } = openStore();
      const id = importFile(database, file);
      if (id === null) return false;
      assert.ok(showTournament(database, id), file);
      new Desk(database, id).unpairRound();
      return showTournament(database, id);
    },
  ));

test("a backup", async () =>
  fuzz(
    [await exportBackup(device.store), readFileSync("tests/data/backup-0.1.0.json", "utf8")],
    mutatedJson,
    async (file) => {
      const tab = new Tab(fakeStorage());
      const added = await importBackup(tab.store, file);
      const { database, store } = tab.reload();
      for (const id of setTable(database).ids()) showMarks(store, id);
      for (const id of tournamentTable(database).ids()) showTournament(database, id);
      openSet(store, set);
      return added.hasUnreadable === false;
    },
  ));

test("a backup's set is unreadable if a puzzle's key is a name that every object has", async () => {
  const file = (await exportBackup(device.store)).replace(/"key": ?"c-1"/g, '"key":"constructor"');
  const { store, database } = openStore();
  assert.equal((await importBackup(store, file)).hasUnreadable, true);
  assert.deepEqual(setTable(database).ids(), []);
});
