// Runs the suites that are named, or else the quicker ones, which need no browser but Chromium.
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildServer, SERVER_CRATE } from "./server-program.mjs";
import { chromiumCapabilities, ensureChromium, findChromedriver } from "./setup/browser.mjs";
import { ensurePackages } from "./setup/packages.mjs";
import { ensureProgram, ensureRust, ensureWasmTools, TARGET } from "./setup/rust.mjs";
import { installPackages } from "./setup/system.mjs";
import { checkNodeVersion } from "./setup/versions.mjs";
import { ROOT, run, say, stop, which } from "./shell.mjs";

const GECKODRIVER = "0.37.1";

let isBuilt = false;

function build() {
  ensurePackages();
  if (!isBuilt) run("npm", ["run", "--silent", "build"]);
  isBuilt = true;
}

/** @param {string} folder */
function nodeTests(folder) {
  const names = readdirSync(join(ROOT, "tests", folder)).filter((name) => name.endsWith(".test.mjs"));
  run(process.execPath, [
    "--test",
    "--test-reporter=spec",
    ...names.map((name) => `tests/${folder}/${name}`),
  ]);
}

/** @param {string[]} filter */
function browserTests(...filter) {
  ensureChromium();
  build();
  buildServer();
  run("playwright", ["test", ...filter]);
}

const SUITES = {
  native() {
    run("cargo", ["test", "--locked", "--workspace"]);
  },
  wasm() {
    ensureChromium();
    ensureWasmTools();
    const settings = join(ROOT, "target", "webdriver.json");
    mkdirSync(join(ROOT, "target"), { recursive: true });
    writeFileSync(settings, JSON.stringify(chromiumCapabilities()));
    run("cargo", ["test", "--locked", "--target", TARGET, "--test", "wasm*"], {
      CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER: "wasm-bindgen-test-runner",
      CHROMEDRIVER: findChromedriver(),
      WASM_BINDGEN_TEST_WEBDRIVER_JSON: settings,
      WASM_BINDGEN_TEST_TIMEOUT: "300",
      WASM_BINDGEN_TEST_DRIVER_TIMEOUT: "60",
    });
  },
  node() {
    ensureChromium();
    build();
    nodeTests("node");
  },
  server() {
    build();
    buildServer();
    run("cargo", ["test", "--locked", ...SERVER_CRATE]);
    nodeTests("server");
  },
  browser: () => browserTests("--grep-invert", "@long"),
  long: () => browserTests("--grep", "@long"),
  webdriver() {
    ensureChromium();
    const needs = {
      "firefox-esr": which("firefox", "firefox-esr"),
      "webkit2gtk-driver": which("WebKitWebDriver"),
      xvfb: which("Xvfb"),
      xauth: which("xauth"),
    };
    const missing = Object.entries(needs).flatMap(([name, found]) => (found ? [] : [name]));
    if (missing.length > 0) installPackages(missing, "Install them and try again.");
    if (!which("geckodriver")) ensureProgram("geckodriver", "geckodriver", GECKODRIVER, ["--locked"]);
    build();
    buildServer();
    nodeTests("webdriver");
  },
  release() {
    build();
    nodeTests("release");
  },
};

const named = process.argv.slice(2);
const suites = (named.length > 0 ? named : ["native", "wasm", "node", "server", "browser"]).map((name) => ({
  name,
  start: Object.hasOwn(SUITES, name)
    ? SUITES[/** @type {keyof typeof SUITES} */ (name)]
    : stop(`"${name}" is not a suite. Choose from: ${Object.keys(SUITES).join(", ")}`),
}));
checkNodeVersion();
ensureRust();
// A user who has to install a browser should learn it now, and not after minutes of compiling.
if (named.length === 0) ensureChromium();
for (const { name, start } of suites) {
  say(`running the ${name} tests`);
  start();
}
say("all passed");
