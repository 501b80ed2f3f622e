// What chess programs write into studies, and the cell that may be a remark.
import assert from "node:assert/strict";
import { test } from "vitest";
import { Game, readStudies, writeStudies } from "../../pkg/sinapsis.js";
import { editNotes, editText } from "../../www/engine/editing.ts";
import { loneCellReadings, treeOf, treeSelect, wholeStudy } from "../../www/engine/positions.ts";
import { passagesOf } from "../../www/site/features/print/passages.ts";

test.each([
  ['[Event "A"] {Hi} *\n[Event "B"] b2 b3 1-0', '[Event "A"]\nclassic: {Hi}\n\n[Event "B"]\nclassic: b2 b3'],
  ['[Event "A"]\n0-1\n\n[Event "B"]\n*', '[Event "A"]\nclassic:\n\n[Event "B"]\nclassic:'],
  ["b2 b3 *\n{Next}\n1. c2-c3 *", "classic: b2 b3\n\nclassic: {Next} c2 c3"],
  ["Ana 1-0 Rui\nb2 b3", "classic: b2 b3"],
  ["b2 b3 $1 d3$4 (a3 $5) d1 $14 {Why}", "classic: b2 b3! d3?? (a3!?) d1 {$14 Why}"],
  ["b2 b3 += d3! ∓ (a3 +-) d1 =", "classic: b2 b3 {+=} d3! {∓} (a3 {+-}) d1 {=}"],
  ["% one {\nb2 b3\n% c4 c1\nd3", "classic: b2 b3 d3"],
  ["faisca: 1. f3-c3?! 2. c3-c1 ??", "faisca: f3 c3?! c1??"],
  ["b2 b3 d3 ({Better is} a3 {at once.} a1)", "classic: b2 b3 d3 ({Better is} a3 {at once.} a1)"],
])("%j is read and written", (text, written) => {
  assert.equal(writeStudies(readStudies(text)), written);
  assert.equal(writeStudies(readStudies(written)), written);
});

test("a mark may stand apart in a record", () =>
  assert.equal(String(Game.parse("b2 b3 ? d3 !!")), "classic: b2 b3 d3"));

test("words before a variation's first move stay there on paper and as they are edited", () => {
  const tree = treeOf("b2 b3 d3 ({Better is} a3)");
  const { before, notes } = passagesOf(wholeStudy(tree).next).at(-1);
  assert.deepEqual([before, notes.comment], ["Better is", ""]);
  assert.equal(
    editText([editNotes(treeSelect(tree, [0, 1]), { comment: "Or else" })]),
    "classic: b2 b3 d3 ({Or else} a3)",
  );
});

test("a lone cell under an unknown heading is refused where it may be a remark, and has two readings", () => {
  const table = (cell) => `N;Move;Idea\n1;b2-b3;\n2;b3-d3;${cell}`;
  assert.throws(() => treeOf(table("d1")), { code: "ambiguous", text: "d1", line: 3 });
  assert.deepEqual(loneCellReadings(table("d1")), ["d1", "classic: b2 b3 d3 d1", "classic: b2 b3 d3"]);
  assert.throws(() => treeOf(table("a1")), { code: "not-in-line" });
  assert.deepEqual(loneCellReadings(table("a1")), ["a1", null, "classic: b2 b3 d3"]);
  for (const [text, record] of [
    ["N;Ana;Rui\n1;b2-b3;d3\n2;d1;c1", "classic: b2 b3 d3 d1 c1"],
    ["N;Ana;Rui\n1;b2-b3;d3\n2;a3;", "classic: b2 b3 d3 a3"],
    ["N;Move;Reply\n1;b2-b3;d3\n2;d1;", "classic: b2 b3 d3 d1"],
    ["b2 b3 d3", "classic: b2 b3 d3"],
  ])
    assert.deepEqual([treeOf(text).position.record, loneCellReadings(text)], [record, undefined]);
});
