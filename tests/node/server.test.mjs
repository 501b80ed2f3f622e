import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { after, it } from "node:test";
import { ROOT } from "../../scripts/shell.mjs";
import { serve } from "../../scripts/static-server.mjs";

const site = await serve(join(ROOT, "dist"));
after(site.close);

it("serves the site's files with their types", async () => {
  const types = { "": "text/html", "sinapsis.js?v=1": "text/javascript", "icon.svg": "image/svg+xml" };
  for (const [name, type] of Object.entries(types)) {
    const { status, headers } = await fetch(site.url + name);
    assert.deepEqual([status, headers.get("content-type").split(";")[0]], [200, type]);
  }
});

it("serves nothing else, and outlives a malformed address", async () => {
  for (const name of ["missing.html", "..%2Fpackage.json", "%", "%00", "/package.json", "site.js/"]) {
    assert.equal((await fetch(site.url + name)).status, 404, name);
  }
  assert.equal((await fetch(site.url, { method: "POST" })).status, 405);
});

it("reads a doubled slash as one", async (t) => {
  const host = await serve(ROOT);
  t.after(host.close);
  const page = await (await fetch(site.url)).text();
  for (const url of [
    `${site.url}/`,
    `${host.url}/dist/`,
    `${host.url}/dist`,
    `${host.url}dist//index.html`,
  ]) {
    assert.equal(await (await fetch(url)).text(), page, url);
  }
});

it("prints the address that it listens on, and no name that another program may answer to", async (t) => {
  const server = spawn(process.execPath, ["scripts/serve.mjs"], {
    cwd: ROOT,
    env: { ...process.env, PORT: "0" },
  });
  t.after(() => server.kill());
  const [line] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
  const url = new URL(/http:\S+/.exec(line)[0]);
  assert.equal(url.hostname, "127.0.0.1");
  assert.equal((await fetch(url)).status, 200);
});

it("says what is wrong with PORT", () => {
  const complaints = {
    [new URL(site.url).port]: /already in use\. Set PORT/,
    http: /must be a number/,
    70000: /must be a number/,
  };
  for (const [PORT, complaint] of Object.entries(complaints)) {
    const options = { cwd: ROOT, env: { ...process.env, PORT }, encoding: "utf8", timeout: 30_000 };
    const { status, stderr } = spawnSync(process.execPath, ["scripts/serve.mjs"], options);
    assert.equal(status, 1);
    assert.match(stderr, complaint);
  }
});
