// The verdicts that the built element and site show, beside a search that shares nothing with the engine.
import { Engine, Game, puzzles } from "sinapsis/engine";
import { PlainGame } from "../plain-search.mjs";
import { seeded } from "../seeded.mjs";
import { embed, expect, site, test } from "./fixtures.mjs";

/** The tiles from which the plain search is quick. Before that the package's engine is the referee. */
const PLAIN_FROM = { classic: 2, faisca: 11 };

/** The record after each tile of a seeded random game, but the last. */
function randomGame(rules, seed) {
  const [game, below, records] = [new Game(rules), seeded(seed), []];
  for (let moves = game.legalMoves(); moves.length > 0; moves = game.legalMoves()) {
    if (game.state().moves.length > 0) records.push(String(game));
    game.play(moves[below(moves.length)]);
  }
  return records;
}

function winningTargets(record) {
  const game = Game.parse(record);
  const { rules, moves } = game.state();
  if (moves.length >= PLAIN_FROM[rules]) return new PlainGame(record).winningTargets().sort();
  const rated = new Engine().analyse(game);
  return rated.flatMap(({ result, to }) => (result === "win" ? to : [])).sort();
}

/** Runs in the page. It gives the status and the winning cells, once the status matches. */
async function verdictOf(board, pattern) {
  const root = board.shadowRoot;
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve));
    const [status] = new RegExp(pattern).exec(root.querySelector("[role=status]").textContent) ?? [];
    const cells = [...root.querySelectorAll('[data-cell][aria-label*=", wins"]')];
    if (status) return { status, wins: cells.map((cell) => cell.dataset.cell).sort() };
  }
}

const ANALYSED = "Winning: \\d+\\. Losing: \\d+\\.(?! Unknown)";

test("the element judges every move of seeded games as a plain search does", async ({ page }) => {
  const board = await embed(page, 'mode="analysis"');
  const records = [1, 2, 3, 4, 5, 6].flatMap((seed) =>
    Object.keys(PLAIN_FROM).flatMap((rules) => randomGame(rules, seed).slice(PLAIN_FROM[rules] - 1)),
  );
  expect(records.length).toBeGreaterThan(80);
  for (const moves of records) {
    await board.set({ moves });
    await board.button("Analysis").dispatchEvent("click");
    expect((await board.element.evaluate(verdictOf, ANALYSED)).wins, moves).toEqual(winningTargets(moves));
  }
});

test("a game of Faísca on the site is judged rightly at every move", async ({ page }) => {
  const cells = "d3 f3 f5 f2 f4 f1 e1 b1 a1 a3 a5 a4 c4 c1 d1 d4 e4".split(" ");
  const board = await site(page, "./#rules=faisca&opponent=human");
  await board.click(cells[0], cells[1]);
  await board.press("Analysis");
  for (const next of [...cells.slice(2), null]) {
    const record = await board.record();
    expect((await board.element.evaluate(verdictOf, ANALYSED)).wins, record).toEqual(winningTargets(record));
    if (next) await board.click(next);
  }
});

/** Plays the key of each puzzle and one other move, each on a board of its own. */
async function expectJudged(page, chosen) {
  await embed(page);
  await page.addScriptTag({ content: String(verdictOf) });
  const tries = chosen.flatMap(({ id, record, plies }, index) => {
    const game = new PlainGame(record);
    const keys = game.winningTargets(plies);
    expect(keys, id).toHaveLength(1);
    const others = game.targets().filter((to) => to !== keys[0]);
    return [
      { id, to: keys[0], status: plies === 1 ? "Solved" : "Good move" },
      { id, to: others[index % others.length], status: "loses" },
    ];
  });
  const shown = await page.evaluate(async (tries) => {
    const judge = async ({ id, to }) => {
      const board = document.createElement("sinapsis-game");
      board.setAttribute("mode", "puzzle");
      board.setAttribute("puzzle", id);
      board.hidden = true;
      await document.body.appendChild(board).ready;
      board.play({ to });
      const { status } = await verdictOf(board, "Solved|Good move|loses");
      board.remove();
      return { id, to, status };
    };
    const judged = [];
    while (tries.length > 0) judged.push(...(await Promise.all(tries.splice(0, 100).map(judge))));
    return judged;
  }, tries);
  expect(shown).toEqual(tries);
}

const ALL = [...puzzles("classic"), ...puzzles("faisca")];

test("the element takes the key of seeded puzzles, and refuses another move", async ({ page }) => {
  const below = seeded(1);
  await expectJudged(
    page,
    ALL.filter(({ id }) => id === "f-278" || below(20) === 0),
  );
});

test("the element takes the key of every puzzle, and refuses another move", { tag: "@long" }, async ({
  page,
}) => {
  test.slow();
  await expectJudged(page, ALL);
});

test("a worksheet prints the winning answers", async ({ page }) => {
  await site(page, "./#page=print&puzzle=f-309+f-278+f-279+f-665");
  const keys = ["f4–f3", "e5–b5", "e1–f1", "f3–e3"].map((key) => new RegExp(key.replace("–", "\\W+")));
  await expect(page.locator(".answers h3")).toHaveText(keys);
});

test("Annotate does not mark a winning move", async ({ page }) => {
  const text = "faisca: d3 f3 f5 f2 f4 f1 e1 b1 a1 a3 a5 a4 c4 c1 d1 d4";
  const board = await site(page, "./#page=editor&tool=setup");
  await page.getByRole("radio", { name: "Game", exact: true }).check();
  await page.getByRole("radio", { name: "Faísca 6×5" }).check();
  await page.getByRole("button", { name: "Moves", exact: true }).click();
  await board.click(...text.split(" ").slice(1));
  await page.getByRole("button", { name: "Annotate", exact: true }).click();
  await expect(board.status).toContainText("marked and explained");
  await expect(page.getByRole("button", { name: /d1\W+d4/ }).first()).not.toContainText("?");
  await expect(page.getByRole("button", { name: /\?/ }).first()).toBeVisible();
});
