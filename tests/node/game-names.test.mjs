// Who played the games of the history, and games that start from a composed position.

import assert from "node:assert/strict";
import { test } from "vitest";
import { readPosition } from "../../www/engine/positions.ts";
import { DEFAULT_OPTIONS } from "../../www/play/options.ts";
import * as participants from "../../www/site/model/games/participants.ts";
import { NO_TILE } from "../games.mjs";
import { Tab } from "./support/browser.mjs";
import { carry, storedOf } from "./support/storage.mjs";

const sideNames = ({ entries, store }) =>
  Object.values(participants.sideNames(entries[0], store, (level) => `level ${level}`));

function tabOf(name) {
  return new Tab().with((current, { players }) => current.switchPlayer(players.add(name)));
}

function open(tab, text, { tags, ...options } = {}) {
  const position = readPosition(text);
  const arrival = { position, options: { ...DEFAULT_OPTIONS, opponent: "human", ...options }, tags };
  return tab.with((current) => current.receive({ ...arrival, isLink: false }));
}

test("a game against the computer has its level and the player's name, as that is today", () => {
  const tab = tabOf("Ana").visit("#opponent=2&side=first");
  tab.board.tap("b2", "b3").settle();
  assert.deepEqual(sideNames(tab), ["Ana", "level 2"]);
  tab.store.players.rename(tab.store.player, "Anita");
  assert.deepEqual(sideNames(tab), ["Anita", "level 2"]);
});

test("a study's tags name a game, give way to typed names, and go when the game does", () => {
  const tab = open(tabOf("Ana"), NO_TILE, { tags: { First: " Inês\n", Second: "?" } });
  assert.deepEqual(sideNames(tab), ["Inês", ""]);
  const [{ id }] = tab.entries;
  tab.store.games.setNames(id, { first: "Rui", own: "second" });
  assert.deepEqual(sideNames(open(tab, NO_TILE, { tags: { First: "Inês" } })), ["Rui", "Ana"]);
  tab.store.games.delete(id);
  assert.deepEqual(storedOf(tab.storage, "names"), []);
});

test("names stay with a game when the answer to its link gives it another id", () => {
  const [ana, rui] = [tabOf("Ana").visit("#opponent=human"), new Tab()];
  ana.board.tap("b2", "b3");
  ana.store.games.setNames(ana.board.game.id, { second: "Rui" });
  rui.visit(ana.send()).board.tap("d3");
  ana.visit(rui.send());
  assert.deepEqual([ana.records, ana.entries[0].id], [["classic: b2 b3 d3"], rui.board.game.id]);
  assert.deepEqual(sideNames(ana), ["Ana", "Rui"]);
});

test("an import fills in the names that are missing, and changes none", async () => {
  const [here, there] = [new Tab(), open(new Tab(), NO_TILE, { tags: { First: "Inês" } })];
  await carry(there, here);
  const [{ id }] = here.entries;
  here.store.games.setNames(id, { first: "Ana" });
  there.store.games.setNames(id, { second: "Rui" });
  await carry(there, here);
  assert.deepEqual(sideNames(here), ["Ana", "Rui"]);
});

test("a composed game is stored, resumed and backed up, and is marked for the results to leave out", async () => {
  for (const setup of ['[Filled "a1 b2"]\n[Start "b3"]\n[Tiles "2-2-2"]', '[Tiles "2-2-2"]']) {
    const tab = open(new Tab(), `${setup}\nclassic:`, { opponent: 1, side: "first" });
    tab.board.playOn(({ position }) => position.moves.length >= 2);
    const { record } = tab.board;
    const elsewhere = new Tab();
    await carry(tab, elsewhere);
    assert.deepEqual([tab.reload().board.record, new Tab(tab.storage).board.record], [record, record]);
    tab.board.playOn();
    await carry(tab, elsewhere);
    assert.deepEqual(
      elsewhere.entries.map(({ record, composed, playedBy }) => [record, composed, playedBy]),
      [[tab.board.record, true, 1]],
    );
    assert.match(tab.board.record, /Tiles/);
  }
  assert.equal(open(new Tab(), NO_TILE).entries[0].composed, undefined);
});
