// Prints the figures that docs/proofs.md quotes. Times are processor times of the wasm in pkg/.
import { readFileSync } from "node:fs";
import { Engine, Game, initSync, Job, ProblemSearch, puzzles } from "../pkg/sinapsis.js";
import { say, stop } from "../scripts/shell.mjs";
import { cpuTimed, percentile } from "./timing.mjs";

const GAMES = 12;
const SEEDS = 3;
/** @type {(import("../pkg/sinapsis.js").Theme | null)[]} */
const THEMES = [null, "two-hands", "counting", "dead-end", "forcing", "run-out", "last-tile"];

const { memory } = initSync({ module: readFileSync(new URL("../pkg/sinapsis_bg.wasm", import.meta.url)) });
const engine = new Engine();

/** @param {{ ms: number }[]} runs */
function summary(runs) {
  const times = runs.map(({ ms }) => ms);
  const at = (/** @type {number} */ share) => percentile(times, share).toFixed(1);
  return `${times.length} runs: median ${at(0.5)} ms, 95% within ${at(0.95)}, slowest ${at(1)}`;
}

/** @param {string} record */
function why(record) {
  const job = new Job({ kind: "why", record });
  job.step(engine, Infinity);
  const answer = /** @type {import("../pkg/sinapsis.js").Explanation} */ (job.answer());
  job.free();
  return answer;
}

/**
 * The positions of seeded random games, each once.
 * @param {string} rules
 */
function records(rules) {
  const found = new Set([`${rules}:`]);
  for (let seed = 0; seed < GAMES; seed++) {
    const game = new Game(rules);
    while (!game.state().end) {
      game.play(engine.chooseMove(game, { level: 1, seed }));
      found.add(game.toString());
    }
  }
  return [...found];
}

function reasons() {
  for (const rules of ["classic", "faisca"]) {
    const runs = puzzles(rules).map(({ record, grade }) => ({ grade, ...cpuTimed(() => why(record)) }));
    say(`${rules} puzzles, ${summary(runs)}`);
    for (let grade = 1; grade <= 5; grade++) {
      const last = runs.filter((run) => run.grade === grade).map(({ answer }) => answer.reasons.at(-1)?.type);
      const named = last.filter((type) => type === "stuck" || type === "endings").length;
      say(`  grade ${grade}: ${Math.round((100 * named) / last.length)}% say how every line ends`);
    }
    say(`${rules} games, ${summary(records(rules).map((record) => cpuTimed(() => why(record))))}`);
  }
}

function proofs() {
  for (const rules of ["classic", "faisca"]) {
    const games = records(rules).map((record) => Game.parse(record));
    say(
      `${rules} games, ${summary(games.map((game) => cpuTimed(() => engine.explain(game, { timeMs: Infinity }))))}`,
    );
  }
  say(`wasm memory: ${(memory.buffer.byteLength / 2 ** 20).toFixed(1)} MiB`);
}

/**
 * How many seeds gave a problem and the slowest time, or a dash for a request that is refused.
 * @param {Omit<import("../pkg/sinapsis.js").ProblemRequest, "seed">} request
 */
function problemCell(request) {
  let [found, slowest] = [0, 0];
  for (let seed = 0; seed < SEEDS; seed++) {
    let search;
    try {
      search = new ProblemSearch({ ...request, seed });
    } catch {
      return "-";
    }
    slowest = Math.max(slowest, cpuTimed(search.step.bind(search, Infinity)).ms);
    const isFound = search.answer() !== null;
    search.free();
    if (isFound) found++;
    // A second failure would take as long, and say little more.
    else if (found === 0) return `0/1 ${slowest.toFixed(0)}`;
  }
  return `${found}/${SEEDS} ${slowest.toFixed(0)}`;
}

function problems() {
  const lengths = [1, 3, 5, 7, 9, 11, 13, 15];
  for (const rules of ["classic", "faisca", "5x5-each-4-4-4"]) {
    say(`${rules}: found, and slowest ms, for wins in ${lengths.join(", ")}`);
    for (const theme of THEMES) {
      const cells = lengths.map((plies) => problemCell({ rules, plies, theme }).padEnd(10));
      say(`  ${(theme ?? "any").padEnd(10)}${cells.join("")}`);
    }
  }
}

/** @type {Record<string, () => void>} */
const PARTS = { reasons, proofs, problems };
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS))
  (PARTS[name] ?? stop(`no part is called ${name}; choose among ${Object.keys(PARTS).join(", ")}`))();
