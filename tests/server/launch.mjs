// A teacher's computer: a home folder, and a browser that only notes what it is asked to open.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { LAUNCHER } from "../../scripts/server-program.mjs";

const IS_WINDOWS = process.platform === "win32";

export class Computer {
  root = mkdtempSync(join(tmpdir(), "sinapsis-launch-"));
  home = join(this.root, "Professora Conceição");
  #opened = join(this.root, "opened");
  #read = 0;
  #children = [];
  /** The launcher, after any program that runs it. */
  command = [LAUNCHER];

  constructor() {
    mkdirSync(this.home);
    writeFileSync(this.#opened, "");
    const browser = join(this.root, IS_WINDOWS ? "browser.cmd" : "xdg-open");
    const script = IS_WINDOWS ? '@>>"%OPENED%" echo %~1' : '#!/bin/sh\necho "$1" >> "$OPENED"\n';
    writeFileSync(browser, script, { mode: 0o755 });
    this.env = {
      ...process.env,
      HOME: this.home,
      USERPROFILE: this.home,
      OPENED: this.#opened,
      // Linux and Wine find it by themselves, as they do a desktop's.
      ...(process.platform === "linux"
        ? { BROWSER: undefined, PATH: this.root + delimiter + process.env.PATH }
        : { BROWSER: browser }),
    };
  }

  /** Starts the launcher on loopback. `exit` gives its exit code. */
  start(...options) {
    const [program, ...rest] = this.command;
    const child = spawn(program, [...rest, "--host", "127.0.0.1", ...options], {
      cwd: this.root,
      env: this.env,
      stdio: "ignore",
    });
    const started = { child, exit: once(child, "exit").then(([code]) => code) };
    this.#children.push(started);
    return started;
  }

  /** The next address that the browser is given. */
  async nextPage() {
    for (let tries = 0; tries < 6000; tries++) {
      const lines = readFileSync(this.#opened, "utf8").split(/\r?\n/).slice(0, -1);
      if (lines.length > this.#read) return lines[this.#read++];
      await sleep(20);
    }
    throw new Error("the launcher opened no page");
  }

  /** Starts the launcher, and waits for its page. */
  async launch(...options) {
    const started = this.start(...options);
    const page = await this.nextPage();
    const url = page.replace(/#.*/, "");
    const call = async (path, body) =>
      (await fetch(`${url}api/${path}`, body && { method: "POST", body: JSON.stringify(body) })).json();
    const stop = () => call("launcher/stop", {}).then(() => started.exit);
    return { ...started, page, url, port: Number(new URL(url).port), call, stop };
  }

  async remove() {
    for (const { child } of this.#children) child.kill("SIGKILL");
    await Promise.all(this.#children.map(({ exit }) => exit));
    rmSync(this.root, { recursive: true, force: true, maxRetries: 5 });
  }
}
