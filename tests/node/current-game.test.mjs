// The game on the first screen: what is saved of it, and what a reload or a second tab finds.

import assert from "node:assert/strict";
import { test } from "vitest";
import * as gameState from "../../www/play/game-state.ts";
import { cellsOf, NO_TILE, withoutLast } from "../games.mjs";
import { Tab } from "./support/browser.mjs";
import { settled } from "./support/storage.mjs";

const { opponentOfGame } = gameState;
const twoPeople = (...cells) => {
  const tab = new Tab().visit("#opponent=human&side=first");
  tab.board.tap(...cells);
  return tab;
};
const deleteEntry = (tab, { id }) =>
  tab.with((current, store) => {
    store.games.delete(id);
    current.sync(true);
  });
const boardOf = ({ board: { game } }) => [
  game.position.record,
  game.localSide,
  opponentOfGame(game),
  game.hide,
];

test("a level chosen after the end is the next game's, after a reload and in a new tab", () => {
  const tab = new Tab().visit("#opponent=2&side=first");
  tab.board.playOn().choose({ opponent: 5 });
  for (const { board } of [new Tab(tab.storage), tab.reload()]) {
    assert.deepEqual([opponentOfGame(board.game), board.controller.settings.opponent], [2, 5]);
    assert.equal(opponentOfGame(board.press("playAgain").game), 5);
  }
  assert.deepEqual(
    tab.entries.map(({ playedBy }) => playedBy),
    [2],
  );
});

test("a new game after an older one was resumed is the same board after a reload", () => {
  const tab = new Tab().visit("#rules=faisca&opponent=human&hide=hints");
  tab.board.tap("f3", "c3");
  tab.visit("#rules=classic&opponent=4&side=lot").with((current) => current.resume(tab.entries.at(-1)));
  tab.board.press("newGame");
  const before = boardOf(tab);
  assert.deepEqual([before[0], before[2], before[3]], ["faisca:", "human", []]);
  for (let reloads = 0; reloads < 8; reloads++) assert.deepEqual(boardOf(tab.reload()), before);
  assert.equal(new Tab(tab.storage).board.record, "faisca:");
});

test("the way back from New game lasts through a reload, and carries on the same entry", () => {
  const tab = twoPeople("b2", "b3");
  tab.board.press("newGame");
  tab.reload().board.press("previousGame").tap("d3");
  assert.deepEqual(tab.records, ["classic: b2 b3 d3"]);
  tab.board.press("newGame");
  assert.ok(!deleteEntry(tab, tab.entries[0]).board.actions.includes("previousGame"));
});

test("an ending is kept once, outlives an undo, and is kept again if it was deleted meanwhile", () => {
  const tab = twoPeople(...cellsOf(NO_TILE));
  tab.board.press("undo");
  assert.deepEqual(tab.records, [withoutLast(NO_TILE), NO_TILE]);
  tab.reload().board.tap("b2");
  assert.deepEqual(tab.records, [NO_TILE]);
  tab.board.press("undo");
  const finished = tab.entries.find(({ result }) => result);
  deleteEntry(tab, finished).board.tap("b2");
  assert.deepEqual([tab.records, tab.reload().board.record, tab.removals], [[NO_TILE], NO_TILE, []]);
});

test("nothing is written unless the game changes", () => {
  const tab = twoPeople("b2", "b3");
  // The first hint is a change, since the game is then an aided one.
  tab.board.press("hint");
  const { writes } = tab.storage;
  tab.board.press("hint", "analysis").settle().tap("a1");
  assert.equal(tab.reload().storage.writes, writes);
});

test("a game that only the computer has opened is resumed, and gives way to any other", () => {
  for (const [hash, kept] of [
    [`#game=${NO_TILE}`, [NO_TILE]],
    ["#rules=faisca&side=first", []],
  ]) {
    const tab = new Tab().visit("#side=second");
    const { record } = tab.board.settle();
    assert.deepEqual([new Tab(tab.storage).board.record, tab.records], [record, [record]]);
    assert.deepEqual(tab.visit(hash).records, kept);
  }
});

test("two tabs that carry on one game keep both, and each resumes its own", () => {
  const one = twoPeople("b2", "b3");
  const two = new Tab(one.storage);
  one.board.tap("d3");
  two.sync().board.tap("b4");
  one.sync().board.tap("d1");
  assert.deepEqual(one.records, ["classic: b2 b3 b4", "classic: b2 b3 d3 d1"]);
  assert.deepEqual(
    [one.reload().board.record, two.reload().board.record],
    ["classic: b2 b3 d3 d1", "classic: b2 b3 b4"],
  );
});

for (const notice of ["sync", "reload"]) {
  for (const [undos, left] of [
    [2, ["classic: b2 b3"]],
    [3, []],
  ]) {
    test(`a tab keeps its game, by a ${notice}, when another takes ${undos} moves back`, () => {
      const one = twoPeople("b2", "b3", "d3", "d1");
      new Tab(one.storage).board.press(...Array(undos).fill("undo"));
      assert.deepEqual(one[notice]().records, [...left, "classic: b2 b3 d3 d1"]);
      assert.deepEqual([one.board.record, one.removals], ["classic: b2 b3 d3 d1", []]);
    });
  }
}

const NOTICES = {
  "hears of it": (tab) => tab.sync(),
  reloads: (tab) => tab.reload(),
  "plays on": (tab) => tab.board.tap("d3"),
};

for (const [how, notice] of Object.entries(NOTICES)) {
  test(`a game deleted in one tab stays deleted when another ${how}, and that one says so`, () => {
    const one = twoPeople("b2", "b3");
    const two = new Tab(one.storage);
    deleteEntry(two, two.entries[0]);
    notice(one);
    assert.deepEqual(
      [one.records, one.board.record, one.removals, two.removals],
      [[], "classic:", ["game"], []],
    );
    assert.deepEqual([one.reload().records, one.removals], [[], []]);
  });

  test(`a player removed in one tab gets nothing more when another ${how}, and that one says so`, () => {
    const one = new Tab().with((current, store) => current.switchPlayer(store.players.add("Rui")));
    const { player } = one.visit("#opponent=human").store;
    one.board.tap("b2", "b3");
    new Tab(one.storage).with((current, store) => {
      current.switchPlayer("");
      store.players.remove(player);
    });
    notice(one);
    assert.deepEqual([one.store.player, one.removals, one.records], ["", ["player"], []]);
    assert.deepEqual(
      one.storage.read().filter(({ owner, value }) => owner === player && value !== null),
      [],
    );
  });
}

test("a game finished while storage was full is saved once there is room, whatever came between", async () => {
  const meanwhile = [
    () => {},
    (tab) => tab.reload(),
    (tab) => tab.board.press("playAgain") && tab.reload().reload(),
    (tab) =>
      tab
        .with((current, { players }) => {
          const id = players.add("Ana");
          players.moveGuestTo(id);
          current.switchPlayer(id);
        })
        .reload(),
  ];
  for (const act of meanwhile) {
    const tab = twoPeople("d2", "d1");
    tab.storage.isFull = true;
    tab.board.tap(...cellsOf(NO_TILE).slice(2));
    act(tab);
    await settled();
    assert.deepEqual([tab.errors, tab.removals], [["unsaved"], []]);
    tab.storage.isFull = false;
    tab.database.flush();
    assert.deepEqual(new Tab(tab.storage).records, [NO_TILE]);
  }
});

test("a tab in which nobody plays follows another's undo, and makes no second game of it", () => {
  for (const notice of ["sync", "reload"]) {
    const playing = twoPeople("b2", "b3", "d3");
    const idle = new Tab(playing.storage);
    playing.board.press("undo");
    assert.deepEqual([idle[notice]().board.record, idle.records], ["classic: b2 b3", ["classic: b2 b3"]]);
    playing.board.press("undo");
    assert.deepEqual(idle[notice]().records, []);
  }
});

test("a game that arrives finished is kept once, and is no result of the player's", () => {
  const tab = new Tab().visit(`#game=${NO_TILE}&opponent=6`).visit(`#game=${NO_TILE}&opponent=6`);
  assert.deepEqual(
    tab.entries.map(({ playedBy }) => playedBy),
    ["mixed"],
  );
});

test("a guest keeps their games and progress under a new name, which can change", () => {
  const tab = twoPeople("b2", "b3");
  tab.store.progress.solve("c-700", "classic");
  tab.with((current, { players }) => {
    const id = players.add("Ana");
    players.moveGuestTo(id);
    current.switchPlayer(id);
    players.rename(id, "Ana Sofia");
  });
  const { store, board } = tab.reload();
  assert.deepEqual(
    [
      store.players.nameOf(store.player),
      board.record,
      store.progress.isSolved("c-700"),
      store.players.hasProgress(""),
    ],
    ["Ana Sofia", "classic: b2 b3", true, false],
  );
});
