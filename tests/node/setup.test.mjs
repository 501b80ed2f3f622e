// Runs the scripts in a fresh copy of the project, with stand-ins for the programs that they call.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, it } from "vitest";
import { MIN_NODE } from "../../scripts/setup/node.mjs";
import { MIN_RUST } from "../../scripts/setup/rust.mjs";
import { ROOT } from "../../scripts/shell.mjs";
import { copyWorkingTree } from "../install/repository.mjs";

const folder = mkdtempSync(join(tmpdir(), "sinapsis-setup-"));
await copyWorkingTree(folder);
afterAll(() => rmSync(folder, { recursive: true }));

/** Runs a script, and returns its messages and the programs that it started, other than rustc. */
function start(script, { node = process.versions.node, rust = MIN_RUST, rustup = true }) {
  const bin = mkdtempSync(join(folder, "bin-"));
  const program = (name, body) => writeFileSync(join(bin, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  program("rustc", rust ? `echo "rustc ${rust} (0000000 2025-01-01)"` : "exit 1");
  for (const name of ["cargo", "npm", "apt-get", ...(rustup ? ["rustup"] : [])]) {
    program(name, `echo ${name}; exit 1`);
  }
  const preload = `data:text/javascript,Object.defineProperty(process.versions, "node", { value: "${node}" })`;
  const options = { cwd: folder, env: { PATH: bin, CARGO_HOME: bin }, encoding: "utf8" };
  const { status, stdout, stderr } = spawnSync(process.execPath, ["--import", preload, ...script], options);
  assert.equal(status, 1);
  return { started: stdout, messages: stderr };
}

describe("set-up", { skip: process.platform === "win32" }, () => {
  const BUILD = ["scripts/engine.mjs"];

  for (const script of [BUILD, ["scripts/lint.mjs"], ["scripts/test.mjs"], ["scripts/test.mjs", "browser"]]) {
    it(`${script.join(" ")} refuses an old Rust or Node before it starts anything`, () => {
      assert.deepEqual(start(script, { rust: "1.90.0" }), {
        started: "",
        messages: `sinapsis: Rust ${MIN_RUST} or later is needed, and this is 1.90.0. Run \`rustup update stable\` and then \`rustup default stable\`.\n`,
      });
      assert.deepEqual(start(script, { node: "18.20.4" }), {
        started: "",
        messages: `sinapsis: Node ${MIN_NODE} or later is needed, and this is 18.20.4. Install it from https://nodejs.org.\n`,
      });
    });
  }

  it("says what to do without rustup, or without a toolchain", () => {
    assert.match(start(BUILD, { rust: "1.63.0", rustup: false }).messages, /1\.63\.0\. Install it from/);
    assert.match(start(BUILD, { rust: null }).messages, /`rustc --version` fails\. Run `rustup update/);
  });

  it("goes on with the minimum versions, and with later ones", () => {
    for (const [node, rust] of [
      [`${MIN_NODE}.0`, `${MIN_RUST}.0`],
      ["100.0.0", "1.100.0-nightly"],
    ]) {
      assert.notEqual(start(BUILD, { node, rust }).started, "", `${node} and ${rust}`);
    }
  });
});

it("the README and CONTRIBUTING.md name the versions that set-up checks", () => {
  for (const name of ["README.md", "CONTRIBUTING.md"]) {
    const text = readFileSync(join(ROOT, name), "utf8");
    assert.ok(text.includes(`Node ${MIN_NODE} or later`) && text.includes(`Rust ${MIN_RUST} or later`), name);
  }
});
