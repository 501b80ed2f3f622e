// A live game's board, its place in the history, and a live round at the desk, with no browser and no server.

import assert from "node:assert/strict";
import { test } from "vitest";
import { loadTournaments } from "../../www/engine/tournaments.ts";
import { LiveMode } from "../../www/site/features/live/live-mode.ts";
import { fillResults, giveCodes } from "../../www/site/features/tournaments/live-round/codes.ts";
import { exportBackup, importBackup } from "../../www/site/model/backup/backup-file.ts";
import { shortName } from "../../www/site/model/people/names.ts";
import { Seats } from "../../www/site/model/server/seats.ts";
import { Desk } from "../../www/site/model/tournaments/desk.ts";
import { NO_CELL, withoutLast } from "../games.mjs";
import { Tab } from "./support/browser.mjs";
import { openStore } from "./support/storage.mjs";

await loadTournaments();

const gameOf = (record, fields = {}) => ({
  code: "CDFHJK",
  version: 1,
  record,
  players: { first: { name: "Ana", online: true }, second: { name: "Rui", online: true } },
  open: [],
  clock: null,
  end: null,
  rematch: null,
  ...fields,
});
const stateOf = (game, pending = null) => ({ game, pending, isConnected: true });

test("a tile shows at once, outlasts an older game from the server, and goes if it is refused", () => {
  const [game, sent] = [gameOf("classic: b2 b3"), []];
  const mode = new LiveMode(stateOf(game), "second", (move) => sent.push(move));
  mode.tap("d3");
  mode.tap("d1");
  assert.deepEqual([mode.position.record, sent], ["classic: b2 b3 d3", [{ tile: 2, from: "b3", to: "d3" }]]);
  assert.equal(mode.follow(stateOf(game, sent[0])), false);
  assert.equal(mode.follow(stateOf(gameOf("classic: b2 b3 d3"))), false);
  assert.equal(mode.follow(stateOf(game)), true);
  assert.equal(mode.position.record, game.record);
});

test("only the server's result is a win, and only then is there a review", () => {
  const mode = new LiveMode(stateOf(gameOf(withoutLast(NO_CELL))), "first", () => {});
  mode.tap("a1");
  assert.deepEqual([mode.view().status.headline.key, mode.view().buttons], ["sending", []]);
  for (const kind of ["review", "why", "whyAny"]) assert.equal(mode.overlay({ kind, tile: 3 }), undefined);
  const end = { winner: "second", reason: "time" };
  mode.follow(stateOf(gameOf(withoutLast(NO_CELL), { end })));
  const { status, canPlay } = mode.view();
  assert.deepEqual(
    [status.headline, status.detail[0].key, canPlay],
    [{ type: "wins", who: "second" }, "time:first", false],
  );
  assert.equal(mode.overlay({ kind: "review", tile: 3 }).tile, 3);
});

test("a game enters the history once, and no link or backup carries it or its token on", async () => {
  const tab = new Tab();
  const seats = new Seats(tab.store);
  const ended = gameOf("classic: b2 b3 d3", { end: { winner: "first", reason: "resigned" } });
  seats.take("CDFHJK", { seat: "second", token: "secret" });
  seats.follow({ ...ended, rematch: { code: "MNPQRT", by: "first" } });
  assert.deepEqual([seats.unfinished(), seats.get("MNPQRT").side], [["MNPQRT"], "first"]);

  const live = () => tab.entries.filter((entry) => entry.live);
  const [entry] = live();
  assert.deepEqual([entry.result, entry.localSide], [ended.end, "second"]);
  for (const rest of ["", "%20d1", `%20d1&match=${entry.id}`])
    tab.visit(`#game=classic%3A%20b2%20b3%20d3${rest}`);
  assert.deepEqual(live(), [entry]);
  assert.equal(tab.board.game.result, null);

  const [backup, elsewhere] = [await exportBackup(tab.store), openStore()];
  assert.doesNotMatch(backup, /secret/);
  await importBackup(elsewhere.store, backup);
  assert.deepEqual(elsewhere.store.games.get(entry.id), entry);
  tab.store.games.delete(entry.id);
  seats.follow(ended);
  assert.deepEqual(live(), []);
});

test("a live best of three gets a code for each game as it comes up, from whichever window is first", async () => {
  const { database, storage } = openStore();
  const members = [{ name: "Ana" }, { name: "Rui" }];
  const desk = Desk.begin(database, { title: "", rules: "faisca", system: "knockout", bestOf: 3, members });
  const projector = new Desk(openStore(storage).database, desk.id);
  const made = [];
  const server = { organise: async (_rules, minutes, { first }) => `${made.push([minutes, first])}` };
  const give = (to) => giveCodes(to, server, new AbortController().signal);
  const codes = () => Object.values(desk.state.games).map(({ code }) => code);
  const won = (code, winner) => fillResults(desk, { [code]: { end: { winner } } });

  desk.playLive(0, 5);
  await Promise.all([give(desk), give(projector)]);
  assert.deepEqual(codes(), ["1"]);
  won("2", "first");
  desk.restartLive(Object.keys(desk.state.games)[0]);
  await give(desk);
  won("1", "first");
  assert.deepEqual([codes(), desk.state.rounds[0][0].schedule.length], [["3"], 1]);

  won("3", "first");
  await give(desk);
  assert.deepEqual(codes(), ["3", "4"]);
  assert.deepEqual(made.slice(2).sort(), [
    [5, "Ana"],
    [5, "Rui"],
  ]);
  won("4", "second");
  assert.equal(desk.state.isFinished, true);
  desk.unpairRound();
  assert.deepEqual([desk.state.live, codes()], [undefined, []]);
});

test("a long name is shortened for the board", () => {
  const names = ["João Pedro", "Maria Margarida Alves", "Maria Margarida (2)", "Wolfeschlegelsteinhausen"];
  assert.deepEqual(names.map(shortName), ["João Pedro", "Maria A.", "Maria 2.", "Wolfeschleg…"]);
});
