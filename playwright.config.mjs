import { defineConfig } from "@playwright/test";
import { CHROMIUM_FLAGS, findChromium } from "./scripts/setup/browser.mjs";

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "**/*.spec.mjs",
  globalSetup: "./tests/browser/serve-site.mjs",
  fullyParallel: true,
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    // Set by the global set-up, before the workers read this file.
    baseURL: process.env.SINAPSIS_URL,
    // A service worker would hide requests from `page.route`. Its own tests allow it.
    serviceWorkers: "block",
    launchOptions: { executablePath: findChromium(), args: CHROMIUM_FLAGS },
  },
});
