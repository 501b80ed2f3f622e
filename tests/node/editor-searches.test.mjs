// The editor's tools that search: the verdict on a set-up, finding a problem, and Annotate.
import assert from "node:assert/strict";
import { it } from "vitest";
import { Engine, Job } from "../../pkg/sinapsis.js";
import { NO_TILE, WIN_IN_THREE } from "../games.mjs";
import { TestEditor } from "./support/editor.mjs";

const REQUEST = { rules: "classic", plies: 3, theme: null, seed: 1 };
const find = (board, changes) =>
  board.use("setup", "find").run(({ finder }) => finder.start({ ...REQUEST, ...changes }));
const movesOf = ({ next }) => next.flatMap((move) => [move, ...movesOf(move)]);

/** The position of WIN_IN_THREE, composed by hand. */
function composed() {
  const board = new TestEditor().use("setup", "fill").tap("a1", "b1", "b2", "b3", "a3", "a2");
  board.use("setup", "start").tap("a4");
  const { tiles } = new TestEditor(WIN_IN_THREE).position;
  for (const [i, count] of tiles.first.entries())
    board.run(({ setupEditor }) => setupEditor.setTiles("first", i + 1, count));
  return board;
}

it("a set-up is told who wins, how soon, and whether one move alone does", () => {
  const board = composed();
  assert.match(board.status, /^Checking/);
  assert.equal(board.settle().status, "Player 1 wins in 3 tiles Only one first move wins: a4–b4.");
  assert.match(board.use("setup", "fill").tap("b4", "c4", "d4").status, /Player 2 wins.*cannot play on a4/);
});

it("an open board says at once what is known, and its check can be stopped", () => {
  const board = new TestEditor("6x6-each-15-15-15:").use("setup");
  const [job, engine] = [new Job({ kind: "appraise", record: board.record }), new Engine()];
  while (job.answer().noWinWithin < 5) job.step(engine, 1);
  const [task] = board.mode.tasks();
  task.start({
    search: (_, onResult) => onResult(job.answer(), false),
    apply: (change) => board.run(change),
  });
  assert.match(
    board.status,
    /^Checking.* There is no win in [579] tiles or fewer\. First moves left to check: 288\.$/,
  );
  board.run(({ setupEditor }) => setupEditor.stop());
  assert.match(board.status, /^The winner is not known There is no win in [579] tiles or fewer\.$/);
  assert.equal(board.waiting, 0);
  assert.equal(board.run(({ setupEditor }) => setupEditor.checkAgain()).waiting, 1);
});

it("a bad set-up is refused in words", () => {
  const board = composed();
  const { text } = board.editor;
  assert.match(board.tap("a1").status, /That cell is filled in/);
  assert.equal(board.editor.text, text);
});

it("moves that a set-up leaves out are counted, and come back when they fit again", () => {
  const board = new TestEditor("{Intro} b2 b3 d3 {Sharp} d1").use("setup", "fill").tap("d3").settle();
  assert.match(board.status, /2 moves no longer fit/);
  assert.deepEqual([board.outline, board.studies[0].comment], ["b3", "Intro"]);
  assert.equal(board.tap("d3").studies[0].next[0].next[0].comment, "Sharp");
});

it("a smaller board keeps the cells that it has", () => {
  const board = new TestEditor('[Filled "a1 f5"] [Start "e1"] [Tiles "1-1-1 2-2-2"] faisca:').use("setup");
  board.run(({ setupEditor }) => setupEditor.setTiles("second", 3, 0));
  assert.equal(board.studies[0].tags.Tiles, "1-1-1 2-2-0");
  const { filled, at, tiles } = board.run(({ setupEditor }) => setupEditor.setRules("classic")).position;
  assert.deepEqual([filled, at, tiles.first], [["a1"], null, [6, 5, 4]]);
});

it("a found problem replaces a blank study or the last one found, and never the author's work", () => {
  const board = find(new TestEditor().type("Event", "Mine")).settle();
  assert.match(board.status, /^Player 1 wins in 3 tiles/);
  const { text } = board.editor;
  assert.notEqual(find(board, { seed: 2 }).settle().editor.text, text);
  assert.deepEqual(
    board.studies.map(({ tags }) => tags.Event),
    ["Mine"],
  );
  assert.match(find(board.type("comment", "Nice")).settle().status, /added to the set/);
  assert.deepEqual(
    board.studies.map(({ comment }) => comment),
    ["Nice", ""],
  );
});

it("the search for a problem ends when it is stopped or left, and says when there is none", () => {
  const board = find(new TestEditor());
  assert.equal(board.use("moves").waiting, 0);
  find(board).session.active = false;
  assert.equal(board.waiting, 0);
  const single = new TestEditor("3x3-shared-1-0-0:");
  assert.match(find(single, { rules: single.position.rules, plies: 1 }).settle().status, /No such problem/);
});

it("a problem that cannot exist is refused at once, with the reason", () => {
  assert.match(find(new TestEditor(), { theme: "two-hands" }).status, /each player has their own tiles/);
  assert.match(find(new TestEditor(), { rules: "3x3-shared-1-1-0" }).status, /too short/);
});

it("Annotate marks and explains each mistake, keeps the author's notes, and is one undo step", () => {
  const text = `${WIN_IN_THREE} c4?! {Too quick.}`;
  const board = new TestEditor(text).annotate().settle();
  assert.match(board.outline, / c4\?! \(b4! \w\d \w\d\)$/);
  const comments = movesOf(board.studies[0]).map(({ comment }) => comment);
  assert.ok(comments.some((comment) => /^Too quick\.\na4–c4 throws the win away\. \S/.test(comment)));
  assert.ok(comments.some((comment) => /^a4–b4 wins\. \S/.test(comment)));
  assert.equal(board.undo().editor.text, text);
});

it("Annotate adds nothing twice, after an edit or in another language", () => {
  const board = new TestEditor(NO_TILE).annotate("es").settle();
  assert.match(board.editor.valueOf("comment"), /deja escapar la victoria/);
  const { text } = board.run((_, editor) => editor.type("comment", "In my own words.")).editor;
  assert.equal(board.annotate("fr").settle().editor.text, text);
  assert.match(board.status, /has its notes already/);
});

it("Annotate explains a problem's solution", () => {
  const board = composed().use("moves").tap("b4").annotate().settle();
  assert.match(board.studies[0].next[0].comment, /^a4–b4 wins\. \S/);
});

it("Annotate takes in what is typed meanwhile, and stops if the game changes", () => {
  const board = new TestEditor(NO_TILE).annotate().use("comment").seek(0).type("comment", "Intro").settle();
  assert.deepEqual([board.studies[0].comment, board.position.moves.length], ["Intro", 0]);
  assert.match(board.outline, /\?/);
  assert.equal(new TestEditor(WIN_IN_THREE).annotate().tap("c4").waiting, 0);
});
