// Whole games, a set and a live game in each browser engine.
import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, describe, it } from "vitest";
import { ROOT } from "../../scripts/shell.mjs";
import { serverFor } from "../server/support.mjs";
import { serve } from "../static-site.mjs";
import { BROWSERS, until } from "./session.mjs";
import { Visitor } from "./visitor.mjs";

const site = await serve(join(ROOT, "dist"));
afterAll(site.close);

/** `seat` is the winning side, so the visitor must win. */
async function winAGame(visitor, url, seat) {
  await visitor.go(url);
  await until("the board", () => visitor.script(`return board?.seat === "${seat}";`));
  await visitor.script(`
    window.failures = [];
    addEventListener("error", (event) => failures.push(event.message));
    addEventListener("sinapsis-error", (event) => failures.push(event.detail.message));
    addEventListener("sinapsis-end", (event) => { window.ended = event.detail; });`);
  const game = await visitor.playOut();

  const ended = await until("the end to be announced", () => visitor.script("return window.ended;"));
  assert.deepEqual(ended, { winner: seat, reason: game.state().end.reason, seat, record: String(game) });
  assert.deepEqual(await visitor.script("return failures;"), []);
  const colours = await visitor.script(`
    const canvas = board.shadowRoot.querySelector("canvas");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size;`);
  assert.ok(colours > 20, `the canvas holds only ${colours} colours`);
}

/** These pages are fetched when they are opened, and Back has to find the first one again. */
async function reviewFromHistory({ script }) {
  const title = (text) =>
    until(text, () => script(`return document.querySelector("h1")?.textContent === "${text}";`));
  await script('location.hash = "#page=history&lang=en";');
  await title("My games");
  await script('document.querySelector(".game button").click();');
  await title("Review");
  await script("history.back();");
  await title("My games");
}

const linkShownTo = ({ script }) =>
  until("a link", () => script('return document.querySelector("[readonly]")?.value;'));

for (const [name, browser] of Object.entries(BROWSERS)) {
  describe(name, () => {
    it("plays a whole game on the site, and another from the single file", async (t) => {
      const visitor = await Visitor.at(t, browser);
      await winAGame(visitor, `${site.url}#opponent=6&side=first`, "first");
      await reviewFromHistory(visitor);
      const file = pathToFileURL(join(ROOT, "dist", "sinapsis.html"));
      await winAGame(visitor, `${file}#rules=faisca&opponent=2&side=second`, "second");
    });

    it("solves a set across a reload, hands it in, and marks it", async (t) => {
      const child = await Visitor.at(t, browser);
      await child.go(`${site.url}#puzzle=c-1%20f-1&lang=en`);
      await child.playOut();
      await child.post("refresh");
      await child.playOut();
      await child.sees("2 of 2 solved");
      await child.press("Hand in");
      await child.type("Your name", "Rui\uE007");
      const coach = await Visitor.at(t, browser);
      await coach.go(await linkShownTo(child));
      await coach.sees("Taken in: Rui.");
      const outcomes =
        'return [...document.querySelectorAll(".marks [data-outcome]")].map((mark) => mark.dataset.outcome);';
      assert.deepEqual(await coach.script(outcomes), ["clean", "clean"]);
    });

    it("plays a live game between two browsers, across a killed server", async (t) => {
      const server = await serverFor(t);
      const players = [await Visitor.at(t, browser), await Visitor.at(t, browser)];
      const [host, friend] = players;
      await host.go(`${server.url}#page=live&rules=classic&side=first&lang=en`);
      await host.press("Get a code");
      const link = await linkShownTo(host);
      await friend.go(`${link}&lang=en`);
      await friend.press("Play");
      for (let tiles = 0; tiles < 13; tiles++) {
        const mover = players[tiles % 2];
        const game = await mover.turnAfter(tiles);
        if (tiles === 6) await server.kill();
        await mover.playBest(game);
        if (tiles === 6) await server.restart();
      }
      const records = await Promise.all([friend, host].map((player) => player.turnAfter(13)));
      const { record, end } = await server.game(link.slice(-6));
      assert.deepEqual([records.map(String), end.winner], [[record, record], "first"]);
      await host.sees("Rematch");
    });
  });
}
