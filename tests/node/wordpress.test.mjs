// The plug-in's zip, and what its scripts decide with no WordPress. tests/wordpress/ tries it in a real one.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { mo } from "gettext-parser";
import { it } from "vitest";
import { Game, readStudies } from "../../pkg/sinapsis.js";
import { withKind, withText } from "../../wordpress/src/editor/board-attributes.ts";
import { findPuzzles, prepare, readPuzzles } from "../../wordpress/src/queue/prepare.ts";
import { nextStart, postponed, removed, weekly } from "../../wordpress/src/queue/schedule.ts";
import { MESSAGES } from "../../www/messages/index.ts";
import { LANGUAGES } from "../../www/messages/language.ts";
import { WIN_IN_THREE } from "../games.mjs";

const ZIP = unzipSync(readFileSync("dist/sinapsis-wordpress.zip"));
const file = (name) => Buffer.from(ZIP[`sinapsis/${name}`]);
const prepared = async (text) => prepare((await readPuzzles(text))[0], MESSAGES("en"));

it("the zip holds the element's very script, the tested engine, and the package's version", () => {
  assert.ok(file("build/sinapsis.js").equals(readFileSync("dist/sinapsis.js")));
  assert.ok(file("build/queue.js").includes(readFileSync("pkg/sinapsis_bg.wasm.gz", "base64")));
  const { version } = JSON.parse(readFileSync("package.json"));
  assert.equal(/Version: +(.+)/.exec(file("sinapsis.php"))[1], version);
  assert.equal(/Stable tag: (.+)/.exec(file("readme.txt"))[1], version);
});

it("every text of the PHP files is in each language's catalogue, and no other is", () => {
  const php = Object.keys(ZIP).flatMap((name) =>
    name.endsWith(".php") ? String(Buffer.from(ZIP[name])) : [],
  );
  const texts = [...php.join("").matchAll(/(?<=__\( ').+?(?=', 'sinapsis')|(?<=Description: +)\S.+/g)].flat();
  for (const language of LANGUAGES) {
    const catalogue = mo.parse(file(`languages/sinapsis-${language}.mo`)).translations[""];
    assert.deepEqual(new Set(Object.keys(catalogue).filter(Boolean)), new Set(texts));
  }
});

it("a problem's position has no solution, and its keys are all the moves that win", async () => {
  const own = await prepared(`[Event "Mine"] ${WIN_IN_THREE} {Task.} b4! {Hidden.}`);
  assert.deepEqual([own.title, own.task, own.position, own.keys], ["Mine", "Task.", WIN_IN_THREE, ["a4-b4"]]);
  assert.deepEqual(own.moves.toSorted(), ["a4-b4", "a4-c4", "a4-d4"]);
  assert.match(own.study, /b4! \{Hidden\.\}/);
  assert.ok(Game.parse(own.study).state().end);
  assert.ok((await prepared("3x3-shared-4-4-0: b1 c1 c2 b2")).keys.length > 1);
  await assert.rejects(prepared("c4 c3"), { code: "not-a-win" });
});

it("the engine's line takes the place of an author's that loses, and a composed position keeps its set-up", async () => {
  const mended = await prepared(`${WIN_IN_THREE} c4! {Wrong.}`);
  assert.equal(Game.parse(mended.study).state().moves[mended.tile - 1].to, "b4");
  const composed = await prepared(
    '[Rules "classic"] [Filled "a1 b1 b2 b3 a3 a2"] [Start "a4"] [Tiles "1-1-1"] *',
  );
  assert.deepEqual([Game.parse(composed.position).state().filled.length, composed.tile], [6, 1]);
  assert.equal(readStudies(composed.study)[0].next[0].glyph, "!");
});

it("problems that are found by grade are never those already given", () => {
  const all = findPuzzles("faisca", 3, 1000, new Set());
  const rest = findPuzzles("faisca", 3, 1000, new Set(all.slice(1).map(({ start }) => start.key)));
  assert.deepEqual(
    rest.map(({ id }) => id),
    [all[0].id],
  );
});

it("a change to the queue moves only the problems that nobody has seen", () => {
  const problems = weekly([{ id: 1 }, { id: 2 }, { id: 3 }], "2028-02-22");
  const queue = { today: "2028-02-23", problems };
  assert.deepEqual(
    [nextStart(queue), nextStart({ ...queue, today: "2028-09-01" })],
    ["2028-03-14", "2028-09-01"],
  );
  assert.deepEqual(removed(queue, problems[0]), [{ id: 1, removed: true }]);
  assert.deepEqual(removed(queue, problems[1])[1], { id: 3, opens: "2028-02-29", reveals: "2028-03-07" });
  assert.deepEqual(
    postponed(queue, problems[1]).map(({ id, opens }) => [id, opens]),
    [
      [2, "2028-03-07"],
      [3, "2028-03-14"],
    ],
  );
});

it("what is pasted into a block chooses its mode", () => {
  const modeOf = (text, mode = "play") => withText({ mode }, text).mode;
  assert.deepEqual(
    ["b2 b3", "c-1, f-2", "b2 b3 {See #puzzle=c-1}", "https://club.example/#study=1aZz", "#set=1aZz"].map(
      (text) => modeOf(text),
    ),
    ["play", "puzzle", "analysis", "analysis", "puzzle"],
  );
  assert.equal(modeOf("c-w-17 f-2"), "puzzle");
  assert.equal(modeOf("b2 b3 {Here.}", "diagram"), "diagram");
  assert.equal(withKind(withText({}, "b2 b3 {Here.}"), "diagram").tile, "");
});
