// The waits of the npm package.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { cpuTimed, median } from "../timing.mjs";
import { randomGame, study, swiss, wideStudy } from "./inputs.mjs";
import { compare } from "./table.mjs";

/** @typedef {import("./builds.mjs").Build} Build */

/** @type {(build: Build, name: string) => string} */
const libraryOf = ({ root }, name) => pathToFileURL(join(root, "lib", `${name}.js`)).href;

/** In a process of its own, to see the most memory that it takes. @type {(build: Build, text: string) => Record<string, number>} */
function readStudies(build, text) {
  const script = `
    const { readStudies } = await import(${JSON.stringify(libraryOf(build, "engine"))});
    const text = (await import("node:fs")).readFileSync(0, "utf8");
    const [memory, start] = [process.memoryUsage.rss(), performance.now()];
    readStudies(text);
    console.log(JSON.stringify({ ms: performance.now() - start, MB: (1024 * process.resourceUsage().maxRSS - memory) / 1e6 }));`;
  return JSON.parse(
    execFileSync(process.execPath, ["--input-type=module", "--eval", script], {
      input: text,
      encoding: "utf8",
    }),
  );
}

/** @param {Build[]} builds */
export async function packageWaits(builds) {
  await compare(builds, "readStudies, bytes of a wide text", [104_857, 1_048_576], async (build, bytes) =>
    readStudies(build, wideStudy(bytes)),
  );
  await compare(builds, "writeStudies, variations", [100, 1000], async (build, variations) => {
    const { readStudies, writeStudies } = await import(libraryOf(build, "engine"));
    const studies = readStudies(study(variations));
    return { ms: median([1, 2, 3].map(() => cpuTimed(() => writeStudies(studies)).ms)) };
  });
  await compare(builds, "a Swiss round, players", [30, 300], async (build, players) => {
    const { Tournament } = await import(libraryOf(build, "tournament"));
    const rounds = [1, 2, 3, 4, 5, 6, 7].map((played) => Tournament.parse(swiss(players, played)));
    return { ms: median(rounds.map((tournament) => cpuTimed(() => tournament.pairRound()).ms)) };
  });
  const games = Array.from({ length: 12 }, (_, seed) => randomGame("faisca", 1000 + seed));
  await compare(builds, "12 Faísca games", [""], async (build) => {
    const { Engine, Game } = await import(libraryOf(build, "engine"));
    /** @type {(method: string, records: string[]) => number} */
    const slowest = (method, records) => {
      const engine = new Engine();
      return Math.max(
        ...records.map(
          (record) => cpuTimed(() => engine[method](Game.parse(record), { timeMs: Infinity })).ms,
        ),
      );
    };
    return {
      "the slowest proof in ms": slowest("explain", games.flat()),
      "the slowest analysis in ms": slowest("analyse", games.flat()),
      "the slowest review in ms": slowest(
        "review",
        games.flatMap((records) => records.slice(-1)),
      ),
    };
  });
}
