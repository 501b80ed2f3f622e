// Every export gets every kind of wrong argument, and goes on working.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { it } from "vitest";
import * as api from "../../pkg/sinapsis.js?arguments";

const wasm = readFileSync(new URL("../../pkg/sinapsis_bg.wasm", import.meta.url));
const { memory } = api.initSync({ module: wasm });
const otherCopy = await import("../../pkg/sinapsis.js?otherCopy");
otherCopy.initSync({ module: wasm });

const { Engine, Game, Job, ProblemSearch } = api;
const RECORD = "classic: d2 d1 c1 a1 a3 c3 d3";
const REQUEST = { kind: "move", record: RECORD, level: 2, seed: 1 };
const TREE = api.treeOf(RECORD);
const PARTS = { columns: 5, rows: 5, shared: false, tiles: [4, 4, 4] };
const SETUP = { rules: "classic", filled: [], start: null, tiles: null };
const REMARK = { role: "mistake", line: RECORD, tile: 1, words: "No." };
const PROBLEM = { rules: "classic", plies: 3, theme: null, seed: 1 };
const [game, engine, job] = [Game.parse(RECORD), new Engine(), new Job(REQUEST)];

function freed(object) {
  object.free();
  return object;
}

function refuse() {
  throw new Error("thrown by the caller's own code");
}

const revoked = Proxy.revocable({}, {});
revoked.revoke();
const UNREADABLE = [new Proxy({}, { get: refuse }), revoked.proxy];
const NO_OBJECTS = [true, 7, 1n, "x", Symbol("x"), [], refuse];
const STRANGE = [1n, Symbol("x"), [], [1], refuse, { toString: refuse, valueOf: refuse }, ...UNREADABLE];
const NO_TEXTS = [true, 0, Number.NaN, new String("classic"), ...STRANGE];
const NO_TIMES = [true, "1", "", -1, Number.NaN, -Infinity, ...STRANGE];
const NO_INTEGERS = [...NO_TIMES, 0.5, 2 ** 32, 2 ** 32 + 1, 2 ** 53, 1e300, Infinity];
const NO_FLAGS = [0, 1, "true", ...STRANGE];
const ABSENT = [undefined, null];

const each = (values, field, rest) => values.map((value) => ({ ...rest, [field]: value }));
const NO_SEARCHES = [
  ...NO_OBJECTS,
  ...UNREADABLE,
  ...each(NO_TIMES, "timeMs"),
  ...each(NO_FLAGS, "plies"),
  ...each(NO_FLAGS, "book"),
];
const noChoices = (rest) => [
  ...[...NO_OBJECTS, ...UNREADABLE],
  ...each([...NO_INTEGERS, 0, 0.999, 6.001, 7, 257], "level", rest),
  ...each(NO_INTEGERS, "seed", rest),
  ...each(NO_TIMES, "timeMs", rest),
];
const NO_NUMBERS = [true, "4", ...STRANGE, ...ABSENT];
const NO_ARRAYS = [
  7,
  "x",
  {},
  { length: 0 },
  Array(2 ** 32 - 1),
  new Proxy([], { get: refuse }),
  ...UNREADABLE,
];
const NO_NOTES = [
  ...[...NO_OBJECTS, ...UNREADABLE],
  ...each(NO_TEXTS, "comment"),
  ...each([...NO_TEXTS, "!!!"], "glyph"),
  ...each([7, "x", {}, [7], [{ from: "a1", to: "a1", colour: "red" }]], "arrows"),
  ...each([[null], [{ cell: "z9", colour: "red" }], [{ cell: "a1", colour: "pink" }]], "circles"),
];
const NO_TAGS = [...NO_OBJECTS, revoked.proxy, { Event: 7 }, { Event: null }];
const [STUDY] = api.readStudies(TREE.text);
const NO_STUDIES = [
  ...[...NO_OBJECTS, ...UNREADABLE, ...ABSENT, {}],
  ...each(NO_TAGS, "tags", STUDY),
  ...each([7, "x", {}, [null], [{ move: 7 }], new Proxy([], { get: refuse })], "next", STUDY),
];
const NO_TREES = [
  ...[...NO_OBJECTS, ...UNREADABLE, ...ABSENT, {}],
  ...each([...NO_TEXTS, ...ABSENT], "text", TREE),
];
const NO_PATHS = [...NO_ARRAYS, [1], Array(7).fill(0), ...NO_INTEGERS.map((index) => [index])];
const NO_PARTS = [
  ...[...NO_OBJECTS, ...UNREADABLE, ...ABSENT],
  ...each(NO_NUMBERS, "columns", PARTS),
  ...each(NO_NUMBERS, "rows", PARTS),
  ...each(NO_FLAGS, "shared", PARTS),
  ...each([...NO_ARRAYS, [4, 4], [4, 4, 4, 4], [4, 4, "4"]], "tiles", PARTS),
];
const SEARCHES = ["solve", "analyse", "hint", "review", "explain"];

function assertError(action, code) {
  assert.throws(action, (error) => {
    // A trap is a WebAssembly.RuntimeError, which is not a plain Error.
    assert.equal(Object.getPrototypeOf(error), Error.prototype, String(error));
    assert.equal(error.code, code, `${action}: ${error}`);
    if (code) for (const field of ["text", "line", "move"]) assert.notEqual(error[field], undefined);
    assert.ok(error.message.length > 10 && error.message.length < 400, error.message);
    return true;
  });
}

function assertWorking() {
  assert.equal(String(game), RECORD);
  game.play(engine.chooseMove(game));
  game.undo();
  assert.equal(job.step(engine, 1e4), true);
}

it("knows of every export, so that a new one gets its cases here", () => {
  const names = (object) =>
    Object.getOwnPropertyNames(object)
      .filter((name) => !/^(__|constructor|free)/.test(name))
      .sort()
      .join(" ");
  assert.equal(
    names(api),
    "Engine Game Job ProblemSearch compareGames dailyPuzzle default editDelete editNotes editPromote " +
      "editRemarks editSetup editTags editText findPuzzle initSync listMoves log_panics loneCellReadings perft puzzleThemes puzzles ratePuzzle rateResults readStudies ruleLimits " +
      "ruleSetName starterIds studyTexts treeFind treeOf treePlay treeSeek treeSelect treesOf writeStudies",
  );
  assert.equal(names(Game.prototype), "legalMoves play snapshot state toString undo");
  assert.equal(names(Engine.prototype), "analyse chooseMove explain hint review solve");
  assert.equal(names(Job.prototype), "answer step");
  assert.equal(names(ProblemSearch.prototype), "answer step");
});

const TAKE_TEXT = [
  (text) => Game.parse(text),
  (text) => game.play(text),
  (text) => game.play({ to: text }),
  (text) => api.perft(text, 1),
  (text) => api.dailyPuzzle(text),
  (text) => api.findPuzzle(text),
  (text) => new Job({ ...REQUEST, record: text }),
  (text) => new Job({ ...REQUEST, kind: text }),
  (text) => new Job({ kind: "judge", record: RECORD, start: text }),
  (text) => api.compareGames(text, RECORD),
  (text) => api.compareGames(RECORD, text),
  (text) => api.treeOf(text),
  (text) => api.editRemarks(TREE, [{ ...REMARK, words: text }]),
  (text) => api.treesOf(text),
  (text) => api.studyTexts(text),
  (text) => api.loneCellReadings(text),
  (text) => api.treeFind(TREE, text),
  (text) => api.treePlay(TREE, { to: text }),
  (text) => api.treeSeek({ ...TREE, position: { record: text } }, 0),
  (text) => api.readStudies(text),
  (text) => api.writeStudies([{ rules: text }]),
  (text) => api.editTags(TREE, { Event: text }),
  (text) => api.editSetup(TREE, { ...SETUP, filled: [text] }),
  (text) => api.puzzleThemes(text),
  (text) => new ProblemSearch({ ...PROBLEM, rules: text }),
];
const MAY_TAKE_TEXT = [
  (text) => new Game(text),
  (text) => Game.parse("", text),
  (text) => game.play({ from: text, to: "d4" }),
  (text) => api.puzzles(text),
  (text) => api.starterIds(text),
  (text) => new Job({ kind: "takeaway", record: RECORD, player: text, reach: 3 }),
  (text) => api.readStudies("", text),
  (text) => api.treeOf("", text),
  (text) => api.editNotes(TREE, { comment: text }),
  (text) => api.editSetup(TREE, { ...SETUP, start: text }),
  (text) => new ProblemSearch({ ...PROBLEM, theme: text }),
  (text) => api.dailyPuzzle("2027-02-19", text),
];

it("a wrong type or a number out of range is bad-option", () => {
  const calls = [
    ...TAKE_TEXT.map((call) => [call, [...NO_TEXTS, ...ABSENT]]),
    ...MAY_TAKE_TEXT.map((call) => [call, NO_TEXTS]),
    ...SEARCHES.map((name) => [(search) => engine[name](game, search), NO_SEARCHES]),
    [(options) => engine.chooseMove(game, options), noChoices()],
    [(request) => new Job(request), [...noChoices(REQUEST), ...ABSENT]],
    [(slice) => job.step(engine, slice), [...NO_TIMES, ...ABSENT]],
    [(parts) => api.ruleSetName(parts), NO_PARTS],
    [(tree) => api.treeSeek(tree, 0), [...NO_TREES, ...each(NO_PATHS, "path", TREE)]],
    [(tiles) => api.treeSeek(TREE, tiles), [...NO_NUMBERS, Number.NaN, 0.5]],
    [(tree) => api.editRemarks(tree, []), NO_TREES],
    [(path) => api.treeSelect(TREE, path), NO_PATHS],
    [(tree) => api.editPromote(tree), [...NO_TREES, { ...TREE, path: [1] }]],
    [(tree) => api.editDelete(tree), [...NO_TREES, { ...TREE, path: [1] }]],
    [(tree) => api.listMoves(tree), [...NO_TREES, { ...TREE, text: "b2 b3" }]],
    [(tree) => api.editText([tree]), NO_TREES],
    [(notes) => api.editNotes(TREE, notes), NO_NOTES],
    [(tags) => api.editTags(TREE, tags), NO_TAGS],
    [(parts) => api.editSetup(TREE, parts), [...NO_OBJECTS, ...ABSENT, ...each(NO_ARRAYS, "filled", SETUP)]],
    [(study) => api.writeStudies([study]), NO_STUDIES],
    [(studies) => api.writeStudies(studies), [7, "x", {}, ...UNREADABLE, ...ABSENT]],
    [(plies) => new ProblemSearch({ ...PROBLEM, plies }), NO_INTEGERS],
    [
      (remarks) => api.editRemarks(TREE, remarks),
      [...NO_ARRAYS, [{ ...REMARK, role: "x" }], [{ ...REMARK, tile: 7 }]],
    ],
    [(first) => api.editSetup(TREE, { ...SETUP, tiles: { first, second: [1, 1, 1] } }), NO_ARRAYS],
    [(start) => new Job({ kind: "judge", start, record: RECORD }), [RECORD, "b2 b3", "d2 d1 c1"]],
    [(style) => new Job({ ...REQUEST, style }), [...NO_TEXTS, "wild"]],
    [(results) => api.rateResults(results), [...NO_ARRAYS, ...ABSENT, [{ rival: 500 }]]],
    [(rival) => api.rateResults([{ rival, won: true }]), [...NO_INTEGERS, ...ABSENT]],
    [(plies) => api.ratePuzzle({ plies }), [...NO_INTEGERS, ...ABSENT, 0]],
    [(depth) => api.perft("faisca", depth), [...NO_INTEGERS, ...ABSENT, 20]],
  ];
  for (const [call, values] of calls)
    for (const value of values) assertError(() => call(value), "bad-option");
  assertWorking();
});

it("text past the limit is refused before it is copied", () => {
  const before = memory.buffer.byteLength;
  const huge = "b2 ".repeat(30e6);
  for (const call of [...TAKE_TEXT, ...MAY_TAKE_TEXT]) assertError(() => call(huge), "too-long");
  assert.equal(memory.buffer.byteLength, before);
  assertError(() => Game.parse("b2 b3 \ud800"), "unreadable");
});

it("a freed or foreign object gets a plain Error", () => {
  const foreignValues = [...NO_OBJECTS, ...UNREADABLE, ...ABSENT, {}, RECORD, game.state(), job, { ...game }];
  for (const value of [
    ...foreignValues,
    engine,
    freed(new Game()),
    new otherCopy.Game(),
    Object.create(Game.prototype),
  ]) {
    for (const name of [...SEARCHES, "chooseMove"]) assertError(() => engine[name](value), undefined);
  }
  for (const value of [...foreignValues, game, freed(new Engine()), new otherCopy.Engine()]) {
    assertError(() => job.step(value, 1), undefined);
  }
  assertWorking();
});

it("calls on a freed object fail however often they are made, and use up neither stack nor heap", () => {
  const [oldGame, oldEngine, oldJob] = [freed(new Game()), freed(new Engine()), freed(new Job(REQUEST))];
  const calls = [
    ...["state", "legalMoves", "undo", "toString", "snapshot"].map((name) => () => oldGame[name]()),
    ...[...SEARCHES, "chooseMove"].map((name) => () => oldEngine[name](game)),
    () => oldGame.play("b2-b3"),
    () => engine.solve(oldGame),
    () => oldJob.step(engine, 1),
    () => oldJob.answer(),
  ];
  const before = memory.buffer.byteLength;
  for (let round = 0; round < 4000; round++) for (const call of calls) assertError(call, undefined);
  for (let round = 0; round < 70_000; round++) assert.throws(() => oldGame.free(), { name: "Error" });
  assertWorking();
  assert.equal(memory.buffer.byteLength, before);
});

it("a getter may use, or even free, the object that is reading it", () => {
  const own = Game.parse("b2 b3");
  const played = own.play({
    get to() {
      own.play("d3");
      return "d1";
    },
  });
  assert.deepEqual([played.from, String(own)], ["d3", "classic: b2 b3 d3 d1"]);
  const verdict = engine.solve(own, {
    get plies() {
      engine.solve(own);
      own.free();
      return true;
    },
  });
  assert.equal(typeof verdict.plies, "number");
  assertWorking();
});
