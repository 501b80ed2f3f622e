// Starts a browser's driver and speaks plain WebDriver to it.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { chromiumCapabilities, findChromedriver } from "../../scripts/setup/browser.mjs";
import { which } from "../../scripts/shell.mjs";
import { freePort } from "../free-port.mjs";

export const BROWSERS = {
  Chromium: { command: [findChromedriver()], capabilities: chromiumCapabilities() },
  Firefox: {
    command: ["geckodriver", "--websocket-port=0"],
    capabilities: { "moz:firefoxOptions": { binary: which("firefox", "firefox-esr"), args: ["-headless"] } },
  },
  // WebKitGTK has no headless mode.
  WebKit: { command: ["xvfb-run", "--auto-servernum", "WebKitWebDriver"], capabilities: {} },
};

/** What `attempt` gives, once that is truthy. */
export async function until(what, attempt) {
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; await sleep(100)) {
    const value = await attempt();
    if (value) return value;
  }
  throw new Error(`gave up waiting for ${what}`);
}

/** Opens a session that lasts as long as the test `t`, and returns a function that posts its commands. */
export async function openSession(t, { command: [program, ...args], capabilities }) {
  const port = await freePort();
  const driver = spawn(program, [...args, `--port=${port}`], { stdio: "ignore", detached: true });
  await once(driver, "spawn");

  async function send(method, path, body) {
    const options = { method, headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, options);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  let session;
  t.onTestFinished(async () => {
    try {
      if (session) await send("DELETE", `/session/${session.sessionId}`);
    } finally {
      // The driver leads a process group of its own, which holds the browser and any X server.
      process.kill(-driver.pid);
    }
  });
  await until(program, () => send("GET", "/status").catch(() => false));
  session = await send("POST", "/session", { capabilities: { alwaysMatch: capabilities } });
  await t.annotate(`${session.capabilities.browserName} ${session.capabilities.browserVersion}`);
  return (path, body = {}) => send("POST", `/session/${session.sessionId}/${path}`, body);
}
