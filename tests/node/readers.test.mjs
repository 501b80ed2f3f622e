// Fuzzes each reader of links and files. It takes its input or refuses it with a code, and what it takes can be used.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { test, vi } from "vitest";
import writeXlsxFile from "write-excel-file/node";
import { textOf, withText } from "../../wordpress/src/editor/board-attributes.ts";
import { readPuzzles } from "../../wordpress/src/queue/prepare.ts";
import { readAttributes, readWithLink } from "../../www/element/attributes.ts";
import { openMode } from "../../www/element/open-mode.ts";
import { readPosition } from "../../www/engine/positions.ts";
import { isLink, readBoardLink } from "../../www/links/board-link.ts";
import { deflate, packText, unpackText } from "../../www/links/packed-text.ts";
import { dayInWords } from "../../www/messages/dates.ts";
import { marksAsRows } from "../../www/site/features/coach/marks-csv.ts";
import { COACH_MESSAGES } from "../../www/site/features/coach/messages/index.ts";
import { classify } from "../../www/site/features/open/classify.ts";
import { importFile, toFile } from "../../www/site/features/tournaments/desk-file.ts";
import { DESK_MESSAGES } from "../../www/site/features/tournaments/messages/index.ts";
import { standingsAsRows } from "../../www/site/features/tournaments/standings/rows.ts";
import { exportBackup, importBackup } from "../../www/site/model/backup/backup-file.ts";
import { revisionsOfClass } from "../../www/site/model/classroom/class-entries.ts";
import { DeskLinks } from "../../www/site/model/classroom/desk-links.ts";
import { hostedClass } from "../../www/site/model/classroom/hosted-class.ts";
import { hostingTable, listAssignments } from "../../www/site/model/classroom/memberships.ts";
import { PupilLinks } from "../../www/site/model/classroom/pupil-links.ts";
import { readChat } from "../../www/site/model/homework/chat.ts";
import { deskKey } from "../../www/site/model/homework/desk-keys.ts";
import { openHandIn } from "../../www/site/model/homework/hand-in-link.ts";
import { makeHandIn, takeIn } from "../../www/site/model/homework/hand-ins.ts";
import { marksOf } from "../../www/site/model/homework/marks.ts";
import { seal } from "../../www/site/model/homework/seal.ts";
import { unpackSet } from "../../www/site/model/homework/set-link.ts";
import { giveSet, setTable } from "../../www/site/model/homework/sets.ts";
import { addAnswers, workTable } from "../../www/site/model/homework/work.ts";
import { typedPuzzleIds } from "../../www/site/model/links/typed-puzzle-ids.ts";
import { packCard, unpackCard } from "../../www/site/model/people/card-link.ts";
import { reportRatings } from "../../www/site/model/ratings/report.ts";
import { changeClass, classTable } from "../../www/site/model/rosters/classes.ts";
import { checkNames, readNameList } from "../../www/site/model/rosters/name-list.ts";
import { chosenMembers, guessChoice, parseTable } from "../../www/site/model/rosters/name-table.ts";
import { updateClasses } from "../../www/site/model/rosters/update-class.ts";
import { readyWeeksOf } from "../../www/site/model/season/ready-weeks.ts";
import { seasonOf } from "../../www/site/model/season/season.ts";
import { Desk } from "../../www/site/model/tournaments/desk.ts";
import { tournamentTable } from "../../www/site/model/tournaments/kinds.ts";
import { seatingOf } from "../../www/site/model/tournaments/tables.ts";
import { sheetsOfFile, sheetsOfText } from "../../www/site/ui/names/sheets.ts";
import { WIN_IN_THREE } from "../games.mjs";
import { mutatedJson, mutatedText } from "../mutate.mjs";
import { seeded } from "../seeded.mjs";
import { Tab } from "./support/browser.mjs";
import { openSet } from "./support/homework.mjs";
import { fakeStorage, openStore } from "./support/storage.mjs";
import { STUDY, usedDevice } from "./support/used-device.mjs";

/** `FUZZ_RUNS=50000` makes a long search of it. */
const RUNS = Number(process.env.FUZZ_RUNS ?? 400);
/** For a reader whose input is a whole class. */
const FEW_RUNS = RUNS / 4;

/** `read` says whether it took its input. Some inputs have to be taken, and some refused. */
async function fuzz(samples, mutate, read, runs = RUNS) {
  const [below, outcomes] = [seeded(18), new Set()];
  for (let run = 0; run < runs; run++) {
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

const { answers } = workTable(device.store).get(set.id);
const CARD = { id: "child0", name: "Inês Silva", secret: "s".repeat(26) };
const packedCard = await packCard({ ...CARD, work: { set: set.id, answers } });
changeClass(device.database, set.id, {
  plan: { rules: "faisca", start: "2027-01-04", end: "2027-01-25", topics: { 2: "dead-end" } },
});
giveSet(device.database, set.id);

const LINKS = [
  "#game=classic%3A%20b2%20b3&opponent=4&side=second&hide=undo%20hints&seed=7",
  "#game=faisca%3A%20f3%20c3&match=abcdefgh12345",
  "#rules=5x5-each-4-4-4&mode=play&lang=pt",
  "#puzzle=c-1%20c-2",
  `#study=${device.packedStudy}&mode=replay&line=0-1&tile=2`,
  `#set=${packedSet}`,
  `#handin=${device.handIn}`,
  "#live=CDFHJK",
  `#card=${packedCard}`,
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

/** A page does not expect even a coded error of these. */
function showClasses(store) {
  assert.doesNotThrow(() => {
    for (const id of setTable(store.database).ids()) showMarks(store, id);
    for (const id of tournamentTable(store.database).ids()) showTournament(store.database, id);
    for (const { id, plan } of classTable(store.database).list()) {
      seasonOf(store, id);
      if (plan) readyWeeksOf(id, plan);
    }
  });
}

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

test("a link in the place of a board's moves", async () => {
  const open = async (text) =>
    isLink(text) && openMode(readWithLink(() => null, await readBoardLink(text)).config);
  const links = [...LINKS, `#study=${device.packedStudy}&mode=diagram&part=1`];
  await fuzz(links, mutatedText, (link) => open(`https://club.example/${link}`));
  await fuzz([await unpackText(packedSet)], mutatedJson, async (json) =>
    open(`#set=${await packText(json)}`),
  );
});

test("a problem's date, which opens it only once it is read and has come", () =>
  fuzz(
    ["2027-02-01", "2026/12/31", "2028.2.29"],
    mutatedText,
    (reveal) => {
      const { config, errors } = readAttributes((name) => ({ reveal })[name], "2027-01-15");
      const [year, month, day] = reveal.match(/\d+/g)?.map(Number) ?? [];
      if (errors.length > 0) assert.equal(config.closedUntil, "", reveal);
      else if (config.closedUntil)
        assert.equal(dayInWords(config.closedUntil, "en", {}), `${month}/${day}/${year}`);
      else assert.ok(!reveal.trim() || 1e4 * year + 100 * month + day <= 20270115, reveal);
      return errors.length === 0;
    },
    FEW_RUNS,
  ));

test("what is pasted into WordPress's block, which keeps it, and into its queue", () =>
  fuzz([STUDY, WIN_IN_THREE, "c-1, f-2; c-3", ...LINKS.slice(3, 6)], mutatedText, async (text) => {
    assert.equal(textOf(withText({}, text)), text.toWellFormed());
    return (await readPuzzles(text)).length > 0;
  }));

test("a card's link", async () =>
  fuzz([await unpackText(packedCard)], mutatedJson, async (json) => {
    const [{ store, storage }, card] = [openStore(), await unpackCard(await packText(json))];
    store.player = store.players.adopt(card);
    if (card.work) addAnswers(store, card.id, card.work.set, card.work.answers);
    const { store: reloaded, errors } = openStore(storage);
    const { handIn } = await openHandIn(reloaded, await makeHandIn(reloaded, set));
    assert.deepEqual([handIn.child, handIn.name, errors], [card.id, card.name, []]);
    return true;
  }));

test("a sealed hand-in, which opens only as it was sealed", async () => {
  const { store, database, errors } = openStore();
  const [desk, results] = [await deskKey(database), JSON.parse(await unpackText(device.handIn))];
  const json = JSON.stringify([...results, [["faisca", "puzzles", 900, 4, true]]]);
  const envelope = async (text) => JSON.stringify([desk, "", seal(await deflate(text), desk, CARD.secret)]);
  const open = async (text) => (await openHandIn(store, await packText(text, 2))).handIn;
  const whole = await envelope(json);
  const expected = await open(whole);
  await fuzz([whole], mutatedJson, async (damaged) => {
    const handIn = await open(damaged);
    if (handIn) assert.deepEqual(handIn, expected);
    return handIn;
  });
  await fuzz([json], mutatedJson, async (damaged) => {
    const handIn = await open(await envelope(damaged));
    await takeIn(database, [handIn]);
    showMarks(store, handIn.set.id);
    assert.deepEqual(errors, []);
    return true;
  });
});

test("a hand-in holds 100 puzzles, a title of 60 letters and 16 ratings, and no more", async () => {
  const outcome = async ({ puzzles = 100, title = 60, ratings = 16 }) => {
    const keys = Array.from({ length: puzzles }, (_, i) => `c-${i + 1}`);
    const report = Array(ratings).fill(["faisca", "puzzles", 900, 4, true]);
    const results = ["a", "b", 1, "Rui", "x".repeat(title), keys, keys.map(() => [1, 0, 0]), "c", report];
    return openHandIn(device.store, await packText(JSON.stringify(results))).then(
      ({ handIn }) => Object.keys(handIn.answers).length,
      ({ code }) => code,
    );
  };
  assert.equal(await outcome({}), 100);
  for (const past of [{ puzzles: 101 }, { puzzles: 1000 }, { title: 61 }, { ratings: 17 }])
    assert.equal(await outcome(past), "link-damaged");
});

/** A server whose folder holds these entries, and takes whatever it is sent. */
function serveEntries(entries, view) {
  const hashes = entries.map((_, i) => `h${i}`);
  vi.spyOn(globalThis, "fetch").mockImplementation(async (_, { body }) => {
    const { epoch, get = [] } = JSON.parse(body).exchange;
    const asked = get.map((hash) => ({ hash, ...entries[hashes.indexOf(hash)] }));
    const exchanged = { epoch: "1", cursor: 1, hashes: epoch ? [] : hashes, missing: [], refused: [] };
    return Response.json({ ...exchanged, entries: asked, ...view });
  });
}

const entriesIn = (revisions, personOf) =>
  revisions.map((revision) => ({ person: personOf(revision), body: JSON.stringify(revision) ?? "" }));

test("a class's entries from the server, at a desk", () =>
  fuzz([JSON.stringify(revisionsOfClass(device.store, set.id))], mutatedJson, async (json) => {
    const { store, database, errors } = openStore();
    hostingTable(database).put(set.id, { desk: await deskKey(database), isEvent: false });
    const entries = entriesIn(JSON.parse(json), (one) => (one?.kind === "handin" ? String(one.id) : ""));
    serveEntries(entries, { isPublished: true, arrivals: [], present: [], games: {} });
    const link = DeskLinks.of(store).get(set.id);
    await link.sync();
    assert.equal(link.status.value, "synced", json);
    showClasses(store);
    return errors.length === 0;
  }));

test("a pupil's entries and their class's notice from the server", async () => {
  const { notice } = await hostedClass(device.store, set.id).roster();
  const own = device.database.entries
    .all()
    .filter(({ owner, id }) => (owner === "" && id !== "") || id === CARD.id)
    .map((revision) => ({ ...revision, owner: revision.owner || CARD.id }))
    .filter(({ kind }) => kind !== "tournament");
  await fuzz(
    [JSON.stringify([JSON.parse(notice), ...own])],
    mutatedJson,
    async (json) => {
      const [{ store, errors }, [told, ...revisions]] = [openStore(), JSON.parse(json)];
      const view = { class: set.id, person: CARD.id, name: CARD.name, title: "", edition: "1", events: [] };
      serveEntries(
        entriesIn(revisions, () => CARD.id),
        { ...view, notice: JSON.stringify(told) },
      );
      store.player = store.players.adopt(CARD);
      const [link] = PupilLinks.of(store).own();
      await link.sync();
      assert.deepEqual([link.status.value, setTable(store.database).ids()], ["synced", []], json);
      openSet(store, set);
      return listAssignments(store).length > 0 && errors.length === 0;
    },
    FEW_RUNS,
  );
});

const TABLE = [
  ["Nº", "Nome", "Turma"],
  [1, "Inês Matos", "5A"],
  [2, "Rui Costa", "5B"],
];
const WORKBOOK = unzipSync(await writeXlsxFile(TABLE).toBuffer());
const SHEET = "xl/worksheets/sheet1.xml";

/** The sheets that `read` gives, or what the visitor is told. */
async function sheetsOr(read, input) {
  const said = [];
  const sheets = await read({ notices: { show: ({ text }) => said.push(text("en")) } }, input);
  assert.equal(said.length, sheets ? 0 : 1);
  return sheets ?? said[0];
}

const workbookWith = (name, text) =>
  sheetsOr(sheetsOfFile, new File([zipSync({ ...WORKBOOK, [name]: strToU8(text) })], "5a.xlsx"));

test("a workbook of names, and the classes that it makes", () =>
  fuzz(
    [SHEET, SHEET, "xl/sharedStrings.xml", "xl/workbook.xml"],
    (name, below) => [name, mutatedText(strFromU8(WORKBOOK[name]), below)],
    async ([name, text]) => {
      const sheets = await workbookWith(name, text);
      if (typeof sheets === "string") return false;
      const [{ store, database, errors }, [{ rows }]] = [openStore(), sheets];
      const members = chosenMembers(rows, guessChoice(rows));
      if (!checkNames(members)) updateClasses(database, "5a", members);
      showClasses(store);
      assert.deepEqual(errors, []);
      return true;
    },
  ));

test("a table has 5,000 rows and no more, and a stray cell in a sheet's far corner is refused unread", async () => {
  const names = (count) =>
    sheetsOr(sheetsOfText, Array.from({ length: count }, (_, i) => `${i};Ana`).join("\n"));
  assert.equal((await names(5000))[0].rows.length, 5000);
  for (const count of [5001, 50_000]) assert.match(await names(count), /5,?000/);
  const withCell = (column, row) =>
    workbookWith(
      SHEET,
      strFromU8(WORKBOOK[SHEET]).replace(
        "</sheetData>",
        `<row r="${row}"><c r="${column}${row}"><v>1</v></c></row>$&`,
      ),
    );
  for (const cell of [
    ["XFD", 4],
    ["A", 2 ** 20],
  ])
    assert.equal((await withCell(...cell))[0].rows.length, 4);
  for (const cell of [
    ["XFD", 2 ** 20],
    ["A", 99999999999],
    ["constructor", 4],
  ])
    assert.match(await withCell(...cell), /No table of names/);
  const styled = '<row r="1048576"><c r="XFD1048576" s="0"/></row>$&';
  const [{ rows }] = await workbookWith(SHEET, strFromU8(WORKBOOK[SHEET]).replace("</sheetData>", styled));
  assert.equal(rows.length, 3);
});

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
  desk.playLive(5, false);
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
      const { store } = tab.reload();
      showClasses(store);
      reportRatings(store.person);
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
