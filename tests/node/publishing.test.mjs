// How a study comes in as a text, and goes out to the builder, to paper and to a file.

import assert from "node:assert/strict";
import { test } from "vitest";
import { mendAttributes } from "../../www/element/markup-damage.ts";
import { readPosition, treesOf, wholeStudy } from "../../www/engine/positions.ts";
import { MAX_TEXT_BYTES } from "../../www/links/packed-text.ts";
import * as builder from "../../www/site/features/clubs/design.ts";
import { classify } from "../../www/site/features/open/classify.ts";
import { passagesOf } from "../../www/site/features/print/passages.ts";
import { readLink } from "../../www/site/model/links/game-links.ts";
import { findLink } from "../../www/site/model/links/pasted-links.ts";
import { toFragment } from "../../www/site/model/links/routes.ts";
import { standaloneText } from "../../www/site/model/studies/standalone-text.ts";
import * as studyFacts from "../../www/site/model/studies/study-facts.ts";
import { WIN_IN_THREE } from "../games.mjs";
import { TestBoard } from "./support/board.mjs";
import { Tab } from "./support/browser.mjs";

const LINK = "https://club.example/#game=a1%20a2";
const SET_UP = '[Filled "a1 b2 c4"] [Start "b3"] [Tiles "2-1-1"] classic:';
const studiesIn = (text) => treesOf(text).map(wholeStudy);
const kindOf = (text, source = "stray") => classify(text, "classic", source).kind;

test("a text with any note opens as a study, whole, and a plain record as a game", () => {
  for (const text of [
    '{"Well," she said.} b2 b3',
    '{"Plan": centre} b2 b3',
    "b2 b3 d3 (a3)",
    "b2 b3!",
    '[First "Inês"] b2 b3',
    `b2 b3 {See ${LINK}}`,
    "classic: b2 b3\nfaisca: f3 c3",
    `[Event "One"] ${SET_UP}\n[Event "Two"] ${SET_UP}`,
  ]) {
    const found = classify(text, "classic", "stray");
    assert.equal(found.kind, "study", text);
    assert.deepEqual(found.trees.map(wholeStudy), studiesIn(text), text);
  }
  for (const text of ["b2 b3", "Final (second game)\nb2 b3", '[Variant "faisca"]\nf3 c3', SET_UP])
    assert.deepEqual([kindOf(text), kindOf(text, "study")], ["record", "study"], text);
});

test("a study that names no rule set keeps the one that it was read by", async () => {
  const text = "Round 2\nb2 b3 {Quiet.}";
  const passedOn = (rules) => standaloneText(text, classify(text, rules, "form").trees);
  assert.equal(passedOn("classic"), text);
  assert.equal(passedOn("faisca"), "faisca: b2 b3 {Quiet.}");
});

test("a backup, a message and a wrong study are each told apart", () => {
  for (const text of ['{"format":"sinapsis-backup","v":1,"entries":{}}', '{ "format": "sinap', '{"a":1}'])
    assert.equal(kindOf(text, "file"), "backup", text);
  assert.equal(kindOf(`{Look} ${LINK}`), "link");
  assert.equal(kindOf("{a note to self}"), "nothing");
  const { error, isGame } = classify(`b2 b3 {See ${LINK}} c4`, "classic", "stray");
  assert.deepEqual([error.code, isGame], ["not-in-line", true]);
});

test("the limit of a link is the engine's", () => {
  const text = "b2 b3 {a}".padEnd(MAX_TEXT_BYTES);
  assert.equal(treesOf(text).length, 1);
  assert.throws(() => treesOf(`${text} `), { code: "too-long" });
});

test("a composed game's link outlives wrapping and closing marks", () => {
  for (const text of [SET_UP, `${SET_UP} b3 d3`]) {
    const { record } = readPosition(text);
    const link = `https://club.example/${toFragment({ game: record })}`;
    const opened = (message) => readLink(findLink(message).link).position.record;
    assert.equal(opened(`(${link}).`), record);
    for (let at = link.indexOf("=") + 1; at < link.length; at++)
      assert.equal(opened(`${link.slice(0, at)}\n> ${link.slice(at)}\nthanks`), record, `${at}`);
  }
});

test("a composed game is played by link", () => {
  const [ana, rui] = [new Tab(), new Tab()];
  ana.visit(toFragment({ game: SET_UP, match: "abcdefgh12345" })).board.tap("d3");
  rui.visit(ana.send()).board.tap("d2");
  ana.visit(rui.send());
  const { record } = readPosition(`${SET_UP} b3 d3 d2`);
  assert.deepEqual([ana.reload().records, rui.reload().records], [[record], [record]]);
});

function tagFor(moves, attributes) {
  const design = { attributes, colours: {}, moves };
  return builder.tagAttributes(design, builder.parseMoves(design));
}

test("the tag that plays a problem leaves out its solution", () => {
  const { moves } = tagFor(`[Event "Problem"] ${SET_UP} b3 d3! d2`, { mode: "play" });
  assert.equal(moves, readPosition(SET_UP).record);
});

test("notes that look like an editor's damage reach the element as they were", () => {
  const text = '[Event "<p>"] b2 b3 {one<br>two \\\\<div> x\u00a0y=1\n</p>}';
  const { moves } = tagFor(text, { mode: "replay" });
  const { values, errors } = mendAttributes([{ name: "moves", value: moves }]);
  assert.deepEqual([studiesIn(values.get("moves")), errors], [studiesIn(text), []]);
});

test("the builder gives a set all its studies, and any other board the chosen one", () => {
  const text = `[Event "One"] ${WIN_IN_THREE}\n[Event "Two"] faisca: f3 c3 c1`;
  const set = tagFor(text, { mode: "puzzle", puzzle: "C-12, c-13" });
  assert.deepEqual([studiesIn(set.moves), set.puzzle], [studiesIn(text), "c-12 c-13"]);
  const one = tagFor(text, { mode: "diagram", part: "2", tile: "1" });
  assert.deepEqual([studiesIn(one.moves), one.tile], [studiesIn(text).slice(1), "1"]);
  assert.equal(studiesIn(tagFor(WIN_IN_THREE, { mode: "puzzle", puzzle: "c-12" }).moves).length, 2);
});

test("a place in a variation reaches the builder as itself in a diagram, and as its branch in a replay", () => {
  const shown = (mode) => {
    const link = { mode, line: "0-1-1", tile: "3" };
    const { moves, attributes } = builder.withStudy(
      builder.EMPTY_DESIGN,
      "b2 b3 d3 (a3 a1 (a4 {Here.})) d1",
      link,
    );
    return new TestBoard(tagFor(moves, attributes)).record;
  };
  assert.deepEqual(["diagram", "replay"].map(shown), ["classic: b2 b3 a3 a4", "classic: b2 b3"]);
});

test("on paper each variation follows the move that it replaces", () => {
  const [{ next }] = studiesIn("b2 b3 d3! (a3 a1 (a4) {No.}) (b4) d1 c1 {Now.} c4");
  const lines = passagesOf(next).map(({ depth, moves, notes, played }) => {
    const run = moves.map(({ number, move, glyph }) => `${number}.${move.to}${glyph}`).join(" ");
    return [depth, run, notes.comment, played.map(({ to }) => to).join("")];
  });
  assert.deepEqual(lines, [
    [0, "1.b3 2.d3!", "", "b3d3"],
    [1, "2.a3 3.a1", "No.", "b3a3a1"],
    [2, "3.a4", "", "b3a3a4"],
    [1, "2.b4", "", "b3b4"],
    [0, "3.d1 4.c1", "Now.", "b3d3d1c1"],
    [0, "5.c4", "", "b3d3d1c1c4"],
  ]);
});

test("a file is named after its study, in characters that are safe anywhere", () => {
  const nameOf = (tags) => studyFacts.fileNameOf({ tags, rules: "classic" });
  assert.equal(nameOf({ Event: "../Final: <Inês>\u202etxt.exe" }), "Final Inês txt exe");
  assert.equal(nameOf({ First: "Inês", Second: "Rui" }), "Inês – Rui");
  assert.equal(nameOf({ Event: "???" }), "classic");
  assert.equal(nameOf({ Event: "🙂".repeat(500) }), "🙂".repeat(60));
});

test("a text is a record unless it says more than one, whichever language names its rule set", () => {
  const kindOf = (text) => classify(text, "classic", "form").kind;
  for (const label of ["Variant", "Rules", "Regras", "Reglas"])
    assert.equal(kindOf(`[${label} "faisca"] f3 c3`), "record");
  assert.equal(kindOf('[Filled "a1"] b2 b3'), "record");
  for (const text of [
    '[Event "Cup"] b2 b3',
    "{Look} b2 b3",
    "b2 b3 d3!",
    "b2 b3 d3 (a3)",
    "b2 b3 {[%csl Ga1]} d3",
  ])
    assert.equal(kindOf(text), "study", text);
});
