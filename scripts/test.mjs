// Runs the suites that are named, or else the quick ones, which need no browser but Chromium.
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { builds } from "../benches/waits/builds.mjs";
import { buildServer, SERVER_CRATE } from "./server-program.mjs";
import { chromiumCapabilities, findChromedriver, findChromium } from "./setup/browser.mjs";
import { checkNode } from "./setup/node.mjs";
import { ensureProgram, ensureRust, ensureWasmTools, TARGET } from "./setup/rust.mjs";
import { ensurePrograms } from "./setup/system.mjs";
import { ROOT, run, runPackage, say, stop, which } from "./shell.mjs";

const GECKODRIVER = "0.37.1";

const vitest = (/** @type {string} */ folder) =>
  runPackage("vitest/vitest.mjs", ["run", "--dir", `tests/${folder}`]);
const playwright = (/** @type {string} */ project) =>
  runPackage("@playwright/test/cli.js", ["test", `--project=${project}`]);

/** @type {Record<string, () => void>} */
const SUITES = {
  native: () => run("cargo", ["test", "--locked", "--workspace"]),
  wasm() {
    ensurePrograms({ "chromium-driver": findChromedriver() });
    ensureWasmTools();
    const settings = join(ROOT, "target", "webdriver.json");
    writeFileSync(settings, JSON.stringify(chromiumCapabilities()));
    run("cargo", ["test", "--locked", "--target", TARGET, "--test", "wasm*"], {
      CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER: "wasm-bindgen-test-runner",
      CHROMEDRIVER: findChromedriver(),
      WASM_BINDGEN_TEST_WEBDRIVER_JSON: settings,
      WASM_BINDGEN_TEST_TIMEOUT: "300",
      WASM_BINDGEN_TEST_DRIVER_TIMEOUT: "60",
    });
  },
  node: () => vitest("node"),
  server() {
    run("cargo", ["test", "--locked", ...SERVER_CRATE]);
    vitest("server");
  },
  browser: () => playwright("browser"),
  long: () => playwright("long*"),
  webdriver() {
    const firefox = which("firefox", "firefox-esr");
    ensurePrograms({
      "chromium-driver": findChromedriver(),
      "firefox-esr": firefox,
      "webkit2gtk-driver": which("WebKitWebDriver"),
      xvfb: which("Xvfb"),
      xauth: which("xauth"),
    });
    if (!which("geckodriver")) ensureProgram("geckodriver", "geckodriver", GECKODRIVER, ["--locked"]);
    vitest("webdriver");
  },
  wordpress() {
    const there = (/** @type {string} */ path) => (existsSync(path) ? path : undefined);
    ensurePrograms({
      "wordpress wordpress-l10n php-cli php-mysql": there("/usr/share/wordpress/wp-content/languages"),
      "wordpress-theme-twentytwentyone": there("/usr/share/wordpress/wp-content/themes/twentytwentyone"),
      "wordpress-theme-twentytwentythree": there("/usr/share/wordpress/wp-content/themes/twentytwentythree"),
      "mariadb-server": which("mariadbd", "/usr/sbin/mariadbd"),
      faketime: which("faketime"),
    });
    playwright("wordpress");
  },
  upgrade() {
    run("node", [join(builds()[0].root, "scripts", "server.mjs")]);
    playwright("upgrade");
  },
  release: () => vitest("release"),
};

const names =
  process.argv.length > 2 ? process.argv.slice(2) : ["native", "wasm", "node", "server", "browser"];
for (const name of names)
  if (!Object.hasOwn(SUITES, name))
    stop(`"${name}" is not a suite. Choose from: ${Object.keys(SUITES).join(", ")}`);
checkNode();
ensureRust();
if (names.some((name) => name !== "native")) {
  // A user who has to install a browser should learn it now, and not after minutes of compiling.
  ensurePrograms({ "chromium chromium-headless-shell": findChromium() });
  await import("./build.mjs");
}
if (names.some((name) => ["server", "browser", "long", "webdriver", "upgrade"].includes(name))) buildServer();
for (const name of names) {
  const start = Date.now();
  SUITES[name]?.();
  say(`the ${name} tests passed in ${Math.round((Date.now() - start) / 1000)} s`);
}
