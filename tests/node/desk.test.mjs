// The tournament desk's stored state, with no browser.

import assert from "node:assert/strict";
import { Tournament } from "sinapsis/tournament";
import { test } from "vitest";
import { loadTournaments } from "../../www/engine/tournaments.ts";
import { classify } from "../../www/site/features/open/classify.ts";
import { importFile, toFile } from "../../www/site/features/tournaments/desk-file.ts";
import { DESK_MESSAGES } from "../../www/site/features/tournaments/messages/index.ts";
import { standingsAsRows } from "../../www/site/features/tournaments/standings/rows.ts";
import { exportBackup } from "../../www/site/model/backup/backup-file.ts";
import { Desk } from "../../www/site/model/tournaments/desk.ts";
import { tournamentTable } from "../../www/site/model/tournaments/kinds.ts";
import { seatingOf } from "../../www/site/model/tournaments/tables.ts";
import { toCsv } from "../../www/site/ui/table-export.tsx";
import { seeded } from "../seeded.mjs";
import { carry, openStore, settled } from "./support/storage.mjs";

await loadTournaments();

function begin(plan = {}, names = ["Ana", "Rui", "Eva", "Leo"]) {
  const opened = openStore();
  const members = names.map((name) => (name.name ? name : { name }));
  const desk = Desk.begin(opened.database, {
    title: "Cup",
    rules: "faisca",
    system: "swiss",
    rounds: 2,
    bestOf: 1,
    members,
    ...plan,
  });
  return { ...opened, desk };
}
const gamesIn = ({ state }, round = state.rounds.length - 1) =>
  seatingOf(state, round).flatMap(({ games }) => games);
const results = ({ state }) => state.rounds.flat().map(({ result }) => result);

test("results entered in two tabs are both kept", () => {
  const { desk, storage } = begin();
  const other = new Desk(openStore(storage).database, desk.id);
  const [one, two] = gamesIn(other);
  desk.setWinner(one.key, "first");
  other.setWinner(two.key, "second");
  assert.deepEqual(results(desk), ["first", "second"]);
});

test("forty results that two tabs enter before either hears of the other are all kept", () => {
  const { desk, storage } = begin(
    {},
    Array.from({ length: 80 }, (_, i) => `Child ${i}`),
  );
  const desks = [desk, new Desk(openStore(storage).database, desk.id)];
  storage.hold();
  for (const [i, { key }] of gamesIn(desk).entries()) desks[i % 2].setWinner(key, "second");
  storage.deliver();
  for (const one of [...desks, new Desk(openStore(storage).database, desk.id)])
    assert.deepEqual(results(one), Array(40).fill("second"));
});

test("two results for one table are both kept for the organiser to choose from", () => {
  const { desk, storage, database } = begin();
  const other = new Desk(openStore(storage).database, desk.id);
  const [{ key }] = gamesIn(desk);
  storage.hold();
  desk.setWinner(key, "first");
  other.setWinner(key, "second");
  storage.deliver();
  const [{ values }] = tournamentTable(database).collisions(desk.id);
  assert.deepEqual(
    [values.map(({ result }) => result).sort(), results(desk)],
    [["first", "second"], results(other)],
  );
});

test("a round that is paired on one desk while another clears a result before it is not lost", () => {
  const { desk, storage } = begin({ system: "knockout" });
  for (const { key } of gamesIn(desk)) desk.setWinner(key, "first");
  const [other, [{ key }]] = [new Desk(openStore(storage).database, desk.id), gamesIn(desk)];
  storage.hold();
  desk.pairRound();
  desk.setWinner(gamesIn(desk)[0].key, "second");
  other.setWinner(key, null);
  storage.deliver();
  other.setTitle("Spring cup");
  other.setWinner(key, "first");
  assert.deepEqual(results(desk), ["first", "first", "second"]);
});

test("a result fills itself in once, never over the organiser's, and never after a swap", () => {
  const { desk } = begin({}, ["A", "B", "C", "D", "E", "F"]);
  const [one, two, three] = gamesIn(desk);
  desk.fillResult(one.key, "second");
  assert.equal(results(desk)[0], "second");
  desk.setWinner(one.key, null);
  desk.setWinner(two.key, "first");
  desk.change((tournament) => tournament.swap(three.players.first, three.players.second));
  for (const { key } of [one, two, three]) desk.fillResult(key, "second");
  assert.deepEqual(results(desk), [null, "first", null]);
});

test("the second game of a best of three is started by the other player", () => {
  const { desk } = begin({ system: "knockout", bestOf: 3 }, ["Ana", "Rui"]);
  for (let game = 0; game < 3; game++) desk.fillResult(gamesIn(desk).at(-1).key, "first");
  const { first, second } = desk.state.rounds[0][0];
  assert.deepEqual(
    gamesIn(desk).map(({ winner }) => winner),
    [first, second, first],
  );
  assert.equal(desk.projection.screen, "podium");
});

test("with storage full the desk goes on, its file is whole, and it is stored once there is room", async () => {
  const { desk, storage, database } = begin();
  storage.isFull = true;
  desk.setWinner(gamesIn(desk)[0].key, "second");
  await settled();
  assert.equal(database.status.value, "failed");
  assert.equal(Tournament.parse(toFile(desk.state)).rounds()[0][0].result, "second");
  storage.isFull = false;
  database.flush();
  assert.equal(results(new Desk(openStore(storage).database, desk.id))[0], "second");
});

test("a tournament travels whole as a file and in a backup, and twice is as once", async () => {
  const { desk, store } = begin();
  desk.noteGame(gamesIn(desk)[0].key, { record: "faisca: b2 b3" });
  const [byFile, byBackup] = [openStore().database, openStore()];
  const file = `\ufeff${toFile(desk.state)}`;
  assert.equal(classify(file, "classic", "file").kind, "tournament");
  assert.equal(classify(await exportBackup(store), "classic", "file").kind, "backup");
  const id = importFile(byFile, file);
  assert.equal(importFile(byFile, file), id);
  assert.equal(toFile(new Desk(byFile, id).state), toFile(desk.state));
  assert.deepEqual(
    [await carry({ store }, byBackup), await carry({ store }, byBackup)].map(({ changed }) => changed.length),
    [1, 0],
  );
  assert.deepEqual(new Desk(byBackup.database, desk.id).state, desk.state);
  for (const damaged of [
    file.slice(0, -9),
    file.replace('"v":1', '"v":2'),
    file.replace('"faisca"', '"chess"'),
  ])
    assert.equal(importFile(byFile, damaged), null);
});

test("namesakes are told apart by their school, or else by their number", () => {
  const { desk } = begin({}, [
    { name: "Ana", group: "North" },
    { name: "Ana", group: "South" },
    "Rui",
    "Rui",
    "Eva",
  ]);
  assert.deepEqual(desk.state.names, ["Ana (North)", "Ana (South)", "Rui (3)", "Rui (4)", "Eva"]);
});

test("a Portuguese spreadsheet gets a decimal comma, and no formula", () => {
  const { desk } = begin({}, ["=1+1", "=2+2", "=3+3"]);
  desk.setWinner(gamesIn(desk)[0].key, "first");
  assert.match(
    toCsv(standingsAsRows(desk.state, DESK_MESSAGES("pt")), "pt"),
    /^\ufeffLugar;Nome;.*\r\n1;"'=\d\+\d";1;0,5;1;0\r\n/,
  );
});

test("after any sequence of the desk's actions, a reload shows the same tournament", () => {
  for (let seed = 1; seed <= 30; seed++) {
    const below = seeded(seed);
    const pick = (items) => items[below(items.length)];
    const { desk, storage } = begin(
      { system: pick(["swiss", "round-robin", "knockout"]), bestOf: pick([1, 3]) },
      ["A", "B", "C", "D", "E"],
    );
    const [key, player] = [
      () => pick(gamesIn(desk, below(desk.state.rounds.length)))?.key ?? "",
      () => below(desk.state.players.length),
    ];
    const actions = [
      ...Array(6).fill(() => desk.setWinner(key(), pick(["first", "second", "first", null]))),
      ...Array(3).fill(() => desk.pairRound()),
      () => desk.fillResult(key(), "first"),
      () => desk.unpairRound(),
      () => desk.add([{ name: "Late" }]),
      () => desk.change((tournament) => tournament.swap(player(), player())),
      () => desk.change((tournament) => tournament.fillBye(player())),
      () => desk.change((tournament) => tournament.setPresent(player(), below(2) === 0)),
    ];
    for (let step = 0; step < 60; step++) {
      const { text } = desk.state;
      try {
        pick(actions)();
      } catch (error) {
        assert.match(error.code, /^(bad-option|round-open|finished)$/);
        assert.equal(desk.state.text, text);
      }
    }
    assert.deepEqual(new Desk(openStore(storage).database, desk.id).state, desk.state);
  }
});

test("after the first round of a round robin, a swap changes only who starts", () => {
  const { desk } = begin({ system: "round-robin" });
  for (const { key } of gamesIn(desk)) desk.setWinner(key, "first");
  desk.pairRound();
  const [{ first, second }, other] = gamesIn(desk).map(({ players }) => players);
  assert.throws(() => desk.change((tournament) => tournament.swap(first, other.first)), {
    code: "bad-option",
  });
  desk.change((tournament) => tournament.swap(first, second));
  assert.deepEqual(gamesIn(desk)[0].players, { first: second, second: first });
});
