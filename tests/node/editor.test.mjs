// Writing a study: moves, notes, drawings, sets, and undoing them.

import assert from "node:assert/strict";
import { it } from "vitest";
import { editDelete, editPromote } from "../../www/engine/editing.ts";
import { wholeStudy } from "../../www/engine/positions.ts";
import { paramsOfPlace, parsePlace } from "../../www/links/study-place.ts";
import { seeded } from "../seeded.mjs";
import { TestEditor } from "./support/editor.mjs";

it("a move off the line is a variation, which can be promoted and deleted", () => {
  const board = new TestEditor().tap("b2", "b3", "d3", "d1").seek(1).tap("a3", "a1");
  assert.equal(board.outline, "b3 d3 (a3 a1) d1");
  assert.match(board.status, /^Variation/);
  board.run((_, editor) => editor.edit(editPromote(editor.tree)));
  assert.equal(board.outline, "b3 a3 (d3 d1) a1");
  board.seek(2).run((_, editor) => editor.edit(editDelete(editor.tree)));
  assert.equal(board.outline, "b3 d3 d1");
  assert.equal(board.seek(0).undo().record, "classic: b2 b3 a3", "undo shows where the change was made");
  assert.equal(board.undo().outline, "b3 d3 (a3 a1) d1");
});

it("following a move that is already there changes nothing", () => {
  const board = new TestEditor("B2  b3 d3").seek(1).tap("d3");
  assert.deepEqual([board.record, board.editor.text], ["classic: b2 b3 d3", "B2  b3 d3"]);
  assert.equal(board.editor.history.canUndo, false);
});

it("typing is undone by sentences, pauses and fields", () => {
  const board = new TestEditor("b2 b3").type("comment", "Good. Very");
  board.time += 5000;
  board.type("comment", " good").type("First", "Inês Sá");
  const seen = [];
  for (; board.editor.history.canUndo; board.undo())
    seen.push([board.editor.valueOf("comment").trim(), board.editor.valueOf("First")]);
  assert.deepEqual(seen, [
    ["Good. Very good", "Inês Sá"],
    ["Good. Very good", ""],
    ["Good. Very", ""],
    ["Good.", ""],
  ]);
  assert.equal(board.editor.text, "b2 b3");
});

it("a word typed into the middle of a comment is one step", () => {
  const board = new TestEditor("b2 b3").run((_, editor) => editor.type("comment", "A move. "));
  board.time += 5000;
  for (const text of ["A b move. ", "A ba move. ", "A bad move. "])
    board.run((_, editor) => editor.type("comment", text));
  assert.equal(board.undo().editor.valueOf("comment").trim(), "A move.");
});

it("typing that changes nothing does not join the step before it", () => {
  const board = new TestEditor().tap("b2", "b3").type("Event", " Final").undo();
  assert.deepEqual([board.outline, board.studies[0].tags], ["b3", {}]);
});

it("any text stays text", () => {
  const text = 'a } b { \\ "c" (d) [%cal Ga1a2] [Event "x"]\n<b>é</b>';
  const board = new TestEditor("b2 b3").run((_, editor) => editor.type("comment", text));
  const [{ comment, arrows }] = board.type("Event", 'The "A\\B" ] cup').studies[0].next;
  assert.deepEqual([comment, arrows, board.studies[0].tags.Event], [text, [], 'The "A\\B" ] cup']);
});

it("a change that would pass the limit of a study is refused, and loses nothing", () => {
  const board = new TestEditor("b2 b3 {Mine}").run((_, editor) =>
    editor.type("comment", "x".repeat(2 ** 20)),
  );
  assert.match(board.status, /would be too long/);
  assert.deepEqual([board.editor.text, board.editor.valueOf("comment")], ["b2 b3 {Mine}", "Mine"]);
});

it("two taps draw, recolour and remove arrows and circles, and place no tile", () => {
  const board = new TestEditor("b2 b3").use("draw").tap("b3");
  assert.match(board.status, /From b3/);
  board.tap("d3", "a1", "a1").run((mode) => (mode.drawing.colour = "red"));
  const drawn = () => (({ arrows, circles }) => [...arrows, ...circles])(board.studies[0].next[0]);
  assert.deepEqual(drawn(), [
    { from: "b3", to: "d3", colour: "green" },
    { cell: "a1", colour: "green" },
  ]);
  board.tap("b3", "d3", "a1", "a1", "a1", "a1");
  assert.deepEqual(drawn(), [{ from: "b3", to: "d3", colour: "red" }]);
  assert.match(board.status, /Removed: Circle in red on a1/);
  assert.equal(board.outline, "b3");
});

it("a set keeps its studies apart, even those with no moves", () => {
  const board = new TestEditor().type("Event", "A");
  const titles = () => board.studies.map(({ tags }) => tags.Event ?? "");
  board.run((_, editor) => editor.addStudy()).run((_, editor) => editor.addStudy());
  board.type("Event", "C");
  assert.deepEqual(titles(), ["A", "", "C"]);
  board.run((_, editor) => editor.moveStudy(1)).run((_, editor) => editor.moveStudy(0));
  assert.deepEqual(titles(), ["C", "A", ""]);
  board.run((_, editor) => editor.removeStudy());
  assert.deepEqual(titles(), ["A", ""]);
  assert.equal(board.undo().editor.valueOf("Event"), "C");
});

it("the address leads back to the same place, and a wrong one to a near place", () => {
  const text = "classic: a1 a2\n\nclassic: b2 b3 d3 (a3 a1 c1) d1";
  const recordAt = (params) =>
    new TestEditor(text).run((_, editor) => editor.goTo(parsePlace(params))).record;
  const board = new TestEditor(text)
    .run((_, editor) => editor.showStudy(1))
    .run((mode) => mode.select([0, 1, 0]));
  assert.equal(recordAt(paramsOfPlace(board.editor.place)), "classic: b2 b3 a3 a1");
  assert.equal(recordAt({ part: "9", line: "0-7", tile: "2" }), "classic: b2 b3 d3");
  assert.equal(recordAt({ part: "-1", line: "x", tile: "y" }), "classic: a1 a2");
});

it("any run of edits can be undone to the start and redone to the end", () => {
  const random = seeded(14);
  const pick = (items) => items[random(items.length)];
  const board = new TestEditor();
  const cell = () => pick(board.position.grid.flat());
  const actions = [
    () => board.use("moves").tap(cell(), cell(), cell(), cell()),
    () => board.use("draw").tap(cell(), cell()),
    () => board.use("setup", pick(["fill", "start"])).tap(cell()),
    () => board.seek(random(4)).type(pick(["comment", "Date"]), "a. b"),
    () => board.run((_, editor) => pick([editor.addStudy, editor.removeStudy]).call(editor)),
    () => board.run((_, editor) => editor.edit(pick([editPromote, editDelete])(editor.tree))),
    () => board.run(({ setupEditor }) => setupEditor.setRules(pick(["classic", "faisca", "3x4-each-2-2-1"]))),
    () =>
      board.run(({ setupEditor }) =>
        setupEditor.setTiles(pick(["first", "second"]), 1 + random(3), random(5)),
      ),
    () => board.run((_, editor) => editor.moveStudy(random(3))),
    () => (random(3) ? board.undo() : board.redo()),
  ];
  const first = board.editor.text;
  for (let i = 0; i < 400; i++) {
    pick(actions)();
    assert.deepEqual(board.studies, board.editor.studies.map(wholeStudy));
  }
  const last = board.editor.text;
  let steps = 0;
  for (; board.editor.history.canUndo; steps++) board.undo();
  assert.ok(steps > 40);
  assert.equal(board.editor.text, first);
  for (; steps > 0; steps--) board.redo();
  assert.equal(board.editor.text, last);
});
