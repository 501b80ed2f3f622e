// Whole games, a set, a class and a live game in each browser engine.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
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

/** `marks` has each row's name and outcomes. */
const seesMarks = ({ script }, marks) =>
  until(marks, () =>
    script(
      `return String([...document.querySelectorAll(".marks tbody tr:not(.sums)")].map((row) =>
         [row.cells[0].textContent.trim(), ...[...row.querySelectorAll("[data-outcome]")].map((mark) => mark.dataset.outcome)].join(" "),
       )) === arguments[0];`,
      marks,
    ),
  );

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
      await seesMarks(coach, "Rui clean clean");
    });

    // tests/browser/ has this story in Chromium.
    it.skipIf(name === "Chromium")(
      "joins a class, whose work comes back by itself and goes into a backup that opens elsewhere",
      async (t) => {
        const server = await serverFor(t);
        const [coach, child] = await Promise.all([Visitor.at(t, browser), Visitor.at(t, browser)]);
        const open = (visitor, url, fragment) => visitor.go(`${url}#${fragment}&lang=en`);
        await open(coach, server.url, "page=coach&show=class&id=a");
        await coach.type("Names", "Ana\uE007Rui");
        for (const name of ["Add to the class", "Server", "Put this class on the server", "Open joining"])
          await coach.press(name);
        const code = await until("the code", () =>
          coach.script('return document.querySelector(".game-code")?.textContent;'),
        );
        await open(child, server.url, "page=live");
        await child.type("Have you got a code?", code);
        for (const name of ["Join", "Rui", "I am Rui"]) await child.press(name);
        await coach.sees("Not yet: Ana.");

        await open(coach, server.url, "page=coach&show=puzzles&id=b");
        await coach.press("By id");
        await coach.type("Puzzle ids", "c-1\uE007");
        for (const name of ["Get the link", "Give it to the class", "Results"]) await coach.press(name);
        await child.post("refresh");
        await child.follow(".this-week");
        await until("the set", () => child.script('return location.hash.includes("set=");'));
        await child.playOut();
        await seesMarks(coach, "Ana,Rui clean");

        const file = join(server.data, "backup.json");
        await open(coach, server.url, "page=coach");
        writeFileSync(file, await coach.download("Save a backup"));
        // Another address has a storage of its own, and this one has no server.
        await open(child, site.url, "page=open");
        await child.upload(file);
        await child.sees("2 pupils");
        await open(child, site.url, "page=coach&show=results&id=b");
        await child.post("refresh");
        await seesMarks(child, "Ana,Rui clean");
      },
    );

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
