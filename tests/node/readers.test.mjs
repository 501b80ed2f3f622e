// Fuzzes each reader of links and files. It takes its input or refuses it with a code, and what it takes can be used.

import assert from "node:assert/strict";
import { test } from "node:test";
import { mutatedJson, mutatedText } from "../mutate.mjs";
import { fakeStorage, openStore, Tab } from "./support/browser.mjs";
import { seeded, www } from "./support/front-end.mjs";
import { openSet } from "./support/homework.mjs";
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

function showTournament(local, id) {
  const { state } = new www.Desk(local, id);
  for (const round of state?.rounds.keys() ?? []) www.seatingOf(state, round);
  if (state) www.standingsAsRows(state, www.DESK_MESSAGES.en, "en");
  return state;
}

const showMarks = (local, id) =>
  www.marksAsRows(www.marksOf(local, id), www.COACH_MESSAGES.en.results, (answer) => {
    assert.ok(answer === undefined || answer.mistakes >= 0, `${answer} is no answer`);
    return "";
  });

test("an address", () =>
  fuzz(LINKS.slice(0, 4), mutatedText, (hash) => {
    const { record } = new Tab().visit(hash).board;
    assert.equal(www.readPosition(record).record, record);
    return true;
  }));

test("a pasted message", () =>
  fuzz(
    [STUDY, ...LINKS.map((link) => `Olá!\n> https://club.example/${link}.\nAté já`)],
    mutatedText,
    async (text) => {
      await www.readChat(text);
      www.typedPuzzleIds(text);
      return !["error", "nothing"].includes(www.classify(text, "classic", "stray").kind);
    },
  ));

test("a set's link", async () =>
  fuzz([await www.unpackText(packedSet)], mutatedJson, async (json) => {
    const read = await www.unpackSet(await www.packText(json));
    return openSet(openStore().store, read).view;
  }));

test("a hand-in's link", async () =>
  fuzz([await www.unpackText(device.handIn)], mutatedJson, async (json) => {
    const [handIn, { local, errors }] = [await www.unpackHandIn(await www.packText(json)), openStore()];
    www.coach.receive(local, handIn);
    assert.deepEqual([showMarks(local, handIn.set.id).length, errors], [2, []]);
    return true;
  }));

test("a list of names", () =>
  fuzz(
    ["1. Ana Silva\n2. Rui (Escola A)\n", 'Nº;Nome;Escola\r\n1;"Silva, Ana";A\r\n2;Rui;A', "x".repeat(78)],
    mutatedText,
    (text) => {
      const members = www.readNameList(text);
      for (const { name } of members.error ? [] : members) assert.match(name, /^[^\n\t\0]{1,80}$/u, text);
      return !members.error;
    },
  ));

for (const desk of device.desks) {
  desk.playLive(1, 5);
  desk.noteGame(www.seatingOf(desk.state, 1)[0].games[0].key, { code: "CDFHJK", record: "faisca: f3 c3" });
}

test("a tournament's file", () =>
  fuzz(
    device.desks.map(({ state }) => www.fileOf(state)),
    mutatedJson,
    (file) => {
      const { local } = openStore();
      const id = www.importFile(local, file);
      if (id === null) return false;
      assert.ok(showTournament(local, id), file);
      new www.Desk(local, id).unpairRound();
      return showTournament(local, id);
    },
  ));

test("a backup", () =>
  fuzz([www.exportBackup(device.local)], mutatedJson, (file) => {
    const tab = new Tab(fakeStorage());
    const added = www.importBackup(tab.local, file);
    const { local, store } = tab.reload();
    for (const id of www.setsIn(local).ids()) showMarks(local, id);
    for (const key of local.keys("tournament:")) showTournament(local, key.slice("tournament:".length));
    openSet(store, set);
    return added.unreadable === 0;
  }));

test("a backup's set is unreadable if a puzzle's key is a name that every object has", () => {
  const file = www.exportBackup(device.local).replace(/"key": ?"c-1"/g, '"key":"constructor"');
  const { local } = openStore();
  assert.equal(www.importBackup(local, file).unreadable, 1);
  assert.deepEqual(www.setsIn(local).ids(), []);
});
