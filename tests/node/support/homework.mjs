// A child at work on a set, with no browser.
import { solve, TestBoard } from "./board.mjs";
import { www } from "./front-end.mjs";

export const setOf = (...keys) => ({ id: "week1", title: "Week 1", items: keys.map((key) => ({ key })) });

/** Opens the set as its page does, from what the store holds. */
export function openSet(store, set) {
  const mode = new www.Homework(set, www.workOf(store).get(set.id));
  const board = new TestBoard();
  board.controller.open(mode, www.DEFAULT_OPTIONS);
  const keys = set.items.map(({ key }) => key);
  board.controller.subscribe(www.recordSet(store, mode, set.id, { hash: "#", title: set.title, keys }));
  return board.settle();
}

export const bestCell = (board) => solve({ kind: "advice", record: board.record }).move.to;

export function playBest(board) {
  while (!board.position.end) board.tap(bestCell(board)).settle();
  return board;
}
