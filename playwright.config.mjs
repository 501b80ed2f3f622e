import { defineConfig } from "@playwright/test";
import { CHROMIUM_FLAGS, findChromium } from "./scripts/setup/browser.mjs";

// Each test opens a window, for which Chromium would start two more pages that nobody sees.
const NO_ADDRESS_BAR_POPUPS = "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PaintHolding";

// A page under this name is no secure context, like one that a classroom's laptop serves.
const CLASSROOM_HOST = "--host-resolver-rules=MAP classroom.test 127.0.0.1";

// `npm test` leaves these to CI: every size, language and kind of host page, long stories, and random actions.
const LONG_FILES =
  "builder canvas-memory class-lists class-season desk-slips docs drag editors fit frameworks host-page host-print launcher layout live-round loading offline old-browsers opening painting path random-actions random-site-actions screens season sharing sound stream undo"
    .split(" ")
    .map((name) => `**/${name}.spec.mjs`);

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "**/*.spec.mjs",
  globalSetup: "./tests/browser/serve-site.mjs",
  fullyParallel: true,
  // Twice the cores that CI has, since a test often waits for the computer's pause before a move.
  workers: 4,
  projects: [
    { name: "browser", testIgnore: LONG_FILES, grepInvert: /@long/ },
    { name: "long", testIgnore: LONG_FILES, grep: /@long/ },
    { name: "long files", testMatch: LONG_FILES },
    // Each file is one story on a WordPress of its own.
    { name: "wordpress", testDir: "tests/wordpress", fullyParallel: false },
    { name: "upgrade", testDir: "tests/upgrade" },
  ],
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "dot",
  use: {
    actionTimeout: 45_000,
    // Set by the global set-up, before the workers read this file.
    baseURL: process.env.SINAPSIS_URL,
    // A service worker would hide requests from `page.route`. Its own tests allow it.
    serviceWorkers: "block",
    // Animation is slow to draw without a GPU. The tests that are about it turn it on.
    reducedMotion: "reduce",
    launchOptions: {
      executablePath: findChromium("chromium-headless-shell"),
      args: [...CHROMIUM_FLAGS, NO_ADDRESS_BAR_POPUPS, CLASSROOM_HOST],
    },
  },
});
