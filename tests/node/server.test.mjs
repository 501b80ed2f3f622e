import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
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
