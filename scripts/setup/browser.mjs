// Finds Chromium and its driver, and installs them where it may.
import { isProgram, stop, which } from "../shell.mjs";
import { installPackages } from "./system.mjs";

/** Keeps a headless Chromium from calling home. */
export const CHROMIUM_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

const USUAL_PLACES = [
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

/**
 * The program that an environment variable names, if it is set.
 * @param {string} variable
 */
function chosen(variable) {
  const name = process.env[variable];
  if (!name) return undefined;
  return (isProgram(name) ? name : which(name)) ?? stop(`${variable} is "${name}", which is not a program`);
}

export function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
  return chosen("CHROMIUM") ?? which(...names) ?? USUAL_PLACES.find(isProgram);
}

export function findChromedriver() {
  return chosen("CHROMEDRIVER") ?? which("chromedriver");
}

export function ensureChromium() {
  if (findChromium() && findChromedriver()) return;
  const advice = "Install them, or set CHROMIUM and CHROMEDRIVER to their paths.";
  installPackages(["chromium", "chromium-driver"], advice);
  if (!findChromium() || !findChromedriver()) stop(`Chromium or its driver is not on the PATH. ${advice}`);
}

/** What a WebDriver session asks for to get a headless Chromium. */
export function chromiumCapabilities() {
  // Chromium will not start its sandbox as root.
  const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  const args = ["--headless", "--disable-dev-shm-usage", ...CHROMIUM_FLAGS, ...asRoot];
  return { "goog:chromeOptions": { binary: findChromium(), args } };
}
