// `npm run bench`: prints the figures that the docs quote, and fails on a wrong answer.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { createInterface } from "node:readline";
import { gzipSync } from "node:zlib";
import { Engine, Game, initSync, Job } from "../pkg/sinapsis.js";
import { ROOT, run, say, stop } from "../scripts/shell.mjs";
import { live } from "./live.mjs";
import { percentile } from "./timing.mjs";
import { browserWaits } from "./waits/browser.mjs";
import { builds } from "./waits/builds.mjs";
import { crateWaits } from "./waits/crate.mjs";
import { packageWaits } from "./waits/package.mjs";

const RANDOM_GAMES = 300;
/** Later positions are all quicker than those with fewer tiles than this. */
const EARLY_TILES = 9;
/** The costliest analyses that are known, which random games would seldom reach. */
const COSTLIEST = ["faisca: a1 c1 e1 b1 d1 d4", "faisca: b5 d5 c5 f5 e5 e2", "faisca: a5 a2 a3 a1 a4 d4 d1"];

/** @param {string} path */
const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url));
const { memory } = initSync({ module: read("pkg/sinapsis_bg.wasm") });

/**
 * Times `ask` on an engine that has its memory, but knows nothing of Faísca.
 * @template T
 * @param {string} record
 * @param {(engine: Engine, game: Game) => T} ask
 */
function timed(record, ask) {
  const [engine, warmUp, game] = [new Engine(), new Game(), Game.parse(record)];
  engine.solve(warmUp);
  const start = performance.now();
  const answer = ask(engine, game);
  const ms = performance.now() - start;
  for (const object of [engine, warmUp, game]) object.free();
  return { answer, ms };
}

/** The three solvers take each position in turn, so that a busy spell slows them alike. */
async function fixedSets() {
  const native = spawn("cargo", ["bench", "--quiet", "--bench", "sets", "--", "--in-turn"], {
    cwd: ROOT,
    stdio: ["pipe", "pipe", "inherit"],
  });
  const exit = once(native, "exit");
  /** @type {Record<string, { ms: number, nodes: number, slowest: number }>} */
  const totals = {};
  for await (const line of createInterface({ input: native.stdout })) {
    const [set, path, result, ...figures] = line.split("\t");
    const { answer, ms } = timed(`faisca: ${path}`, (engine, game) =>
      engine.solve(game, { book: false, timeMs: Infinity }),
    );
    assert.equal(answer.result, result, path);
    const runs = { baseline: figures.slice(0, 2), native: figures.slice(2), wasm: [ms, answer.nodes] };
    for (const [solver, [ms, nodes]] of Object.entries(runs)) {
      const sum = totals[`${set}, ${solver}`] ?? { ms: 0, nodes: 0, slowest: 0 };
      const slowest = Math.max(sum.slowest, Number(ms));
      totals[`${set}, ${solver}`] = { ms: sum.ms + Number(ms), nodes: sum.nodes + Number(nodes), slowest };
    }
    native.stdin.write("\n");
  }
  assert.deepEqual(await exit, [0, null], "the native benchmark failed");
  for (const [name, { ms, nodes, slowest }] of Object.entries(totals)) {
    const speed = (totals[name.replace(/\w+$/, "baseline")]?.ms ?? Number.NaN) / ms;
    const times = `${ms.toFixed(0)} ms, slowest ${slowest.toFixed(0)} ms`;
    console.log(`${name}: ${times}, ${(nodes / 1e6).toFixed(1)} million nodes, ${speed.toFixed(1)}x`);
  }
  return totals["early, baseline"]?.slowest ?? Number.NaN;
}

/** @type {Promise<number> | undefined} */
let measuredSets;
/** Measures the sets, once, and gives the milliseconds of the baseline's slowest solve. */
function sets() {
  measuredSets ??= fixedSets();
  return measuredSets;
}

/** Every position of seeded random games. */
function* randomPositions() {
  const engine = new Engine();
  for (let seed = 0; seed < RANDOM_GAMES; seed++) {
    const game = new Game("faisca");
    while (game.state().end === null) {
      yield game.toString();
      game.play(engine.chooseMove(game, { level: 1, seed }));
    }
    game.free();
  }
  engine.free();
}

/**
 * @param {string} name
 * @param {number[]} times
 */
function spread(name, times) {
  const at = (/** @type {number} */ share) => percentile(times, share).toFixed(2);
  console.log(
    `${name}, ${times.length} times: median ${at(0.5)} ms, 99% within ${at(0.99)} ms, slowest ${at(1)} ms`,
  );
}

function replies() {
  const records = [...randomPositions()];
  const reply = records.map(
    (record, seed) => timed(record, (engine, game) => engine.chooseMove(game, { seed })).ms,
  );
  spread("level 6's reply", reply);
  spread(
    "a hint",
    records.map((record) => timed(record, (engine, game) => engine.hint(game)).ms),
  );
}

/** Exact lengths in early Faísca, where they cost most, beside the baseline's slowest solve. */
async function lengths() {
  const baseline = await sets();
  const rows = String(read("tests/data/faisca-lengths.tsv")).trim().split("\n").slice(1);
  const reference = new Map(rows.map((row) => row.split("\t")).map((row) => [`faisca: ${row[1]}`, row[4]]));
  const early = [...randomPositions()].filter((record) => record.split(" ").length - 2 < EARLY_TILES);
  /** @type {Record<"analysis" | "hint", number[]>} */
  const times = { analysis: [], hint: [] };
  for (const record of new Set([...reference.keys(), ...early, ...COSTLIEST])) {
    const analysis = timed(record, (engine, game) => engine.analyse(game, { plies: true }));
    const hint = timed(record, (engine, game) => engine.hint(game));
    times.analysis.push(analysis.ms);
    times.hint.push(hint.ms);
    const moves = analysis.answer.map(({ to, plies }) => `${to}:${plies}`).sort();
    if (reference.has(record)) assert.equal(moves.join(" "), reference.get(record), record);
    const plies = analysis.answer.map((move) => move.plies ?? Number.NaN);
    const wins = plies.filter((length) => length % 2 === 1);
    const best = wins.length > 0 ? Math.min(...wins) : Math.max(0, ...plies);
    assert.equal(hint.answer.plies, best, record);
    assert.ok(best === 0 || moves.includes(`${hint.answer.move?.to}:${best}`), record);
  }
  for (const [name, ms] of Object.entries(times)) {
    spread(`an early exact ${name}`, ms);
    console.log(
      `  the slowest is ${(Math.max(...ms) / baseline).toFixed(3)} of the baseline's slowest solve`,
    );
  }
}

/** A slice of 0 ms is the work between two looks at the clock. */
function slices() {
  const [engine, job] = [new Engine(), new Job({ kind: "analyse", record: "6x6-each-15-15-15: c3 c4" })];
  const times = Array.from({ length: 20_000 }, () => {
    const start = performance.now();
    job.step(engine, 0);
    return performance.now() - start;
  });
  console.log(`the first slice, which takes the table's memory: ${times.shift()?.toFixed(2)} ms`);
  spread("the shortest slice", times);
  job.free();
  engine.free();
}

function solutions() {
  for (const rules of ["classic", "faisca"]) {
    const search = { plies: true, book: false, timeMs: Infinity };
    const { answer, ms } = timed(`${rules}:`, (engine, game) => engine.analyse(game, search));
    const stored = timed(`${rules}:`, (engine, game) => engine.analyse(game, { plies: true })).answer;
    const [values = [], storedValues] = [answer, stored].map((moves) =>
      moves.map(({ result, plies }) => `${result} in ${plies}`),
    );
    assert.deepEqual(values, storedValues);
    const counts = [...new Set(values)]
      .sort()
      .map((value) => `${values.filter((v) => v === value).length} ${value}`);
    console.log(`${rules} openings, without the book: ${counts.join(", ")} (${ms.toFixed(0)} ms)`);
  }
}

function sizes() {
  console.log(`wasm memory after all that: ${(memory.buffer.byteLength / 2 ** 20).toFixed(1)} MiB`);
  const data = [
    "solver/book",
    "solver/lengths",
    "solver/moves",
    "solver/order",
    "puzzle/classic",
    "puzzle/faisca",
  ].map((name) => `src/${name}.bin`);
  for (const file of ["pkg/sinapsis_bg.wasm", ...data]) {
    console.log(`${file}: ${(gzipSync(read(file), { level: 9 }).length / 1000).toFixed(1)} KB gzipped`);
  }
}

const ladder = () => run("cargo", ["bench", "--quiet", "--bench", "ladder"]);
const parts = {
  sets,
  lengths,
  replies,
  slices,
  solutions,
  sizes,
  ladder,
  live,
  browser: () => browserWaits(builds(), process.env.WAIT),
  package: () => packageWaits(builds()),
  crate: () => crateWaits(builds()),
};
const named = process.argv.slice(2);
const unknown = named.find((name) => !Object.hasOwn(parts, name));
if (unknown) stop(`"${unknown}" is not a benchmark. Choose from: ${Object.keys(parts).join(", ")}`);
console.log(`${cpus()[0]?.model}, Node ${process.version}`);
for (const [name, part] of Object.entries(parts)) {
  if (named.length > 0 && !named.includes(name)) continue;
  say(`measuring ${name}`);
  await part();
}
