// A live game's board and its place in the history, with no browser and no server.

import assert from "node:assert/strict";
import { test } from "vitest";
import { LiveMode } from "../../www/site/features/live/live-mode.ts";
import { exportBackup, importBackup } from "../../www/site/model/backup/backup-file.ts";
import { shortName } from "../../www/site/model/people/names.ts";
import { Seats } from "../../www/site/model/server/seats.ts";
import { NO_CELL, withoutLast } from "../games.mjs";
import { Tab } from "./support/browser.mjs";
import { openStore } from "./support/storage.mjs";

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
  seats.follow({ ...ended, rematch: { code: "MNPQRT", by: "first", accepted: true } });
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

test("a long name is shortened for the board", () => {
  const names = ["João Pedro", "Maria Margarida Alves", "Maria Margarida (2)", "Wolfeschlegelsteinhausen"];
  assert.deepEqual(names.map(shortName), ["João Pedro", "Maria A.", "Maria 2.", "Wolfeschleg…"]);
});
