// What keeps one client from spoiling the server for the others.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { test } from "vitest";
import { seeded } from "../seeded.mjs";
import { serverFor } from "./support.mjs";

const from = (address) => ({ "x-forwarded-for": `203.0.113.9, ${address}` });

/** How many requests pass before one is slowed. */
async function countUntilSlowed(request) {
  for (let count = 0; count < 2000; count++) {
    const { status, headers, body } = await request(count);
    if (status !== 429) continue;
    assert.equal(body.code, "slow-down");
    assert.match(headers.get("retry-after"), /^[1-4]$/);
    return count;
  }
  return assert.fail("never slowed");
}

test("guessing is slowed, right guesses too, while that school's own games go on", async (t) => {
  const server = await serverFor(t, "--behind-proxy");
  const [school, elsewhere] = [from("192.0.2.1"), from("192.0.2.2")];
  const made = (await server.call("", {}, school)).body;
  const foreign = await server.open({}, elsewhere);
  assert.ok((await countUntilSlowed(() => server.call("/222222", undefined, school))) >= 100);
  assert.equal(await server.outcome(`/${made.code}/join`, {}, school), "200");
  // With more than a second to wait, no guess is allowed again before the two requests below.
  while ((await server.call("/222222", undefined, school)).headers.get("retry-after") !== "2")
    await sleep(50);
  const [single, listed] = await Promise.all([
    server.outcome(`/${foreign.code}`, undefined, school),
    server.call(`?codes=${made.code},${foreign.code}`, undefined, school),
  ]);
  assert.deepEqual([single, listed.body.map(({ code }) => code)], ["429 slow-down", [made.code]]);
  assert.equal(
    await server.outcome(`/${foreign.code}`, undefined, { ...school, token: foreign.tokens[0] }),
    "200",
  );
  assert.equal(await server.outcome("/222222", undefined, elsewhere), "404 unknown-game");
});

test("a forwarded address counts only behind a proxy, and an IPv6 network counts as one", async (t) => {
  const [direct, proxied] = [await serverFor(t), await serverFor(t, "--behind-proxy")];
  assert.ok(
    (await countUntilSlowed((i) => direct.call("/222222", undefined, from(`10.0.${i >> 8}.${i & 255}`)))) <
      200,
  );
  assert.ok(
    (await countUntilSlowed((i) => proxied.call("/222222", undefined, from(`2001:db8::${i}`)))) < 200,
  );
});

test("clients whose proxy writes their port have a limit each, whatever the port", async (t) => {
  const server = await serverFor(t, "--behind-proxy");
  for (const address of ["198.51.100.7", "[2001:db8::7]"]) {
    const guess = (i) => server.call("/222222", undefined, from(`${address}:${50000 + i}`));
    assert.equal((await guess(0)).status, 404);
    assert.ok((await countUntilSlowed(guess)) < 200);
  }
});

test("one address makes a thousand games at once, and no more", async (t) => {
  const server = await serverFor(t);
  const outcomes = [];
  for (let batch = 0; batch < 22; batch++)
    outcomes.push(...(await Promise.all(Array.from({ length: 50 }, () => server.outcome("", {})))));
  assert.deepEqual([...new Set(outcomes.slice(0, 1000))], ["201"]);
  assert.ok(outcomes.includes("429 slow-down"));
});

test("past its limits of games and streams the server is busy, and the games that it has go on", async (t) => {
  const server = await serverFor(t, "--max-games", "1", "--max-connections", "8", "--code-prefix", "k");
  const { code, play } = await server.open();
  assert.equal(code[0], "K");
  assert.equal(await server.outcome("", {}), "503 busy");
  const listen = () => fetch(`${server.url}api/games/${code}/events`);
  const streams = [await listen(), await listen(), await listen(), await listen()];
  assert.equal(await server.outcome(`/${code}/events`), "503 busy");
  await play("b2", "b3");
  await streams[0].body.cancel();
  for (let tries = 0; (await listen()).status !== 200; tries++) {
    assert.ok(tries < 100, "the closed stream is still counted");
    await sleep(50);
  }
});

test("no body makes the server fail, and a refused one changes no game", async (t) => {
  const [server, roll] = [await serverFor(t), seeded(1)];
  const pick = (list) => list[roll(list.length)];
  const atoms = [
    null,
    true,
    -1,
    0,
    1,
    2,
    1e308,
    2 ** 64,
    0.5,
    60,
    "",
    "b2",
    "b3",
    "z9",
    "\0",
    "\ud800",
    "first",
    "lot",
    "faisca",
    "9x9",
    "é".repeat(41),
    [],
  ];
  const fields = [
    "rules",
    "side",
    "name",
    "names",
    "clock",
    "seconds",
    "increment",
    "first",
    "second",
    "tile",
    "from",
    "to",
  ];
  const value = (depth) =>
    depth > 0 && roll(4) > 0
      ? pick(atoms)
      : Object.fromEntries(
          Array.from({ length: depth > 2 ? 0 : roll(4) }, () => [pick(fields), value(depth + 1)]),
        );
  const { code, tokens } = await server.open();
  const statuses = new Set();
  for (let i = 0; i < 1500; i++) {
    const path = pick(["", `/${code}/join`, `/${code}/moves`, `/${code}/moves`, `/${code}/rematch`]);
    const near = path.endsWith("moves") ? { tile: 1, from: "b2", to: "c3" } : {};
    const body = Buffer.from(roll(50) ? JSON.stringify({ ...near, ...value(0) }) : "[".repeat(4000));
    if (roll(4) === 0) body[roll(body.length)] = roll(256);
    const { status, body: answer } = await server.call(path, body, { token: tokens[0] });
    assert.ok(status < 300 || (status < 500 && answer.code && answer.message), `${path} ${body}`);
    if (status === 200) assert.match(answer.record, /^classic: \w\d \w\d$/);
    statuses.add(status);
  }
  for (const status of [201, 400, 409, 422]) assert.ok(statuses.has(status), `no ${status}`);
  assert.match((await server.game(code)).record, statuses.has(200) ? /^classic: .{5}$/ : /^classic:$/);
  assert.doesNotMatch(server.process.log(), /panic|ERROR/);
});
