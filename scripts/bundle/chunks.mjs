// Splits the site at each `import()` into classic scripts. Module scripts would not load from file://, nor in
// a sandboxed frame.
import { basename, join, relative } from "node:path";
import { transform } from "esbuild";
import { ROOT } from "../shell.mjs";
import { buildScripts, toAscii } from "./compile.mjs";

/**
 * Runs in the page, ahead of every chunk. A chunk's script only registers it, and it runs when it is required.
 * @param {Record<string, string[]>} needs The chunks that each `import()` has to fetch.
 */
function installLoader(needs) {
  /** @type {Map<string, { run: Function, module?: { exports: object } }>} */
  const chunks = new Map();
  // The release that the page asked for, by which the service worker knows its own copy.
  const query = /\?.*/.exec(document.currentScript?.getAttribute("src") ?? "")?.[0] ?? "";
  const fetchChunk = (/** @type {string} */ name) =>
    chunks.has(name) ||
    new Promise((onload, onerror) =>
      document.head.append(
        Object.assign(document.createElement("script"), { src: name + query, onload, onerror }),
      ),
    );
  const require = (/** @type {string} */ name) => {
    const chunk = chunks.get(name);
    if (!chunk) throw new Error(`${name} did not load`);
    if (!chunk.module) {
      chunk.module = { exports: {} };
      chunk.run(chunk.module, require, load);
    }
    return chunk.module.exports;
  };
  const load = (/** @type {string} */ name) =>
    Promise.all((needs[name] ?? []).map(fetchChunk)).then(() => require(name));
  const define = (/** @type {string} */ name, /** @type {Function} */ run) => chunks.set(name, { run });
  Object.assign(globalThis, { sinapsisChunks: { define, require } });
}

/**
 * Makes every module that is loaded by `import()` import the entry too. esbuild then keeps the first screen in
 * one chunk, where it would otherwise make one for each set of pages that share some of it.
 * @param {string} entry
 * @returns {import("esbuild").Plugin}
 */
function sharedEntry(entry) {
  return {
    name: "shared-entry",
    setup(esbuild) {
      esbuild.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
        kind === "dynamic-import"
          ? { path: relative(ROOT, join(resolveDir, path)), namespace: "lazy" }
          : undefined,
      );
      esbuild.onLoad({ filter: /./, namespace: "lazy" }, ({ path }) => ({
        contents: `import "./${entry}"; export * from ${JSON.stringify(`./${path}`)};`,
        resolveDir: ROOT,
      }));
    },
  };
}

/** @param {import("esbuild").OutputFile} file */
async function classicScript({ path, text }) {
  const source = text
    .replace(/\bimport\("\.\//g, 'sinapsisLoad("./')
    .replace(/"\.\/(site-\w+\.js)"/g, '"$1"');
  const { code } = await transform(source, { format: "cjs", minify: true, target: "es2022" });
  return toAscii(
    `sinapsisChunks.define("${basename(path)}",(module,require,sinapsisLoad)=>{"use strict";${code}});`,
  );
}

/**
 * @param {string} entry
 * @returns {Promise<{ first: string, lazy: Record<string, string>, languages: string[], whole: string }>} The
 * script of the first screen, the others by their file names, those of them that hold a language's words, and one
 * script that holds them all. A file's name has a hash of its contents, so a page never gets another release's.
 */
export async function compileChunks(entry) {
  const { outputFiles, metafile } = await buildScripts(entry, {
    format: "esm",
    splitting: true,
    outdir: "dist",
    chunkNames: "site-[hash]",
    metafile: true,
    plugins: [sharedEntry(entry)],
  });
  const outputs = new Map(
    Object.entries(metafile?.outputs ?? {}).map(([path, output]) => [basename(path), output]),
  );
  /** @type {(name: string) => string[]} */
  const withImports = (name) => {
    const imports = outputs.get(name)?.imports.filter(({ kind }) => kind === "import-statement") ?? [];
    return [...new Set([...imports.flatMap(({ path }) => withImports(basename(path))), name])];
  };
  const main = [...outputs].find(([, { entryPoint }]) => entryPoint === entry)?.[0] ?? "";
  const first = withImports(main);
  const rest = [...outputs.keys()].filter((name) => !first.includes(name));
  const needs = Object.fromEntries(
    rest.map((name) => [name, withImports(name).filter((one) => rest.includes(one))]),
  );

  const scripts = Object.fromEntries(
    await Promise.all(outputFiles.map(async (file) => [basename(file.path), await classicScript(file)])),
  );
  const { code: loader } = await transform(`(${installLoader})(${JSON.stringify(needs)});`, { minify: true });
  const joined = (/** @type {string[]} */ names) =>
    `${loader}${names.map((name) => scripts[name]).join("")}sinapsisChunks.require("${main}");\n`;
  return {
    first: joined(first),
    lazy: Object.fromEntries(rest.map((name) => [name, scripts[name]])),
    languages: rest
      .filter((name) => outputs.get(name)?.entryPoint?.startsWith("lazy:www/messages/"))
      .map((name) => scripts[name]),
    whole: joined([...first, ...rest]),
  };
}
