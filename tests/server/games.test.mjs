// Games over HTTP: what is answered, streamed, refused and kept.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { test } from "vitest";
import { NO_CELL } from "../games.mjs";
import { eventsOf, serverFor } from "./support.mjs";

test("a spectator follows a game to its end, and no token is shown, logged or stored", async (t) => {
  const server = await serverFor(t);
  const { code, tokens, play } = await server.open();
  assert.match(code, /^[2-9CDFHJKMNPQRTVWXY]{6}$/);
  const events = eventsOf(await fetch(`${server.url}api/games/${code.toLowerCase()}/events`));
  const seen = [(await events.next()).value];
  assert.deepEqual(seen[0], {
    code,
    version: seen[0].version,
    record: "classic:",
    players: { first: { name: "Margarida", online: true }, second: { name: "Rui", online: true } },
    open: [],
    clock: null,
    end: null,
    rematch: null,
    paused: false,
    cancelled: false,
  });
  await play(...NO_CELL.split(" ").slice(1));
  for await (const game of events) if (seen.push(game) && game.end) break;
  assert.deepEqual([seen.at(-1).record, seen.at(-1).end.reason], [NO_CELL, "no-free-cell"]);

  await server.kill();
  const stored = readdirSync(server.data)
    .map((name) => readFileSync(join(server.data, name), "latin1"))
    .join();
  assert.ok(stored.includes("Margarida"));
  for (const token of tokens) assert.ok(!(JSON.stringify(seen) + stored).includes(token));
  assert.match(server.process.log(), /listening/);
  for (const secret of [...tokens, code, "Margarida"]) assert.ok(!server.process.log().includes(secret));
});

test("each refusal has its status and its code", async (t) => {
  const server = await serverFor(t);
  const { code, tokens } = await server.open();
  const [first, second] = tokens.map((token) => ({ token }));
  const [moves, opening] = [`/${code}/moves`, { tile: 1, from: "b2", to: "b3" }];
  const cases = [
    ["400 bad-option", "", "{"],
    ["400 bad-option", "", "[]"],
    ["400 bad-option", "", { rule: "faisca" }],
    ["400 bad-option", "", { side: "left" }],
    ["400 bad-option", "", { clock: { seconds: 4 } }],
    ["400 bad-option", "", { clock: { seconds: 10801 } }],
    ["400 bad-option", "", { clock: { seconds: 60, increment: -1 } }],
    ["400 bad-option", "", { name: "A", names: { first: "B", second: "C" } }],
    ["400 bad-option", moves, { ...opening, tile: 0 }, first],
    ["400 bad-option", ""],
    ["201", "", ""],
    ["201", "", { clock: { seconds: 10800 }, name: "🙂".repeat(40) }],
    ["201", "", "{}".padEnd(4096)],
    ["413 too-long", "", "{}".padEnd(4097)],
    ["413 too-long", "", { name: "x".repeat(41) }],
    ["413 too-long", `?codes=${Array(251).fill(code)}`],
    ["401 no-seat", moves, opening],
    ["401 no-seat", moves, opening, { token: (await server.open()).tokens[0] }],
    ["401 no-seat", `/${code}/resign`, {}],
    ["404 unknown-game", "/222222"],
    ["404 unknown-game", "/%FF/events"],
    ["404 unknown-route", `/${code}/chat`, {}],
    ["404 unknown-route", moves],
    ["409 full", `/${code}/join`, {}],
    ["409 not-your-turn", moves, opening, second],
    ["409 not-over", `/${code}/rematch`, {}, first],
    ["422 unknown-rules", "", { rules: "chess" }],
    ["422 not-in-line", moves, { ...opening, to: "c3" }, first],
    ["422 off-board", moves, { ...opening, to: "b5" }, first],
    ["422 incomplete", moves, { tile: 1, to: "b3" }, first],
    ["200", moves, { ...opening, lines: 1, direction: "up" }, first],
    ["200", moves, opening, first],
    ["200", `/${code}/resign`, {}, first],
    ["409 game-over", moves, { tile: 2, to: "d3" }, second],
  ];
  for (const [expected, ...request] of cases)
    assert.equal(await server.outcome(...request), expected, JSON.stringify(request).slice(0, 200));
  assert.match((await server.call("", { clock: { seconds: "5" } })).body.message, /^clock\.seconds: /);
});

test("of moves, joins and rematches that race, one takes effect", async (t) => {
  const server = await serverFor(t);
  const { code } = (await server.call("", { names: { first: "Ana", second: "Rui" } })).body;
  const joins = await Promise.all(Array.from({ length: 8 }, () => server.call(`/${code}/join`, {})));
  const seats = joins.filter(({ status }) => status === 200).map(({ body }) => body);
  seats.sort((a, b) => a.seat.localeCompare(b.seat));
  assert.deepEqual(
    seats.map(({ seat }) => seat),
    ["first", "second"],
  );
  const moves = ["b3", "b1", "a2"].map((to) =>
    server.outcome(`/${code}/moves`, { tile: 1, from: "b2", to }, { token: seats[0].token }),
  );
  assert.deepEqual((await Promise.all(moves)).sort(), ["200", "409 not-your-turn", "409 not-your-turn"]);

  await server.call(`/${code}/resign`, {}, { token: seats[0].token });
  const offers = await Promise.all(seats.map(({ token }) => server.call(`/${code}/rematch`, {}, { token })));
  assert.equal(offers[0].body.rematch.code, offers[1].body.rematch.code);
  assert.deepEqual(offers.map(({ body }) => body.rematch.accepted).sort(), [false, true]);
  const next = server.seated(offers[0].body.rematch.code, [seats[1].token, seats[0].token]);
  await next.play("b2", "b3", "d3");
  assert.equal((await server.game(next.code)).players.first.name, "Rui");
});

test("after a kill every game goes on, with the time used before it and none of the time since", async (t) => {
  const server = await serverFor(t);
  const [timed, unwatched] = await Promise.all([60, 5].map((seconds) => server.open({ clock: { seconds } })));
  for (const game of [timed, unwatched]) await game.play("b2", "b3", "d3");
  while ((await server.game(timed.code)).clock.first > 57_000) await sleep(100);
  await server.kill();
  await sleep(4000);
  const restarted = performance.now();
  await server.restart();
  const { clock, record } = await server.game(timed.code);
  assert.equal(record, "classic: b2 b3 d3");
  assert.ok(
    clock.first < 59_000 && clock.first > 53_500 - (performance.now() - restarted),
    `${clock.first} ms`,
  );
  await timed.play("d1");
  for await (const { end } of eventsOf(await fetch(`${server.url}api/games/${unwatched.code}/events`))) {
    if (end) return assert.deepEqual(end, { winner: "second", reason: "time" });
  }
  assert.fail("the stream ended first");
});
