// What a project outside the checkout must be able to do with the package, however it was installed.
import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { execa } from "execa";
import { afterAll, beforeAll, it } from "vitest";
import { CHROMIUM_FLAGS, findChromium } from "../../scripts/setup/browser.mjs";
import { ROOT } from "../../scripts/shell.mjs";
import { serve } from "../static-site.mjs";
import { ENV, run } from "./run.mjs";

const MATCH = `
  import * as api from "sinapsis/engine";
  const [game, engine] = [new api.Game(), new api.Engine()];
  while (!game.state().end) game.play(engine.chooseMove(game, { level: 6, seed: 1 }));
  export const outcome = { names: Object.keys(api).sort(), winner: game.state().end.winner };`;
const OUTCOME = {
  names: ["Engine", "Game", "dailyPuzzle", "perft", "puzzles", "readStudies", "writeStudies"],
  winner: "first",
};

const TYPED = `
  import "sinapsis";
  import { Engine, Game, type Move, type SinapsisError } from "sinapsis/engine";
  const move: Move = new Engine().chooseMove(Game.parse("b2 b3"), { level: 2 });
  const board = document.createElement("sinapsis-game");
  board.addEventListener("sinapsis-move", ({ detail }) => detail.move.lines === board.play(move).lines);
  board.addEventListener("sinapsis-record", ({ detail }) => (board.record = detail.record));
  board.record = null;
  board.seek(board.record.length);
  export const line = (error: SinapsisError): number | null => error.line;
  import { type Pairing, Tournament } from "sinapsis/tournament";
  const cup = new Tournament({ system: "swiss", players: ["Ana", "Rui"] });
  export const rounds: Pairing[][] = [cup.pairRound(), cup.pairRound([[0, null]])];
  // @ts-expect-error: there are no draws
  cup.setResult(0, 0, "draw");
  // @ts-expect-error: internal
  cup.overview();
  // @ts-expect-error: a move is no number
  board.play(1);
  // @ts-expect-error: there are no draws
  new Engine().solve(new Game()).result === "draw";
  // @ts-expect-error: internal
  new Game().snapshot();
  // @ts-expect-error: internal
  export type { Job } from "sinapsis/engine";`;

/** Declares the tests. `install(folder)` puts the package into the empty project in `folder`. */
export function itServesAConsumer(install) {
  const folder = mkdtempSync(join(tmpdir(), "sinapsis-consumer-"));
  const write = (name, text) => writeFileSync(join(folder, name), text);
  const tool = (name, ...args) => run(join(ROOT, "node_modules", ".bin", name), args, folder);

  beforeAll(async () => {
    write("package.json", '{ "name": "club", "private": true, "type": "module" }');
    write("match.js", MATCH);
    await install(folder);
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  it("plays a game in Node, where importing the element does no harm", async () => {
    write(
      "main.js",
      'import "sinapsis"; import { outcome } from "./match.js"; console.log(JSON.stringify(outcome));',
    );
    assert.deepEqual(JSON.parse(await run(process.execPath, ["main.js"], folder)), OUTCOME);
  });

  it("has types for the public names and no others", async () => {
    write("typed.ts", TYPED);
    for (const module of ["nodenext", "preserve"]) {
      assert.equal(
        await tool("tsc", "--noEmit", "--strict", "--target", "es2022", "--module", module, "typed.ts"),
        "",
      );
    }
  });

  it("builds under Vite with no configuration", async (t) => {
    write("page.js", 'import "sinapsis"; import { outcome } from "./match.js"; window.outcome = outcome;');
    const board = '<sinapsis-game side="first" moves="b2 b3 d3"></sinapsis-game>';
    write("index.html", `<!doctype html>${board}<script type="module" src="/page.js"></script>`);
    await tool("vite", "build");
    const site = await serve(join(folder, "dist"));
    t.onTestFinished(site.close);

    const page = await open(t, site.url);
    await page.locator('[data-cell="d1"]').click();
    await page.waitForFunction(() => /b2 b3 d3 d1 \w\d/.test(document.querySelector("sinapsis-game").record));
    assert.deepEqual(await page.evaluate(() => window.outcome), OUTCOME);
  });

  it("serves the site with npx", async (t) => {
    const server = execa("npx", ["--no", "sinapsis"], {
      cwd: folder,
      env: { ...ENV, PORT: "0" },
      extendEnv: false,
      reject: false,
      detached: true,
    });
    // npx runs the server as a grandchild, so the whole tree has to go.
    t.onTestFinished(() =>
      process.platform === "win32"
        ? run("taskkill", ["/pid", server.pid, "/t", "/f"])
        : process.kill(-server.pid),
    );
    const [line] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
    const page = await open(t, /http:\S+/.exec(line)[0]);
    await page.locator('sinapsis-game [data-cell="d4"]').first().waitFor();
  });
}

async function open(t, url) {
  const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });
  t.onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(url);
  return page;
}
