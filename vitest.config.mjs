import { defineConfig } from "vitest/config";

export default defineConfig({
  assetsInclude: ["**/*.gz"],
  test: {
    include: ["**/*.test.mjs"],
    // The files of one worker share the modules that they import, which are then compiled once.
    isolate: false,
    maxWorkers: 2,
    setupFiles: ["tests/load-engine.mjs"],
    restoreMocks: true,
    // Tests are never timed. These only end one that hangs.
    testTimeout: 600_000,
    hookTimeout: 1_200_000,
    // The built engine and package run as they are.
    server: { deps: { external: [/\/(pkg|lib)\/\w+\.js/] } },
  },
});
