// Compiles one entry point of www/ to minified ASCII text.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { ROOT } from "../shell.mjs";
import { encode } from "./wasm-text.mjs";

const STYLE_TARGETS = ["chrome111", "firefox115", "safari16.4"];

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} options
 */
async function compile(entry, options) {
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    logLevel: "warning",
    ...options,
    write: false,
  });
  return outputFiles.map(({ text }) => text).join("");
}

/** @param {string} entry */
export function compileStyles(entry) {
  return compile(entry, { target: STYLE_TARGETS, loader: { ".svg": "dataurl" } });
}

/**
 * @param {string} entry
 * @param {object} [options]
 * @param {"iife" | "esm"} [options.format]
 * @param {boolean} [options.minify]
 * @param {Record<string, () => string>} [options.modules] More sources to import as `sinapsis:<name>`.
 * @returns {Promise<string>}
 */
export async function compileScript(entry, { format = "iife", minify = true, modules = {} } = {}) {
  const script = await compile(entry, {
    format,
    minify,
    target: "es2022",
    // The engine's glue uses it only to fetch the module, and here the module is always handed to it.
    define: { "import.meta.url": "undefined" },
    plugins: [virtualModules({ ...MODULES, ...modules })],
  });
  // A page may declare any encoding. esbuild escapes strings, but not regular expressions.
  return script.replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

const MODULES = {
  "wasm-bytes": () => {
    const encoded = JSON.stringify(encode(readFileSync(join(ROOT, "pkg", "sinapsis_bg.wasm"))));
    return `import { decode } from "./www/engine/wasm-bytes.ts"; export default () => decode(${encoded});`;
  },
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
