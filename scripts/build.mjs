// Writes pkg/, dist/ and lib/.
import { readdirSync, readFileSync, realpathSync, renameSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, gzipSync } from "node:zlib";
import { ROOT, say, stop } from "./shell.mjs";
import { runIfStale } from "./stamp.mjs";

// npm runs `prepare` to pack the package, and also after a plain install in the checkout, which should not wait for Rust.
const isInCheckout = join(realpathSync(process.env.INIT_CWD ?? ROOT), sep).startsWith(ROOT);
if (isInCheckout && ["install", "ci"].includes(process.env.npm_command ?? "")) process.exit();

const SOURCES = [
  "pkg",
  "www",
  "wordpress",
  "scripts",
  "index.html",
  "vite.config.mjs",
  ".browserslistrc",
  "package-lock.json",
];
const inDist = (/** @type {string} */ name) => join(ROOT, "dist", name);

/** What a browser fetches to show a page. */
const COMPRESSED = /\.(js|css|wasm)$/;

/** A host that knows of `.br` files sends them as they are, and they are a sixth smaller than what it would make. */
async function compress(/** @type {string} */ name) {
  writeFileSync(inDist(`${name}.br`), await promisify(brotliCompress)(readFileSync(inDist(name))));
}

await import("./engine.mjs");
await runIfStale("bundle.stamp", { sources: SOURCES, outputs: ["dist", "lib"] }, async () => {
  const [{ build }, { writeDeclarations }, { writePlugin }] = await Promise.all([
    import("vite"),
    import("./declarations.mjs"),
    import("./wordpress.mjs"),
  ]);
  for (const mode of ["element", "embed", "library", "command", "single-file"])
    await build({ root: ROOT, mode });
  renameSync(inDist("index.html"), inDist("sinapsis.html"));
  await writePlugin();
  // The site comes last, since its offline copy lists all the rest.
  await build({ root: ROOT });
  writeDeclarations();
  await Promise.all(
    readdirSync(inDist(""))
      .filter((name) => COMPRESSED.test(name))
      .map(compress),
  );
});

/** @type {(what: string, names: string[], limitKb: number) => void} */
function checkSize(what, names, limitKb) {
  const size = names.reduce((sum, name) => sum + gzipSync(readFileSync(inDist(name))).length, 0) / 1000;
  say(`${what} is ${size.toFixed(1)} KB gzipped`);
  if (size > limitKb) stop(`that is past the limit of ${limitKb} KB`);
}

const linked = readFileSync(inDist("index.html"), "utf8").match(/site-[\w-]+\.(js|css|wasm)/g) ?? [];
const languages = readdirSync(inDist("")).filter((name) => /^site-[a-z]{2}-.+\.js$/.test(name));
const [longest = stop("the site's languages are not among its scripts")] = languages.sort(
  (a, b) => readFileSync(inDist(b)).length - readFileSync(inDist(a)).length,
);
checkSize("dist/sinapsis.js", ["sinapsis.js"], 240);
checkSize("the site's first screen", ["index.html", ...linked, longest], 300);
