// A child at work on a set, with no browser.
import { DEFAULT_OPTIONS } from "../../../www/play/options.ts";
import { Homework } from "../../../www/site/features/homework/homework-mode.ts";
import { recordSet } from "../../../www/site/features/homework/set-recorder.ts";
import { workTable } from "../../../www/site/model/homework/work.ts";
import { solve, TestBoard } from "./board.mjs";

export const createSet = (...keys) => ({ id: "week1", title: "Week 1", items: keys.map((key) => ({ key })) });

/** Opens the set as its page does, from what the store holds. */
export function openSet(store, set) {
  const mode = new Homework(set, workTable(store).get(set.id));
  const board = new TestBoard();
  board.controller.open(mode, DEFAULT_OPTIONS);
  const keys = set.items.map(({ key }) => key);
  board.controller.subscribe(recordSet(store, mode, set.id, { hash: "#", title: set.title, keys }));
  return board.settle();
}

export const bestCell = (board) => solve({ kind: "advice", record: board.record }).move.to;

export function playBest(board) {
  while (!board.position.end) board.tap(bestCell(board)).settle();
  return board;
}
