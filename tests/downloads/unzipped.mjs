// Unzips each server in release/ with the system's own tool, and uses it as a teacher would, on loopback.
// It needs no package, so that the release workflow can run it on a bare machine.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, which } from "../../scripts/shell.mjs";
import { Computer } from "../server/launch.mjs";
import { stopWine, useWine } from "./wine.mjs";

const HERE = { win32: "windows", darwin: "macos", linux: "linux" }[process.platform];

function unzip(zip, folder) {
  if (HERE === "windows")
    execFileSync(join(process.env.SystemRoot, "System32", "tar.exe"), ["-xf", zip], { cwd: folder });
  else if (HERE === "macos") execFileSync("ditto", ["-xk", zip, folder]);
  else execFileSync("unzip", ["-q", zip, "-d", folder]);
}

for (const system of ["windows", "macos", "linux"]) {
  const zip = join(ROOT, "release", `sinapsis-${system}.zip`);
  if (!existsSync(zip)) continue;
  const needsWine = system === "windows" && HERE === "linux";
  const skip = system !== HERE && !(needsWine && which("wine")) && "not tried: this machine cannot run it";

  test(`the download for ${system}`, { skip }, async (t) => {
    const computer = new Computer();
    t.after(() => {
      if (needsWine) stopWine(computer);
      return computer.remove();
    });
    unzip(zip, computer.home);
    const [folder, suffix] = [join(computer.home, `sinapsis-${system}`), system === "windows" ? ".exe" : ""];
    const runner = needsWine ? useWine(computer) : [];
    computer.command = [...runner, join(folder, `Sinapsis${suffix}`)];
    const unzipped = readdirSync(folder, { recursive: true });

    const first = await computer.launch("--port", "0");
    assert.equal(first.page, `http://127.0.0.1:${first.port}/#page=classroom`);
    const page = await (await fetch(first.url)).text();
    assert.ok((await fetch(first.url + /site-[\w-]+\.js/.exec(page)[0])).ok);
    const { folder: data } = await first.call("launcher");
    assert.match(data, /Professora Conceição.sinapsis-data$/);
    const { code } = await first.call("games", { side: "first", name: "Inês" });

    const again = await computer.launch();
    assert.deepEqual([again.page, await again.exit], [first.page, 0]);
    assert.equal(await first.stop(), 0);

    const nextWeek = await computer.launch();
    assert.equal(nextWeek.page, first.page);
    assert.equal((await nextWeek.call(`games/${code}`)).players.first.name, "Inês");
    const [program, ...rest] = [...runner, join(folder, "terminal", `sinapsis-server${suffix}`)];
    const backup = [...rest, "--data", data, "--backup", "cópia.sqlite"];
    execFileSync(program, backup, { cwd: computer.home, env: computer.env, stdio: "ignore" });
    assert.ok(statSync(join(computer.home, "cópia.sqlite")).size > 0);
    assert.equal(await nextWeek.stop(), 0);
    assert.deepEqual(readdirSync(folder, { recursive: true }), unzipped);
  });
}
