// The server as a program: its files, its start and its stop.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { test } from "vitest";
import { SERVER } from "../../scripts/server-program.mjs";
import { ROOT } from "../../scripts/shell.mjs";
import { startServer } from "./start.mjs";
import { eventsOf, serverFor, TestServer } from "./support.mjs";

test("it serves each file of the site, and marks only its page", async (t) => {
  const { url } = await serverFor(t);
  const mark = '<meta name="sinapsis-live">';
  for (const name of readdirSync(join(ROOT, "dist"))) {
    const served = await (await fetch(url + name)).text();
    assert.equal(served.includes(mark), name === "index.html", name);
    assert.ok(served.replace(mark, "") === readFileSync(join(ROOT, "dist", name), "utf8"), name);
  }
  const { headers } = await fetch(`${url}sinapsis.js?v=1`);
  assert.deepEqual(
    [headers.get("content-type"), headers.get("content-encoding")],
    ["text/javascript; charset=utf-8", "gzip"],
  );
  assert.equal(
    (await fetch(`${url}sinapsis.js`, { headers: { "if-none-match": headers.get("etag") } })).status,
    304,
  );
  const packed = await fetch(`${url}sinapsis.js`, { headers: { "accept-encoding": "gzip, br" } });
  assert.equal(packed.headers.get("content-encoding"), "br");
  assert.ok((await packed.text()) === readFileSync(join(ROOT, "dist", "sinapsis.js"), "utf8"));
  const mailed = await fetch(`${url}%23live=CDFHJK`, { redirect: "manual" });
  assert.equal(new URL(mailed.headers.get("location"), mailed.url).href, `${url}#live=CDFHJK`);
  assert.equal((await fetch(`${url}..%2FCargo.toml`)).status, 404);
  assert.deepEqual(await (await fetch(`${url}api/health`)).json(), { status: "ok", addresses: [] });
});

test.for(["SIGTERM", "SIGHUP"])("%s ends the streams and leaves one whole file", async (signal, t) => {
  const server = await serverFor(t);
  const { code, play } = await server.open();
  await play("b2", "b3");
  const events = eventsOf(await fetch(`${server.url}api/games/${code}/events`));
  await events.next();
  assert.equal(await server.process.stop(signal), 0);
  assert.ok((await events.next()).done);
  assert.deepEqual(readdirSync(server.data), ["games.sqlite", "lock"]);
  await server.restart();
  assert.equal((await server.game(code)).record, "classic: b2 b3");
});

test("a port or a folder that it cannot use is named, and a damaged file is left as it is", async (t) => {
  const server = await serverFor(t);
  await assert.rejects(startServer(server.data), /cannot use the folder .*another server is using it/);
  await assert.rejects(
    startServer(server.data, ["--port", new URL(server.url).port]),
    /cannot listen on 127.0.0.1, port \d+/,
  );
  await server.process.stop("SIGTERM");
  const file = join(server.data, "games.sqlite");
  writeFileSync(file, "not a database, though long enough to be taken for one");
  await assert.rejects(startServer(server.data), /cannot use the folder .*not a database/);
  assert.match(readFileSync(file, "utf8"), /^not a database/);
});

test("a backup holds every game, whether the server is running or was killed", async (t) => {
  const server = await serverFor(t);
  const games = await Promise.all(Array.from({ length: 30 }, () => server.open()));
  for (const { play } of games) await play("b2", "b3");
  for (const isKilled of [false, true]) {
    if (isKilled) await server.kill();
    const copy = new TestServer();
    t.onTestFinished(() => copy.remove());
    execFileSync(SERVER, ["--data", server.data, "--backup", join(copy.data, "games.sqlite")]);
    await copy.start();
    for (const { code } of games) assert.equal((await copy.game(code)).record, "classic: b2 b3");
  }
});

test("no clock runs while the server is frozen", async (t) => {
  const server = await serverFor(t);
  const { code, play } = await server.open({ clock: { seconds: 5 } });
  await play("b2", "b3", "d3");
  process.kill(server.process.pid, "SIGSTOP");
  await sleep(6000);
  process.kill(server.process.pid, "SIGCONT");
  await play("d1");
  assert.equal((await server.game(code)).end, null);
});
