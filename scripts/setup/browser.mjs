// Finds Chromium and its driver.
import { stop, which } from "../shell.mjs";

/** Keeps a headless Chromium from calling home. */
export const CHROMIUM_FLAGS =
  "--disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync".split(
    " ",
  );

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const USUAL_PLACES = [
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

/** The program that an environment variable names, if it is set. */
function chosen(/** @type {string} */ variable) {
  const name = process.env[variable];
  return name ? (which(name) ?? stop(`${variable} is "${name}", which is not a program`)) : undefined;
}

export const findChromium = (/** @type {string[]} */ ...preferred) =>
  chosen("CHROMIUM") ?? which(...preferred, ...NAMES, ...USUAL_PLACES);
export const findChromedriver = () => chosen("CHROMEDRIVER") ?? which("chromedriver");

/** What a WebDriver session asks for to get a headless Chromium. */
export function chromiumCapabilities() {
  // Chromium will not start its sandbox as root.
  const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  const args = ["--headless", "--disable-dev-shm-usage", ...CHROMIUM_FLAGS, ...asRoot];
  return { "goog:chromeOptions": { binary: findChromium(), args } };
}
