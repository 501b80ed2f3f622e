// Writes dist/ from www/ and an existing pkg/.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { compileChunks } from "./bundle/chunks.mjs";
import { compileScript, compileStyles, minifyAgain } from "./bundle/compile.mjs";
import { pinned, singleFile } from "./bundle/pages.mjs";
import { ROOT, say, stop } from "./shell.mjs";

/** In bytes, gzipped. The first screen is the site's page, script, styles and longest language. */
const LIMITS = { element: 200_000, firstScreen: 240_000 };
const DIST = join(ROOT, "dist");
const PUBLIC = join(ROOT, "www", "public");

const text = (/** @type {string} */ name) => readFileSync(join(ROOT, name), "utf8");
const kilobytes = (/** @type {number} */ bytes) => `${(bytes / 1000).toFixed(1)} KB`;

if (!existsSync(join(ROOT, "pkg", "sinapsis_bg.wasm.gz"))) stop("pkg/ is missing: run `npm run build`");

const [element, site, embed, styles] = await Promise.all([
  compileScript("www/element/main.ts").then(minifyAgain),
  compileChunks("www/site/main.tsx"),
  compileScript("www/embed/main.ts"),
  compileStyles("www/site/site.css"),
]).catch((error) => stop(error.errors ? "www/ does not compile" : error.message));

const [page, embedPage] = [text("index.html"), text("www/embed/embed.html")];
const assets = Object.fromEntries(
  readdirSync(PUBLIC).map((name) => [name, readFileSync(join(PUBLIC, name))]),
);

const hash = createHash("sha256");
for (const part of [page, embedPage, element, site.whole, embed, styles, ...Object.values(assets)])
  hash.update(part);
const release = hash.digest("hex").slice(0, 12);
// The service worker looks for the release in every page, script and style sheet that it keeps.
const stamped = (/** @type {string} */ source) => `${source}/*! Sinapsis ${release}, MIT licence */\n`;
const parts = {
  element: stamped(element),
  site: stamped(await minifyAgain(site.first)),
  styles: stamped(styles),
};

/** @type {Record<string, string | Buffer>} */
const files = {
  ...assets,
  "index.html": pinned(page, release),
  "sinapsis.js": parts.element,
  "site.js": parts.site,
  ...Object.fromEntries(Object.entries(site.lazy).map(([name, script]) => [name, stamped(script)])),
  "site.css": parts.styles,
  "embed.html": pinned(embedPage, release),
  "embed.js": stamped(embed),
  "sinapsis.html": singleFile(page, {
    ...parts,
    site: stamped(site.whole),
    icon: text("www/public/icon.svg"),
  }),
};
const listing = `export const release = "${release}", files = ${JSON.stringify(Object.keys(files))};`;
files["sw.js"] = await compileScript("www/site/service-worker.ts", { modules: { release: () => listing } });

// Written over the old files, so that a server that is running never finds the folder empty.
mkdirSync(DIST, { recursive: true });
for (const [name, contents] of Object.entries(files)) {
  const file = join(DIST, name);
  // The server is compiled again whenever a file that it embeds has been written.
  if (!existsSync(file) || !readFileSync(file).equals(Buffer.from(contents))) writeFileSync(file, contents);
}
for (const name of readdirSync(DIST)) if (!(name in files)) rmSync(join(DIST, name), { recursive: true });

/**
 * @param {string} what
 * @param {string[]} contents
 * @param {number} limit
 */
function checkSize(what, contents, limit) {
  const size = contents.reduce((sum, content) => sum + gzipSync(content).length, 0);
  const report = `${what} is ${kilobytes(size)} gzipped`;
  say(size > limit ? `${report}, past the limit of ${kilobytes(limit)}` : report);
  if (size > limit) process.exitCode = 1;
}

checkSize("dist/sinapsis.js", [parts.element], LIMITS.element);
const [language] = site.languages.map(stamped).sort((a, b) => gzipSync(b).length - gzipSync(a).length);
if (!language) stop("the site's languages are not among its scripts");
checkSize("the site's first screen", [page, parts.site, parts.styles, language], LIMITS.firstScreen);
