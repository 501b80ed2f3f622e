// The program that a teacher double-clicks.
import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { test } from "vitest";
import { zipFolder } from "../../scripts/release-zip.mjs";
import { Computer } from "./launch.mjs";
import { serverFor } from "./support.mjs";

function computerFor(t) {
  const computer = new Computer();
  t.onTestFinished(() => computer.remove());
  return computer;
}

/** Another program, on a port of its own choice unless one is given. */
async function occupy(t, port = 0) {
  const other = createServer().listen(port, "127.0.0.1");
  await once(other, "listening");
  t.onTestFinished(() => void other.close());
  return other;
}

test("it keeps its games in the home folder, and its address, through a stop and a kill", async (t) => {
  const computer = computerFor(t);
  const first = await computer.launch("--port", "0");
  assert.equal(first.page, `http://127.0.0.1:${first.port}/#page=classroom`);
  assert.deepEqual(await first.call("launcher"), {
    folder: join(computer.home, "sinapsis-data"),
    isReached: false,
    takenPort: null,
    earlierHost: null,
  });
  const { code } = await first.call("games", { rules: "faisca" });
  assert.equal(await first.stop(), 0);

  const second = await computer.launch();
  second.child.kill("SIGKILL");
  await second.exit;
  const third = await computer.launch();
  assert.deepEqual([second.page, third.page], [first.page, first.page]);
  assert.match((await third.call(`games/${code}`)).record, /^faisca/);
});

test("started five times at once, one stays and each opens its page", async (t) => {
  const computer = computerFor(t);
  const starts = Array.from({ length: 5 }, () => computer.start("--port", "0"));
  const pages = [];
  for (const _ of starts) pages.push(await computer.nextPage());
  assert.equal(new Set(pages).size, 1);
  assert.ok((await fetch(new URL("api/launcher/stop", pages[0]), { method: "POST" })).ok);
  assert.deepEqual(await Promise.all(starts.map(({ exit }) => exit)), [0, 0, 0, 0, 0]);
});

test("a port that is taken at the first start is passed over for good", async (t) => {
  const [computer, other] = [computerFor(t), await occupy(t)];
  const first = await computer.launch("--port", String(other.address().port));
  assert.equal((await first.call("launcher")).takenPort, null);
  await first.stop();
  other.close();
  assert.equal((await computer.launch()).port, first.port);
});

test("while its usual port is taken it says so, and goes back to it unless told to keep the new one", async (t) => {
  const computer = computerFor(t);
  const usual = await computer.launch("--port", "0");
  await usual.stop();
  for (const isKept of [false, true]) {
    const other = await occupy(t, usual.port);
    const moved = await computer.launch();
    assert.notEqual(moved.port, usual.port);
    assert.equal((await computer.launch()).page, moved.page);
    if (isKept) await moved.call("launcher/keep-port", {});
    assert.equal((await moved.call("launcher")).takenPort, isKept ? null : usual.port);
    await moved.stop();
    await once(other.close(), "close");
    const next = await computer.launch();
    assert.equal(next.port, isKept ? moved.port : usual.port);
    await next.stop();
  }
});

test("only a page of this computer's own can see it or stop it", async (t) => {
  const { url, port, call } = await computerFor(t).launch("--port", "0");
  const statusOf = async (method, path, headers) => {
    const [response] = await once(request(`${url}api/${path}`, { method, headers }).end(), "response");
    return response.resume().statusCode;
  };
  const strangers = [{ origin: "http://club.test" }, { origin: "null" }, { host: `club.test:${port}` }];
  for (const headers of strangers) {
    assert.equal(await statusOf("GET", "launcher", headers), 404);
    assert.equal(await statusOf("POST", "launcher/stop", headers), 404);
    assert.equal(await statusOf("POST", "launcher/keep-port", headers), 404);
  }
  assert.equal(await statusOf("GET", "launcher/stop", {}), 404);
  assert.equal((await call("health")).status, "ok");

  const proxied = await computerFor(t).launch("--port", "0", "--behind-proxy");
  const plain = await serverFor(t);
  for (const server of [proxied, plain])
    assert.equal((await fetch(`${server.url}api/launcher/stop`, { method: "POST" })).status, 404);
});

test("a failure is shown in the browser with its cause, and the file is left as it is", async (t) => {
  const computer = computerFor(t);
  const data = join(computer.home, "<b>dados & mais");
  mkdirSync(data);
  writeFileSync(join(data, "games.sqlite"), "not a database, though long enough to be taken for one");
  const { page, exit } = await computer.launch("--port", "0", "--data", data);
  const text = await (await fetch(page)).text();
  assert.match(text, /Conceição\/&lt;b>dados &amp; mais: .*not a database/);
  assert.deepEqual(text.match(/(?<=section lang=)\w+/g), ["es", "en", "pt", "fr"]);
  assert.equal(await exit, 1);
  assert.match(readFileSync(join(data, "games.sqlite"), "utf8"), /^not a database/);
});

test("a zip holds one folder, and marks only its programs as executable", () => {
  const bytes = Uint8Array.of(1, 2, 3);
  const zip = Buffer.from(
    zipFolder("box", [
      { name: "run", bytes, isProgram: true },
      { name: "read.txt", bytes },
    ]),
  );
  assert.deepEqual(Object.keys(unzipSync(zip)), ["box/run", "box/read.txt"]);
  const headers = [zip.indexOf("PK\x01\x02"), zip.lastIndexOf("PK\x01\x02")];
  const systemsAndModes = headers.map((at) => `${zip[at + 5]} ${zip.readUInt16LE(at + 40).toString(8)}`);
  assert.deepEqual(systemsAndModes, ["3 100755", "3 100644"]);
});
