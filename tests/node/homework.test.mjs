// A child's side of a set: its link, the work that is kept, and the hand-in.

import assert from "node:assert/strict";
import { test } from "vitest";
import { authorsPuzzle } from "../../www/element/open-mode.ts";
import { puzzlesOf } from "../../www/engine/collection.ts";
import { readPosition, treesOf } from "../../www/engine/positions.ts";
import { Homework } from "../../www/site/features/homework/homework-mode.ts";
import { openHandIn, packHandIn } from "../../www/site/model/homework/hand-in-link.ts";
import { takeIn } from "../../www/site/model/homework/hand-ins.ts";
import { marksOf } from "../../www/site/model/homework/marks.ts";
import * as setLink from "../../www/site/model/homework/set-link.ts";
import { distinctItems, packSet, unpackSet } from "../../www/site/model/homework/set-link.ts";
import { workTable } from "../../www/site/model/homework/work.ts";
import { WIN_IN_THREE } from "../games.mjs";
import { seeded } from "../seeded.mjs";
import { bestCell, createSet, openSet, playBest } from "./support/homework.mjs";
import { openStore } from "./support/storage.mjs";

const SET = createSet("c-1", "c-2", "c-3");
const CLEAN = { solved: true, mistakes: 0, hints: 0, watched: false, wrong: "" };
const answersIn = (store) => workTable(store).get(SET.id).answers;
const reloaded = ({ storage }) => openStore(storage).store;

function playWrong(board) {
  const { from, to } = board.position.reach.find(
    (move) => move.obstacle === null && move.to !== bestCell(board),
  );
  board.tap(to).settle();
  return `${from} ${to}`;
}

test("a set's link holds its id, its title, and puzzles of the collection and of the coach", async () => {
  const own = { key: "", study: `[Event "Mine"]\n${WIN_IN_THREE}` };
  const set = await unpackSet(await packSet({ ...SET, title: "Mês <1>", items: [...SET.items, own] }));
  assert.deepEqual([set.id, set.title, set.items.slice(0, 3)], [SET.id, "Mês <1>", SET.items]);
  assert.equal(set.items[3].study, own.study);
  assert.equal(set.items[3].key, readPosition(WIN_IN_THREE).key);
});

test("a coach's own problems keep their positions and notes from the studies to the child's board", async () => {
  const text = `[Event "One"] ${WIN_IN_THREE}\n\n[Event "Two"] classic: d2 d1 c1 a1 a3 c3 d3 d4 c4 a4 a2! {Yes.}`;
  const puzzles = treesOf(text).map(authorsPuzzle);
  const linked = await unpackSet(await packSet(setLink.createSet(setLink.itemsOf(puzzles))));
  const described = ({ start, info }) => [start.record, info.tree.text];
  assert.deepEqual(new Homework(linked, null).puzzles.map(described), puzzles.map(described));
});

test("a set holds 100 puzzles, each once, and refuses one more", async () => {
  const ids = (count) => createSet(...Array.from({ length: count }, (_, i) => `c-${i + 1}`));
  assert.equal(distinctItems([...ids(100).items, ...ids(3).items]).length, 100);
  assert.ok((await packSet(ids(100))).length < 600);
  await assert.rejects(unpackSet(await packSet(ids(101))), { code: "set-too-long" });
});

test("the first wrong move, the mistakes, the hints and a watched solution outlast a reload", () => {
  const opened = openStore();
  const wrong = playWrong(openSet(opened.store, SET));
  let board = openSet(reloaded(opened), SET);
  assert.equal(board.session.base.index, 0);
  playBest(board).press("nextPuzzle").playHint();
  board = openSet(reloaded(opened), SET);
  board.controller.update(() => board.session.base.open(2));
  board.settle();
  playWrong(board);
  board.press("solution").settle();
  const { "c-1": first, "c-2": second, "c-3": third } = answersIn(reloaded(opened));
  assert.deepEqual(first, { ...CLEAN, mistakes: 1, wrong });
  assert.ok(second.hints > 0);
  assert.equal(third.watched, true);
});

test("a long puzzle goes on from its last good move", () => {
  const opened = openStore();
  const set = createSet(puzzlesOf("classic", 4)[0].id);
  const board = openSet(opened.store, set);
  const { record } = board.tap(bestCell(board)).settle();
  assert.notEqual(record, board.session.base.start.record);
  assert.equal(openSet(reloaded(opened), set).record, record);
});

test("two tabs on one set lose neither's answers, and a solved puzzle stays as it was solved", () => {
  const opened = openStore();
  const [one, other] = [openSet(opened.store, SET), openSet(opened.store, SET)];
  playBest(one);
  playWrong(other);
  other.controller.update(() => other.session.base.open(1));
  playBest(other.settle());
  assert.deepEqual(answersIn(opened.store), { "c-1": CLEAN, "c-2": CLEAN });
});

test("work is kept when the coach adds a puzzle and changes the order", () => {
  const opened = openStore();
  playBest(openSet(opened.store, SET));
  const board = openSet(reloaded(opened), createSet("c-9", "c-1"));
  playBest(board);
  assert.deepEqual(board.session.base.score, { solved: 2, total: 2, mistakes: 0, hints: 0 });
});

test("any hand-in reads back from its link, and that of 20 puzzles fits a QR code with room to spare", async () => {
  for (let seed = 1; seed <= 30; seed++) {
    const below = seeded(seed);
    const keys = Array.from({ length: 20 }, (_, i) => `f-${i * 7 + below(7) + 1}`);
    const answer = () => ({
      solved: below(2) === 0,
      watched: below(4) === 0,
      mistakes: below(4),
      hints: below(3),
      wrong: ["", "b2", "c4 c1 a1"][below(3)],
    });
    const answers = Object.fromEntries(keys.filter(() => below(5)).map((key) => [key, answer()]));
    const handIn = {
      set: { id: "a1", title: "Semana 3", keys },
      child: "x9",
      source: "phone",
      name: "Inês 李",
      time: 5000,
      answers,
    };
    const packed = await packHandIn(handIn);
    assert.deepEqual((await openHandIn(openStore().store, packed)).handIn, handIn);
    assert.ok(packed.length < 400, packed.length);
  }
});

test("whatever a child does in two tabs, no answer is lowered, and the coach's table shows the last", async () => {
  for (let seed = 1; seed <= 12; seed++) {
    const below = seeded(seed);
    const pick = (items) => items[below(items.length)];
    const [opened, coach] = [openStore(), openStore().store];
    const set = createSet("c-1", puzzlesOf("classic", 3)[seed].id, puzzlesOf("faisca", 2)[seed].id);
    const keys = set.items.map(({ key }) => key);
    const tabs = [0, 1].map(() => openSet(reloaded(opened), set));
    const actions = [
      (board) => board.tap(pick(board.position.grid.flat())),
      (board) => board.position.end || board.tap(bestCell(board)),
      (board) => board.position.end || board.tap(pick(board.position.reach).to),
      ...Array(2).fill((board) => board.actions.length > 0 && board.press(pick(board.actions))),
      ...Array(2).fill((board) => board.settle()),
      (board) => below(3) || board.controller.update(() => board.session.base.open(below(keys.length))),
      (board) => below(3) || tabs.splice(tabs.indexOf(board), 1, openSet(reloaded(opened), set)),
    ];
    let before = {};
    for (let step = 1; step <= 150; step++) {
      pick(actions)(pick(tabs));
      const answers = answersIn(opened.store);
      for (const [key, old] of Object.entries(before)) {
        if (old.solved) assert.deepEqual(answers[key], old);
        for (const field of ["mistakes", "hints", "watched"]) assert.ok(answers[key][field] >= old[field]);
      }
      before = answers;
      if (step % 50 > 0) continue;
      const link = await packHandIn({
        set: { ...set, keys },
        child: "a",
        source: "phone",
        name: "Ana",
        time: step * 1000,
        answers,
      });
      await takeIn(coach.database, [(await openHandIn(coach, link)).handIn]);
    }
    assert.notDeepEqual(before, {});
    assert.deepEqual(
      marksOf(coach, set.id).rows.map(({ answers }) => answers),
      [before],
    );
  }
});
