// A game by link, between two browsers.

import assert from "node:assert/strict";
import { test } from "vitest";
import * as gameState from "../../www/play/game-state.ts";
import { cellsOf, NO_TILE } from "../games.mjs";
import { Tab } from "./support/browser.mjs";

const isUnsent = ({ board }) => gameState.isUnsent(board.game);

/** Ana has placed the first tile of a game by link, and has not sent it. */
function begin(hash = "#side=first") {
  const ana = new Tab().visit(hash);
  ana.board.choose({ opponent: "link" }).tap("d2", "d1");
  return [ana, new Tab()];
}

test("each has a seat, and can neither place nor take back the other's tile", () => {
  const [ana, rui] = begin();
  assert.match(ana.board.tap("c1").status, /Now send your move/);
  rui.visit(ana.send());
  assert.match(
    ana.board.press("analysis").status,
    /You are Player 1\. Your rival’s move will come as a link/,
  );
  assert.match(rui.board.status, /^Your turn You are Player 2\. Your rival played d2–d1/);
  for (const { board } of [ana, rui]) {
    board.session.act("undo");
    assert.equal(board.record, "classic: d2 d1");
  }
  assert.throws(() => ana.board.session.top.play("c1"), { code: "not-your-turn" });
});

test("a move can be taken back, and stays unsent through a reload and in a new tab, until it is sent", () => {
  const [ana, rui] = begin();
  rui.visit(ana.send()).board.tap("b1").press("undo").tap("c1");
  assert.deepEqual([isUnsent(rui.reload()), isUnsent(new Tab(rui.storage))], [true, true]);
  const other = new Tab(rui.storage);
  rui.send();
  assert.deepEqual([isUnsent(rui.reload()), isUnsent(other.sync())], [false, false]);
  assert.ok(!other.board.actions.includes("undo"));
});

test("any old link, one's own too, shows the game as it stands, and each keeps the game once", () => {
  const tabs = begin("#side=first&hide=hints targets");
  const links = [tabs[0].send()];
  for (const [turn, cell] of cellsOf(NO_TILE).slice(2).entries()) {
    const tab = tabs[(turn + 1) % 2];
    const { record } = tab.visit(links.at(-1)).board.tap(cell);
    for (const link of links) assert.deepEqual([tab.visit(link).board.record, isUnsent(tab)], [record, true]);
    links.push(tab.send());
  }
  const [ana, rui] = tabs;
  assert.match(rui.visit(links.at(-1)).board.status, /^Your rival wins/);
  assert.deepEqual(
    [ana.records, rui.records, rui.board.game.hide],
    [[NO_TILE], [NO_TILE], ["targets", "hints"]],
  );
  assert.match(rui.notices.at(-1).text, /old one/);
});

test("a winner who presses Play again can still send the last move", () => {
  const [ana, rui] = begin();
  for (const [turn, cell] of cellsOf(NO_TILE).slice(2).entries())
    (turn % 2 ? ana.visit(rui.send()) : rui.visit(ana.send())).board.tap(cell);
  ana.board.press("playAgain");
  ana.reload().board.press("previousGame");
  assert.ok(isUnsent(ana));
  assert.equal(rui.visit(ana.send()).board.record, NO_TILE);
  assert.deepEqual([isUnsent(ana.reload()), ana.records], [false, [NO_TILE]]);
});

test("two friends who open alike have two games", () => {
  const [[ana, rui], [eva]] = [begin(), begin()];
  rui.visit(ana.send()).board.tap("c1");
  assert.equal(rui.visit(eva.send()).board.record, "classic: d2 d1");
  assert.deepEqual(rui.records, ["classic: d2 d1", "classic: d2 d1 c1"]);
});

test("whoever plays second sends an invitation with the empty board", () => {
  const ana = new Tab().visit("#rules=faisca&side=second");
  assert.match(ana.board.choose({ opponent: "link" }).status, /Send the link to your rival/);
  const rui = new Tab().visit(ana.send());
  rui.board.tap("f3", "c3");
  assert.match(ana.reload().visit(rui.send()).board.status, /^Your turn You are Player 2/);
  assert.deepEqual(ana.records, ["faisca: f3 c3"]);
});

test("a link whose moves differ from the copy here is kept beside it, with a word", () => {
  const [ana, rui] = begin();
  const link = ana.send();
  rui.visit(link).visit(link.replace("d1", "d3"));
  assert.deepEqual(rui.records, ["classic: d2 d1", "classic: d2 d3"]);
  assert.match(rui.notices[0].text, /other moves/);
});

test("a plain link is for two people at one screen, who may open it again from its start", () => {
  const tab = new Tab().visit("#game=b2 b3");
  assert.equal(tab.board.tap("d3", "d1").press("undo").tap("d4", "c4").record, "classic: b2 b3 d3 d4 c4");
  assert.deepEqual([isUnsent(tab), tab.visit("#game=b2 b3").board.record], [false, "classic: b2 b3"]);
});

test("answering a plain link seats both players, and it then opens as it stands or afresh", () => {
  const ana = new Tab().visit("#opponent=human");
  ana.board.tap("b2", "b3");
  const plain = ana.send();
  const rui = new Tab().visit(plain);
  rui.board.tap("d3");
  assert.deepEqual([rui.visit(plain).board.record, isUnsent(rui)], ["classic: b2 b3 d3", true]);
  ana.visit(rui.send()).board.tap("d1");
  assert.deepEqual(
    [ana.board.game.localSide, rui.visit(ana.send()).board.game.localSide],
    ["first", "second"],
  );
  assert.deepEqual(
    [ana.records, rui.visit(plain).records],
    [["classic: b2 b3 d3 d1"], ["classic: b2 b3 d3 d1"]],
  );
  assert.equal(rui.with(() => rui.notices.at(-1).action.run()).board.record, "classic: b2 b3");
});

test("a game by link can be played on by two people at one screen", () => {
  const [ana, rui] = begin();
  assert.equal(
    rui.visit(ana.send()).board.choose({ opponent: "human" }).tap("c1", "a1").record,
    "classic: d2 d1 c1 a1",
  );
});

test("choosing a level starts another game, and leaves the friend their seat", () => {
  const [ana, rui] = begin();
  rui.visit(ana.send()).board.tap("c1");
  assert.ok(ana.board.choose({ opponent: 1 }).settle().actions.includes("previousGame"));
  assert.match(ana.visit(rui.send()).board.status, /^Your turn You are Player 1/);
  assert.deepEqual([ana.records, ana.notices], [["classic: d2 d1 c1"], []]);
});

test("the first answer to a plain link, opened in a new tab, is followed by the tab that shared it", () => {
  for (const notice of ["sync", "reload"]) {
    const first = new Tab().visit("#opponent=human");
    first.board.tap("d2", "d1");
    first.send();
    new Tab(first.storage).visit("#game=d2 d1 c1&match=abc");
    assert.deepEqual(
      [first[notice]().board.record, first.records],
      ["classic: d2 d1 c1", ["classic: d2 d1 c1"]],
    );
  }
});

test("on a shared computer, an answer is offered to the player who is waiting for it", () => {
  const [shared, friend] = begin();
  friend.visit(shared.send()).board.tap("c1");
  shared.with((current, { players }) => current.switchPlayer(players.add("Rui"))).visit(friend.send());
  assert.deepEqual(
    [shared.records, shared.notices[0].text],
    [[], "That link answers a game of the guest’s."],
  );
  shared.with(() => shared.notices[0].action.run());
  assert.deepEqual([shared.store.player, shared.records], ["", ["classic: d2 d1 c1"]]);
});

test("whoever opens their own link on a second device is offered the right seat with the answer", () => {
  const [ana, rui] = begin();
  const tablet = new Tab().visit(ana.send());
  rui.visit(ana.send()).board.tap("c1");
  assert.match(tablet.visit(rui.send()).notices[0].text, /move of your side/);
  assert.match(
    tablet.with(() => tablet.notices[0].action.run()).reload().board.status,
    /^Your turn You are Player 1/,
  );
});

test("a link in which the rival has placed your tile changes nothing, until you say that you placed it", () => {
  for (const [added, accepted] of [
    [" c1 a1 a3", /^Your turn/],
    [" c1 a1", /^Rival’s turn/],
  ]) {
    const [ana] = begin();
    const forged = ana.send().replace("d1", `d1${encodeURIComponent(added)}`);
    assert.deepEqual([ana.visit(forged).board.record, ana.records], ["classic: d2 d1", ["classic: d2 d1"]]);
    assert.match(ana.notices[0].text, /a move of yours that you did not make here/);
    assert.match(ana.with(() => ana.notices[0].action.run()).board.status, accepted);
    assert.deepEqual(ana.records, [`classic: d2 d1${added}`]);
  }
});

test("your own turn is not played for you in silence, with the game's id or without it", () => {
  for (const hasId of [true, false]) {
    const [ana, rui] = begin();
    const link = ana.send();
    rui.visit(link).visit(hasId ? link.replace("d1", "d1%20c1%20a1") : "#game=d2 d1 c1");
    assert.match(rui.notices[0].text, hasId ? /a move of yours/ : /a move of your side/);
  }
});

test("By link is remembered before the first move, after a reload and in a new tab", () => {
  for (const hash of ["#side=first", "#side=second", "#opponent=human"]) {
    const ana = new Tab().visit(hash);
    ana.board.choose({ opponent: "link" });
    for (const tab of [new Tab(ana.storage), ana.reload()])
      assert.equal(gameState.opponentOfGame(tab.board.game), "link", hash);
  }
});

test("the aids that a friend hides last for their games, and never become your own settings", () => {
  const opened = () => {
    const [ana, rui] = begin("#side=first&hide=hints undo");
    rui.visit(ana.send()).board.tap("c1");
    return rui;
  };
  const hidden = (tab) => [tab.board.game.hide, tab.store.preferences.hide ?? []];
  const [again, alone, together] = [opened(), opened(), opened()];
  again.board.press("newGame");
  assert.deepEqual(hidden(again), [["undo", "hints"], []]);
  alone.board.choose({ opponent: 3 });
  assert.deepEqual([hidden(alone), hidden(alone.reload())], Array(2).fill([[], []]));
  alone.board.press("previousGame");
  assert.deepEqual([hidden(alone), alone.records], [[["undo", "hints"], []], ["classic: d2 d1 c1"]]);
  together.board.choose({ opponent: "human" });
  assert.deepEqual(hidden(together), [["undo", "hints"], []]);
  together.board.press("newGame");
  assert.deepEqual(hidden(together), [[], []]);
});

test("your own hidden aids outlast a friend's game that has them all", () => {
  const [ana] = begin();
  const rui = new Tab().visit("#hide=hints").visit(ana.send());
  assert.deepEqual(rui.board.game.hide, []);
  rui.board.choose({ opponent: 3 });
  assert.deepEqual([rui.board.game.hide, rui.store.preferences.hide], [["hints"], ["hints"]]);
});
