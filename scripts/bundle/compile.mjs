// Compiles one entry point of www/ to minified ASCII text.
import { build } from "esbuild";
import * as terser from "terser";
import { ROOT } from "../shell.mjs";

const STYLE_TARGETS = ["chrome111", "firefox121", "safari16.4"];

const COMMON = /** @type {const} */ ({
  absWorkingDir: ROOT,
  bundle: true,
  minify: true,
  logLevel: "warning",
  write: false,
});

const joined = (/** @type {{ outputFiles: { text: string }[] }} */ { outputFiles }) =>
  outputFiles.map(({ text }) => text).join("");

/** @param {string} entry */
export async function compileStyles(entry) {
  return joined(
    await build({ ...COMMON, entryPoints: [entry], target: STYLE_TARGETS, loader: { ".svg": "dataurl" } }),
  );
}

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} options
 * @param {Record<string, () => string>} [modules] More sources to import as `sinapsis:<name>`.
 */
export function buildScripts(entry, options, modules = {}) {
  return build({
    ...COMMON,
    entryPoints: [entry],
    target: "es2022",
    loader: { ".wasm": "binary", ".gz": "binary" },
    // The engine's glue uses it only to fetch the module, and here the module is always handed to it.
    define: { "import.meta.url": "undefined" },
    ...options,
    plugins: [virtualModules({ ...MODULES, ...modules }), ...(options.plugins ?? [])],
    write: false,
  });
}

/**
 * A page may declare any encoding. esbuild escapes strings, but not regular expressions.
 * @param {string} script
 */
export function toAscii(script) {
  return script.replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/**
 * @param {string} entry
 * @param {{ format?: "iife" | "esm", minify?: boolean, modules?: Record<string, () => string>, inject?: string[] }} [options]
 * @returns {Promise<string>}
 */
export async function compileScript(entry, { format = "iife", minify = true, modules, inject } = {}) {
  return toAscii(joined(await buildScripts(entry, { format, minify, inject }, modules)));
}

/**
 * Renames variables again, in a way that gzips about 1 KB smaller. It is for the scripts that have a size limit.
 * @param {string} script
 */
export async function minifyAgain(script) {
  const { code = script } = await terser.minify(script, {
    ecma: 2020,
    compress: false,
    format: { ascii_only: true },
  });
  return `${code}\n`;
}

const MODULES = {
  wasm: () => 'export { default } from "./pkg/sinapsis_bg.wasm";',
  "tournament-wasm": () => 'export { default } from "./pkg/tournament_bg.wasm";',
  worker: async () => `export default ${JSON.stringify(await compileScript("www/engine/worker.ts"))};`,
};

/**
 * @param {Record<string, () => string | Promise<string>>} modules
 * @returns {import("esbuild").Plugin}
 */
function virtualModules(modules) {
  return {
    name: "sinapsis",
    setup(esbuild) {
      esbuild.onResolve({ filter: /^sinapsis:/ }, ({ path }) => {
        const name = path.slice("sinapsis:".length);
        return name in modules ? { path: name, namespace: "sinapsis" } : undefined;
      });
      esbuild.onLoad({ filter: /./, namespace: "sinapsis" }, async ({ path }) => ({
        contents: await modules[path]?.(),
        resolveDir: ROOT,
      }));
      esbuild.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
        contents: (await compileStyles(path)).trim(),
        loader: "text",
      }));
    },
  };
}
