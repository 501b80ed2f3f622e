// The site's live client, with no DOM, against a real server over a network that loses and delays requests.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { test, vi } from "vitest";
import { continues, readPosition } from "../../www/engine/positions.ts";
import { Connection } from "../../www/site/features/live/connection.ts";
import { LiveMode } from "../../www/site/features/live/live-mode.ts";
import { Seats } from "../../www/site/model/server/seats.ts";
import { openStore } from "../node/support/storage.mjs";
import { seeded } from "../seeded.mjs";
import { serverFor } from "./support.mjs";

/** A player's page: its connection, and the board that follows it. */
function openPage(code, seat, token, seats = new Seats(openStore().store)) {
  if (token) seats.take(code, { seat, token });
  const connection = new Connection(code, seats);
  const page = { connection, mode: null, reload: () => openPage(code, seat, null, seats) };
  page.draw = () => {
    const state = { game: connection.game.value, pending: connection.pending.value, isConnected: true };
    if (!state.game) return null;
    page.mode ??= new LiveMode(state, seat, (move) => connection.play(move));
    page.mode.follow(state);
    return page.mode;
  };
  return page;
}

test("through lost requests, reloads and restarts, no board strays from the server's game", async (t) => {
  const [server, below, { fetch: realFetch }] = [await serverFor(t), seeded(18), globalThis];
  const pick = (items) => items[below(items.length)];
  let isLossy = true;
  const onTheWay = new Set();
  async function send(path, options) {
    const fate = isLossy ? pick(["lost", "unanswered", "late", "passed", "passed"]) : "passed";
    if (fate === "lost") throw new TypeError("no network");
    const response = await realFetch(server.url + path, options);
    const answer = new Response(await response.text(), response);
    if (fate === "unanswered") throw new TypeError("no network");
    return fate === "late" ? sleep(8, answer) : answer;
  }
  vi.spyOn(globalThis, "fetch").mockImplementation((path, options) => {
    if (!path.startsWith("api/")) return realFetch(path, options);
    const sent = send(path, options).finally(() => onTheWay.delete(sent));
    onTheWay.add(sent);
    return sent;
  });

  const endings = new Set();
  for (let round = 0; round < 10; round++) {
    const { code, tokens } = await server.open({ rules: pick(["classic", "faisca"]) });
    const pages = [
      openPage(code, "first", tokens[0]),
      openPage(code, "second", tokens[1]),
      openPage(code, null),
    ];
    const actions = [
      ...Array(8).fill((page) => page.draw()?.tap(pick(page.mode.position.reach)?.to ?? "a1")),
      ...Array(6).fill((page) => void page.connection.sync()),
      (page) => pages.splice(pages.indexOf(page), 1, page.reload()),
      (page) => round % 3 === 0 && below(8) === 0 && void page.connection.act("resign").catch(() => {}),
      () => below(30) === 0 && server.kill().then(server.restart),
    ];
    isLossy = true;
    let game = await server.game(code);
    while (!game.end) {
      await pick(actions)(pick(pages));
      const shown = pages.flatMap((page) =>
        page.draw() ? [[page.connection.game.value.record, page.mode]] : [],
      );
      const tiles = shown.map(([, { tile }]) => tile);
      game = await server.game(code);
      for (const [i, [record]] of shown.entries()) {
        assert.ok(continues(game.record, record), `${record} is no part of ${game.record}`);
        assert.ok(tiles[i] <= readPosition(record).moves.length + 1);
      }
    }
    isLossy = false;
    await Promise.allSettled(onTheWay);
    for (const page of pages) {
      await page.connection.sync();
      assert.deepEqual(
        [page.draw().position.record, page.connection.game.value.end],
        [game.record, game.end],
      );
    }
    endings.add(game.end.reason === "resigned");
  }
  assert.deepEqual(endings, new Set([true, false]));
});
