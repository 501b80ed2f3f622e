// Writes dist/sinapsis-wordpress.zip from wordpress/ and the element's script.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { zipSync } from "fflate";
import { mo } from "gettext-parser";
import { build, runnerImport } from "vite";
import { ROOT } from "./shell.mjs";

const SCRIPTS = ["theme", "weekly", "editor", "queue"];
const STYLES = ["weekly", "editor", "queue"];
/** The same sources give the same zip. */
const MODIFIED = "2027-01-01T12:00:00";

const read = (/** @type {string} */ path) => readFileSync(join(ROOT, path));
const load = async (/** @type {string} */ path) =>
  /** @type {any} */ ((await runnerImport(join(ROOT, path))).module);

/** @returns {Promise<Record<string, Uint8Array>>} */
async function translations() {
  const { LANGUAGES } = await load("www/messages/language.ts");
  const { PHP_MESSAGES } = await load("wordpress/src/messages/index.ts");
  /** @type {Record<string, Uint8Array>} */
  const files = {};
  /** @type {Record<string, string>} */
  const names = {};
  for (const language of LANGUAGES) {
    const entries = Object.entries(PHP_MESSAGES("en")).map(([key, msgid]) => [
      msgid,
      { msgid, msgstr: [PHP_MESSAGES(language)[key]] },
    ]);
    const catalogue = {
      charset: "utf-8",
      headers: { "Content-Type": "text/plain; charset=utf-8" },
      translations: { "": Object.fromEntries(entries) },
    };
    files[`languages/sinapsis-${language}.mo`] = mo.compile(catalogue);
    names[language] = (await load(`www/site/ui/messages/${language}.ts`)).appearance.ownName;
  }
  return { ...files, "languages/names.json": Buffer.from(JSON.stringify(names)) };
}

export async function writePlugin() {
  const files = await translations();
  for (const name of readdirSync(join(ROOT, "wordpress"), { recursive: true, encoding: "utf8" }).sort())
    if (/\.(php|json|txt)$/.test(name)) files[name.replaceAll(sep, "/")] = read(`wordpress/${name}`);
  for (const name of SCRIPTS) {
    const [bundle] = /** @type {import("vite").Rolldown.RolldownOutput[]} */ (
      await build({ root: ROOT, mode: `wordpress-${name}` })
    );
    files[`build/${name}.js`] = Buffer.from(bundle?.output[0].code ?? "");
  }
  for (const name of STYLES) files[`build/${name}.css`] = read(`wordpress/src/${name}/${name}.css`);
  const sinapsis = { ...files, "build/sinapsis.js": read("dist/sinapsis.js"), LICENSE: read("LICENSE") };
  writeFileSync(
    join(ROOT, "dist", "sinapsis-wordpress.zip"),
    zipSync({ sinapsis }, { level: 9, mtime: MODIFIED }),
  );
}
