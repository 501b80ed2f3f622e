// How www/ is bundled. Each mode writes one part of dist/ or lib/, and scripts/build.mjs runs them in order.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import browserslist from "browserslist";
import { Features } from "lightningcss";
import { build, defineConfig, mergeConfig, runnerImport } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { viteSingleFile } from "vite-plugin-singlefile";
import { ROOT } from "./scripts/shell.mjs";

/** @typedef {import("vite").UserConfig} Config */

const TARGETS = browserslist(undefined, { path: ROOT }).map((name) => name.replace(/(_saf)? /, ""));

/**
 * A classic script that suits a page of any encoding. Its syntax is old, so that a browser that is too old can say so.
 * @type {(entry: string, name: string) => Config}
 */
function classicScript(entry, name) {
  const output = {
    minify: { compress: { target: "es2015" }, codegen: { asciiOnly: true } },
    postBanner: "/*! Sinapsis, MIT licence */",
  };
  return {
    build: {
      target: "es2015",
      lib: { entry, name: "sinapsis", formats: ["iife"], fileName: () => name },
      rolldownOptions: { output },
    },
  };
}

/** One that its caller puts in a page or a zip. @type {(entry: string) => Config} */
const unwrittenScript = (entry) =>
  mergeConfig(classicScript(entry, "script.js"), { build: { write: false } });

/**
 * Adds what a page says when its script cannot run.
 * @type {(links: Record<string, string>[]) => import("vite").Plugin}
 */
const guardedPage = (links) => ({
  name: "guarded-page",
  async transformIndexHtml() {
    const [guard] = /** @type {import("vite").Rolldown.RolldownOutput[]} */ (
      await build({ root: ROOT, mode: "guard" })
    );
    const load = async (/** @type {string} */ file) =>
      /** @type {any} */ ((await runnerImport(join(ROOT, "www", file))).module);
    const [{ LANGUAGES }, { FAILURE_MESSAGES }] = [
      await load("messages/language.ts"),
      await load("element/support/messages/index.ts"),
    ];
    const inEveryLanguage = (/** @type {string} */ key) =>
      LANGUAGES.map(
        (/** @type {string} */ lang) => `<p lang="${lang}">${FAILURE_MESSAGES(lang)[key]}</p>`,
      ).join("");
    return [
      ...links.map((attrs) => ({ tag: "link", attrs })),
      { tag: "script", children: guard?.output[0].code, injectTo: "body" },
      { tag: "noscript", children: inEveryLanguage("noScript"), injectTo: "body" },
      // A browser without modules may not even parse the guard.
      {
        tag: "script",
        attrs: { nomodule: true },
        children: `document.body.innerHTML=${JSON.stringify(inEveryLanguage("tooOld"))}`,
        injectTo: "body",
      },
    ];
  },
});

/** @type {import("vite").Plugin} */
const watchRust = {
  name: "watch-rust",
  configureServer: ({ watcher }) =>
    void watcher.on(
      "change",
      (file) =>
        file.endsWith(".rs") &&
        spawnSync(process.execPath, ["scripts/engine.mjs"], { cwd: ROOT, stdio: "inherit" }),
    ),
};

/**
 * Gives the site its wasm modules as files, and has the game's fetched beside the first script.
 * @type {import("vite").Plugin}
 */
const wasmFiles = {
  name: "wasm-files",
  apply: "build",
  enforce: "pre",
  resolveId(id, importer) {
    return id.endsWith(".wasm.gz?inline") ? this.resolve(id.replace(".gz?inline", "?url"), importer) : null;
  },
  transformIndexHtml(_, { bundle = {} }) {
    const game = Object.values(bundle).find(
      (file) => "names" in file && file.names.includes("sinapsis_bg.wasm"),
    );
    return [
      {
        tag: "link",
        attrs: { rel: "preload", as: "fetch", crossorigin: true, href: `./${game?.fileName}` },
        injectTo: "head",
      },
    ];
  },
};

/** @type {import("workbox-build").ManifestTransform} */
function addIntegrity(entries) {
  const hash = (/** @type {string} */ url) =>
    createHash("sha256")
      .update(readFileSync(join(ROOT, "dist", url)))
      .digest("base64");
  return {
    manifest: entries.map((entry) =>
      /\.(js|css|wasm)$/.test(entry.url) ? { ...entry, integrity: `sha256-${hash(entry.url)}` } : entry,
    ),
  };
}

/** @returns {Config} */
function site() {
  const [script, style] = ["site-[name]-[hash].js", "site-[hash][extname]"];
  const codeSplitting = {
    groups: [{ name: "first-screen", tags: /** @type {["$initial"]} */ (["$initial"]) }],
  };
  return {
    publicDir: "www/public",
    build: {
      rolldownOptions: {
        output: { entryFileNames: script, chunkFileNames: script, assetFileNames: style, codeSplitting },
      },
    },
    server: { watch: { ignored: ["**/target/**"] } },
    plugins: [
      watchRust,
      wasmFiles,
      guardedPage([
        { rel: "manifest", href: "manifest.webmanifest" },
        { rel: "apple-touch-icon", href: "icon-192.png" },
      ]),
      VitePWA({
        strategies: "injectManifest",
        srcDir: "www/site/shell",
        filename: "sw.ts",
        injectRegister: false,
        manifest: false,
        injectManifest: {
          // The files that a club takes away are no part of it.
          globPatterns: ["index.html", "site-*", "icon*", "manifest.webmanifest"],
          dontCacheBustURLsMatching: /^site-/,
          rollupFormat: "iife",
          manifestTransforms: [addIntegrity],
        },
      }),
    ],
  };
}

/** @type {Record<string, () => Config>} */
const MODES = {
  element: () => classicScript("www/element/main.ts", "sinapsis.js"),
  embed: () => classicScript("www/embed/main.ts", "embed.js"),
  guard: () => unwrittenScript("www/site/shell/guard.ts"),
  ...Object.fromEntries(
    ["theme", "weekly", "editor", "queue"].map((name) => [
      `wordpress-${name}`,
      () => unwrittenScript(`wordpress/src/${name}/main.ts`),
    ]),
  ),
  "single-file": () => ({ plugins: [guardedPage([]), viteSingleFile()] }),
  library: () => ({
    build: {
      outDir: "lib",
      minify: false,
      lib: {
        entry: { engine: "www/engine/library.ts", tournament: "www/engine/tournament-library.ts" },
        formats: ["es"],
      },
    },
  }),
  command: () => ({ ssr: { noExternal: true }, build: { outDir: "lib", ssr: "scripts/serve.mjs" } }),
};

export default defineConfig(({ mode }) =>
  mergeConfig(
    {
      base: "./",
      publicDir: false,
      logLevel: mode === "development" ? "info" : "warn",
      assetsInclude: ["**/*.gz"],
      // The lowered form of light-dark() would not follow the colour scheme of a club's page.
      css: { lightningcss: { exclude: Features.LightDark } },
      build: {
        target: TARGETS,
        cssTarget: TARGETS,
        emptyOutDir: false,
        reportCompressedSize: false,
        modulePreload: { polyfill: false },
      },
    },
    (MODES[mode] ?? site)(),
  ),
);
