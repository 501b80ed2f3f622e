// Studies as plain values: reading, writing, moving about a tree, and editing it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { it } from "vitest";
import * as api from "../../pkg/sinapsis.js";

api.initSync({ module: readFileSync(new URL("../../pkg/sinapsis_bg.wasm", import.meta.url)) });

function frozen(value) {
  if (value && typeof value === "object")
    for (const part of Object.values(Object.freeze(value))) frozen(part);
  return value;
}

const TEXT =
  '[Event "Final"]\nclassic: {Start.} b2 b3 d3! {Threat. [%cal Gd3d1] [%csl Ra1]} (a3? a1 (a4)) d1';
const TREE = frozen(api.treeOf(TEXT));
const NO_NOTES = { comment: "", arrows: [], circles: [] };
const place = (tree) => [tree.path, tree.position.record];
const moves = (tree) => api.editText([tree]).replace(/^\[.*\n| \{.*?\}/gm, "");

it("reads a study as plain values", () => {
  const move = { from: "b2", to: "b3", lines: 1, direction: "up" };
  const notes = {
    comment: "Go.",
    arrows: [{ from: "a1", to: "a2", colour: "blue" }],
    circles: [{ cell: "f5", colour: "yellow" }],
  };
  assert.deepEqual(api.readStudies('[Start "b2"] b2 b3!? {Go. [%csl Yf5] [%cal Ba1a2]}', "faisca"), [
    {
      tags: { Start: "b2" },
      rules: "faisca",
      ...NO_NOTES,
      next: [{ move, glyph: "!?", ...notes, next: [] }],
    },
  ]);
});

it("the examples in studies.md are written as they stand, and its mistakes give the codes beside them", () => {
  const page = readFileSync(new URL("../../docs/studies.md", import.meta.url), "utf8");
  const [[, study], [, record]] = page.matchAll(/```text\n(.*?)\n```/gs);
  assert.equal(api.writeStudies(api.readStudies(study)), study);
  assert.equal(String(api.Game.parse(record)), record);
  const mistakes = [...page.matchAll(/^\| `([a-z-]+)` +\| `(.+?)`/gm)];
  assert.equal(mistakes.length, 4);
  for (const [, code, text] of mistakes) assert.throws(() => api.readStudies(text), { code }, text);
});

it("keeps a tag of any name", () => {
  const [study] = api.readStudies('[__proto__ "a"] [constructor "b"] [toJSON "c"] classic:');
  assert.deepEqual(Object.keys(study.tags), ["__proto__", "constructor", "toJSON"]);
  study.tags[' a "b"]\n'] = " c\r\n\\";
  assert.deepEqual(api.readStudies(api.writeStudies([study])), [study]);
});

it("says why a study is refused, and where in UTF-16 code units", () => {
  const read = (text) => () => api.treesOf(text);
  assert.throws(read("b2 b3 {😀}\nd3 (c4)"), { span: [15, 17], line: 2, move: 2, before: "classic: b2 b3" });
  assert.throws(read("b2 b3 {oh"), { code: "incomplete", reason: "open-comment", move: null });
  assert.throws(read('[Filled "b3"] [Start "b3"]'), { code: "bad-setup", reason: "start-filled" });
  assert.throws(read("classic:\n".repeat(1001)), { code: "too-long", reason: "too-many-studies" });
  assert.throws(() => api.treeOf("b2 b3\nfaisca:"), { code: "ambiguous" });
});

it("writes only what is legal, and ends on a cycle or on moves shared many times over", () => {
  const write = (fields) => () => api.writeStudies([{ rules: "classic", ...fields }]);
  assert.equal(write({ next: [{ move: { from: "b2", to: "b3" } }] })(), "classic: b2 b3");
  const cycle = { move: { from: "b2", to: "b3" } };
  cycle.next = [cycle];
  assert.throws(write({ next: [cycle] }), { code: "wrong-cell", move: 2 });
  const many = Array(400_000).fill({ move: { to: "d3" } });
  assert.throws(write({ next: Array(400_000).fill({ ...cycle, next: many }) }), { code: "too-long" });
  assert.throws(write({ circles: [{ cell: "f5", colour: "red" }] }), { code: "off-board" });
  assert.throws(write({ tags: { Tiles: "1-1-1 2-2-2" } }), { code: "bad-setup", reason: "two-hands" });
  assert.throws(write({ tags: { "": "a" } }), { code: "incomplete" });
});

it("gives the notes where a tree stands, and shares its study from step to step", () => {
  const tiles = [0, 1, 2].map((tile) => api.treeSeek(TREE, tile));
  assert.deepEqual(tiles[0].notes, { ...NO_NOTES, comment: "Start.", glyph: "" });
  assert.deepEqual([tiles[2].notes.glyph, tiles[2].notes.circles], ["!", [{ cell: "a1", colour: "red" }]]);
  assert.equal(tiles[1].study, TREE.study);
  const side = api.treeSelect(TREE, [0, 1]);
  assert.deepEqual([...place(side), side.branchTile], [[0, 1, 0], "classic: b2 b3 a3", 1]);
});

it("starts a puzzle at its set-up, before its first good move, or at its end", () => {
  const text = `${TEXT}\nclassic: b2 b3!? d3 (a3!)\n[Filled "a1"] b2 b3 d3!`;
  assert.deepEqual(
    api.treesOf(text).map((tree) => tree.puzzleTile),
    [1, 2, 0],
  );
});

it("plays into a tree, which changes only if the move is new", () => {
  const branch = api.treeSeek(api.treeSelect(TREE, [0, 1, 1]), 1);
  const known = api.treePlay(branch, "a3");
  assert.deepEqual([...place(known), known.text], [[0, 1, 1], "classic: b2 b3 a3", TREE.text]);
  const added = api.treePlay(branch, { to: "b4" });
  assert.deepEqual(place(added), [[0, 2], "classic: b2 b3 b4"]);
  assert.equal(moves(added), "classic: b2 b3 d3! (a3? a1 (a4)) (b4) d1");
  assert.equal(added.text, api.treeOf(api.editText([added])).text);
  assert.notEqual(added.text, TREE.text);
  assert.deepEqual(api.treePlay(api.treeSeek(TREE, 0), "b4-b3").path, [1]);
  assert.throws(() => api.treePlay(branch, "c4"), { code: "not-in-line", move: 2 });
});

it("finds only the games that a tree holds", () => {
  assert.equal(api.treeFind(TREE, "b2 b3 a3").notes.glyph, "?");
  for (const record of ["b2 b3 b4", "b2 b3 d3 d1 c1", '[Filled "a2"] b2 b3', "faisca: b2 b3"])
    assert.equal(api.treeFind(TREE, record), null);
});

it("edits the notes and tags that are given, and no others", () => {
  const second = api.treeSeek(TREE, 2);
  const edited = api.editNotes(second, { glyph: "", arrows: [] });
  assert.deepEqual(edited.notes, { ...second.notes, glyph: "", arrows: [] });
  assert.deepEqual(place(edited), place(second));
  assert.equal(api.editNotes(second, {}).text, second.text);
  const composed = api.treeOf('[Event "A"] [Start "b2"]');
  assert.deepEqual(api.editTags(composed, { First: "Inês", Start: "a1" }).study.tags, {
    First: "Inês",
    Start: "b2",
  });
  assert.throws(() => api.editNotes(second, { comment: "}".repeat(600_000) }), { code: "too-long" });
});

it("stands on a promoted move, and before a deleted one", () => {
  const side = api.treeSeek(api.treeSelect(TREE, [0, 1, 1]), 2);
  const [promoted, deleted] = [api.editPromote(side), api.editDelete(side)];
  assert.equal(moves(promoted), "classic: b2 b3 a3? (d3! d1) a1 (a4)");
  assert.deepEqual(place(promoted), [[0, 0, 1], "classic: b2 b3 a3"]);
  assert.equal(moves(deleted), "classic: b2 b3 d3! d1");
  assert.deepEqual(place(deleted), [[0, 0, 0], "classic: b2 b3"]);
  assert.equal(api.editDelete(api.treeSeek(TREE, 0)).text, TREE.text);
});

it("changes the set-up, or says why it cannot", () => {
  const pile = (counts) => ({ first: counts, second: counts });
  const parts = { rules: "classic", filled: ["d3", "a1"], start: "b2", tiles: pile([2, 1, 1]) };
  const composed = api.editSetup(TREE, parts);
  assert.deepEqual(composed.study.tags, { Event: "Final", Filled: "a1 d3", Start: "b2", Tiles: "2-1-1" });
  assert.equal(moves(composed), "classic: b2 b3 a3?");
  const { filled, at, moves: played } = composed.position;
  assert.deepEqual([filled, at, played, composed.notes.comment], [["a1", "d3"], "b2", [], "Start."]);
  const cleared = api.editSetup(composed, { rules: "faisca", filled: [], start: null, tiles: null });
  assert.deepEqual(cleared.study.tags, { Event: "Final" });
  for (const [change, reason] of [
    [{ start: "a1" }, "start-filled"],
    [{ filled: ["f5"] }, "off-board"],
    [{ tiles: { first: [1, 1, 1], second: [2, 2, 2] } }, "two-hands"],
    [{ tiles: pile([16, 1, 1]) }, "too-many-tiles"],
    [{ start: "many" }, "unreadable"],
    [{ start: "b1 b2" }, "set-twice"],
  ])
    assert.throws(() => api.editSetup(TREE, { ...parts, ...change }), { code: "bad-setup", reason });
});

it("keeps each tree whole while others are edited, and after an edit that is refused", () => {
  const other = api.treeOf("faisca: f3 c3 {Other.}");
  const edited = api.editNotes(TREE, { comment: "New." });
  assert.throws(() => api.editNotes(edited, { comment: "}".repeat(600_000) }), { code: "too-long" });
  const comments = [TREE, edited, other, TREE].map((tree) => api.treeSeek(tree, 3).notes.comment);
  assert.deepEqual(comments, ["", "New.", "Other.", ""]);
  assert.deepEqual([TREE.study.moveCount, TREE.study.longestComment], [6, "Threat."]);
});

it("refuses a set that could not be opened again", () => {
  const [blank] = api.studyTexts("classic:");
  assert.equal(api.studyTexts(api.editText(Array(1000).fill(blank))).length, 1000);
  assert.throws(() => api.editText(Array(1001).fill(blank)), { reason: "too-many-studies" });
  const long = api.editNotes(TREE, { comment: "é".repeat(300_000) });
  assert.throws(() => api.editText([long, long]), { code: "too-long" });
});

it("lists moves in the order of reading, and of a large study only those around the current one", () => {
  const listed = (tree) =>
    api.listMoves(tree).map(({ path, move, glyph }) => `${path.join("")}${move.to}${glyph}`);
  assert.deepEqual(listed(TREE), ["0b3", "00d3!", "01a3?", "010a1", "011a4", "000d1"]);
  const wide = api.treeOf(`classic: b2 b3 d3${" (a3)".repeat(15_000)} d1`);
  const edges = (path) => {
    const moves = api.listMoves(api.treeSelect(wide, path));
    assert.ok(moves.length <= 200 && moves.some((one) => String(one.path) === String(path) && !one.isEdge));
    return moves.filter(({ isEdge }) => isEdge).map((one) => one.path[1]);
  };
  assert.deepEqual([[0], [0, 173], [0, 0, 0]].map(edges), [[173], [124, 323], [14974]]);
});
