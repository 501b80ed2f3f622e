// A whole game against the computer, by real clicks, in each browser engine.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, it } from "node:test";
import { pathToFileURL } from "node:url";
import { Engine, Game } from "sinapsis/engine";
import { ROOT } from "../../scripts/shell.mjs";
import { serve } from "../../scripts/static-server.mjs";
import { BROWSERS, openSession, until } from "./session.mjs";

const site = await serve(join(ROOT, "dist"));
after(site.close);

const BOARD = 'const board = [...document.querySelectorAll("sinapsis-game")].find((one) => one.offsetWidth);';

/** Plays perfectly as the winning side, so the visitor must win. */
async function winAGame(post, url, seat) {
  const script = (body, ...args) => post("execute/sync", { script: `${BOARD} ${body}`, args });
  const cell = 'const cell = board?.shadowRoot?.querySelector("[data-cell=" + arguments[0] + "]");';
  async function click(name) {
    const [x, y] = await script(
      `${cell} cell.scrollIntoView({ block: "nearest", behavior: "instant" });
       const { left, top, width, height } = cell.getBoundingClientRect();
       return [left + width / 2, top + height / 2].map(Math.round);`,
      name,
    );
    const actions = [
      { type: "pointerMove", x, y },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    await post("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  await post("url", { url });
  await until("the board", () => script(`${cell} return Boolean(cell && board.seat === "${seat}");`, "a1"));
  await script(`
    window.failures = [];
    addEventListener("error", (event) => failures.push(event.message));
    addEventListener("sinapsis-error", (event) => failures.push(event.detail.message));
    addEventListener("sinapsis-end", (event) => { window.ended = event.detail; });`);

  const engine = new Engine();
  let game;
  for (let tiles = 0; ; tiles = game.state().moves.length + 1) {
    game = await until(`the visitor's turn after ${tiles} tiles`, async () => {
      const shown = Game.parse(await script("return board.record;"));
      const { moves, toMove, end } = shown.state();
      return moves.length >= tiles && (end || toMove === seat) && shown;
    });
    if (game.state().end) break;
    const { from, to } = engine.chooseMove(game, { seed: 1 });
    if (game.state().at === null) await click(from);
    await click(to);
  }

  const ended = await until("the end to be announced", () => script("return window.ended;"));
  assert.deepEqual(ended, { winner: seat, reason: game.state().end.reason, seat, record: String(game) });
  assert.deepEqual(await script("return failures;"), []);
  const colours = await script(`
    const canvas = board.shadowRoot.querySelector("canvas");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size;`);
  assert.ok(colours > 20, `the canvas holds only ${colours} colours`);
}

/** These pages are fetched when they are opened, and Back has to find the first one again. */
async function reviewFromHistory(post) {
  const script = (body) => post("execute/sync", { script: body, args: [] });
  const title = (text) =>
    until(text, () => script(`return document.querySelector("h1")?.textContent === "${text}";`));
  await script('location.hash = "#page=history&lang=en";');
  await title("My games");
  await script('document.querySelector(".game button").click();');
  await title("Review");
  await script("history.back();");
  await title("My games");
}

for (const [name, browser] of Object.entries(BROWSERS)) {
  it(`${name} plays a whole game on the site, and another from the single file`, async (t) => {
    const post = await openSession(t, browser);
    await winAGame(post, `${site.url}#opponent=6&side=first`, "first");
    await reviewFromHistory(post);
    const file = pathToFileURL(join(ROOT, "dist", "sinapsis.html"));
    await winAGame(post, `${file}#rules=faisca&opponent=2&side=second`, "second");
  });
}
