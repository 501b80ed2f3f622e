import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { afterAll, it } from "vitest";
import { ROOT } from "../../scripts/shell.mjs";

const server = spawn(process.execPath, ["lib/serve.js"], { cwd: ROOT, env: { ...process.env, PORT: "0" } });
afterAll(() => server.kill());
const [line] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
const site = { url: /http:\S+/.exec(line)[0] };

it("serves the site's files with their types", async () => {
  const types = { "": "text/html", "sinapsis.js?v=1": "text/javascript", "icon.svg": "image/svg+xml" };
  for (const [name, type] of Object.entries(types)) {
    const { status, headers } = await fetch(site.url + name);
    assert.deepEqual([status, headers.get("content-type").split(";")[0]], [200, type]);
  }
});

it("serves nothing else, and outlives a malformed address", async () => {
  for (const name of ["missing.html", "..%2Fpackage.json", "%", "%00", "/package.json", "sinapsis.js/x"]) {
    assert.equal((await fetch(site.url + name)).status, 404, name);
  }
  assert.equal((await fetch(site.url, { method: "POST" })).status, 405);
});

it("reads a doubled slash as one", async () => {
  const page = await (await fetch(site.url)).text();
  for (const url of [`${site.url}/`, `${site.url}/index.html`])
    assert.equal(await (await fetch(url)).text(), page, url);
});

it("prints the address that it listens on, and no name that another program may answer to", () => {
  assert.equal(new URL(site.url).hostname, "127.0.0.1");
});

it("says what is wrong with PORT", () => {
  const complaints = {
    [new URL(site.url).port]: /already in use\. Set PORT/,
    http: /must be a number/,
    70000: /must be a number/,
  };
  for (const [PORT, complaint] of Object.entries(complaints)) {
    const options = { cwd: ROOT, env: { ...process.env, PORT }, encoding: "utf8", timeout: 30_000 };
    const { status, stderr } = spawnSync(process.execPath, ["lib/serve.js"], options);
    assert.equal(status, 1);
    assert.match(stderr, complaint);
  }
});
