// Which game a board holds, as its attributes, its settings and its record change.

import assert from "node:assert/strict";
import { test } from "vitest";
import { readAttributes } from "../../www/element/attributes.ts";
import { describeError } from "../../www/messages/errors.ts";
import { MESSAGES } from "../../www/messages/index.ts";
import { NO_TILE } from "../games.mjs";
import { TestBoard } from "./support/board.mjs";

test("hide, opponent, theme and a default that is written out keep the game, and a seed starts again", () => {
  const board = new TestBoard({ opponent: "human" }).tap("b2", "b3", "d3");
  board.set({ theme: "dark", hide: "undo, hints targets", opponent: "4", rules: "classic", side: "LOT" });
  board.set({ mode: "play", puzzle: "c-1" });
  assert.deepEqual(
    [board.record, board.actions, board.view.scene.targets],
    ["classic: b2 b3 d3", ["newGame"], []],
  );
  assert.equal(board.set({ seed: "5" }).record, "classic:");
});

test("settings are written to the attributes and announced, and the same settings change nothing", () => {
  const board = new TestBoard({ opponent: "human", side: "first" }).tap("b2", "b3", "d3");
  assert.equal(board.choose({}).choose({ opponent: 5 }).set({}).record, "classic: b2 b3 d3");
  board.choose({ rules: "faisca", side: "second" }).settle();
  const { game } = board;
  assert.deepEqual([game.position.rules, game.localSide, board.session.sheet], ["faisca", "second", null]);
  assert.deepEqual(board.attributes, { opponent: "5", rules: "faisca", side: "second" });
  assert.deepEqual(
    board.heard("change").map(({ name, value }) => `${name}=${value}`),
    ["opponent=5", "rules=faisca", "side=second"],
  );
  assert.equal(board.set({}).game, game);
});

test("a friend does not inherit the tile with which the computer has opened", () => {
  const board = new TestBoard({ side: "second" }).settle();
  assert.equal(board.position.moves.length, 1);
  assert.equal(board.choose({ opponent: "human" }).record, "classic:");
});

test("a custom board is remembered while a preset is played", () => {
  const board = new TestBoard({}).choose({ rules: "3x4-each-2-2-1" }).choose({ rules: "classic" });
  assert.equal(board.controller.host.customRules, "3x4-each-2-2-1");
});

test("writing each position back changes nothing", () => {
  const board = new TestBoard({ side: "lot", seed: "1" });
  const [{ base }, { localSide }] = [board.session, board.game];
  board.playOn(() => void board.controller.load(board.record.toUpperCase()));
  assert.deepEqual([board.session.base === base, board.game.localSide], [true, localSide]);
});

test("each change of position is announced once, after the events of its move", () => {
  const board = new TestBoard({ opponent: "human" })
    .tap("b2", "b3")
    .press("hint")
    .settle()
    .press("undo", "newGame");
  board.controller.load(NO_TILE);
  board.press("review", "previous", "back");
  assert.deepEqual(
    board.events.map(({ type, detail }) => `${type} ${detail.record.split(" ").length - 1}`),
    ["move 2", "record 2", "record 0", "record 12", "record 11", "record 12"],
  );
});

test("a replay opens on `tile`, which moves it without starting it again", () => {
  const board = new TestBoard({ mode: "replay", moves: NO_TILE, tile: "2" });
  const { base } = board.session;
  assert.equal(board.record, "classic: d2 d1 c1");
  for (const [tile, record] of [
    ["0", "classic:"],
    ["99", NO_TILE],
    ["1", "classic: d2 d1"],
    [null, NO_TILE],
  ])
    assert.equal(board.set({ tile }).record, record);
  assert.equal(board.session.base, base);
});

for (const [name, value, cause] of [
  ["mode", "<b>", "play, puzzle, replay, analysis, diagram"],
  ["opponent", "7", "1–6, human"],
  ["opponent", "6.01", "1–6, human"],
  ["opponent", "0.9", "1–6, human"],
  ["opponent", "link", "1–6, human"],
  ["side", "constructor", "first, second, lot"],
  ["hide", "undo everything", "“everything”"],
  ["theme", "pink", "“pink”"],
  ["seed", "4294967296", "4294967295"],
  ["tile", "-1", "0, 1, 2"],
  ["sound", "loud", "on, off"],
]) {
  test(`${name}="${value}" is refused with its cause`, () => {
    const { errors } = readAttributes((wanted) => (wanted === name ? value : null));
    const [message, ...others] = errors.map((error) => describeError(error, MESSAGES("en")));
    assert.ok(message.startsWith(`Attribute ${name}`) && message.includes(cause), message);
    assert.deepEqual([errors[0].code, others], ["bad-option", []]);
  });
}
