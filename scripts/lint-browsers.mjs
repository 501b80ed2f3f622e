// Finds what www/ uses and a browser of .browserslistrc lacks. The bundler lowers syntax, but adds no feature.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { GLOBALS, MEMBERS, STYLES } from "./browser-features.mjs";
import { ROOT, stop } from "./shell.mjs";

/** Those that the code tests for first, or whose absence only changes the look. */
const OPTIONAL = new Set(
  "share canShare persist showSaveFilePicker createWritable requestFullscreen exitFullscreen field-sizing forced-color-adjust scrollbar-width resize zoom page".split(
    " ",
  ),
);

/** A name that some supported feature has too may mean that one. @type {(features: typeof STYLES) => Set<string>} */
const missing = (features) => {
  const present = new Set(features.filter(({ isMissing }) => !isMissing).map(({ name }) => name));
  return new Set(features.map(({ name }) => name).filter((name) => !present.has(name)));
};
const statics = MEMBERS.map((member) => ({ ...member, name: `${member.owner}.${member.name}` }));
const members = MEMBERS.filter(({ owner }) =>
  GLOBALS.some(({ name, isMissing }) => name === owner && !isMissing),
);
/** @type {[file: RegExp, use: RegExp, missing: Set<string>][]} */
const RULES = [
  // The methods of Valibot and Workbox are not the browser's, and a spread is no method call.
  [/\.tsx?$/, /(?<=(?<!\b(?:v|precache)|\.\.)\.)\w+(?=(\?\.)?\()/g, missing(members)],
  [/\.tsx?$/, /\b[A-Z]\w+\.\w+/g, missing(statics)],
  [/\.tsx?$/, /(?<=\bnew )\w+|\b[A-Z]\w+(?=\.\w)/g, missing(GLOBALS)],
  [
    /\.css$/,
    /(?<=^ +)[a-z][a-z-]*(?=: )|(?<![\w-])[a-z][a-z-]*(?=\()|(?<=[:@])[a-z][a-z-]*/gm,
    missing(STYLES),
  ],
];

const folder = process.argv[2] ?? join(ROOT, "www");
const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) =>
  /\.(tsx?|css)$/.test(file),
);
const codeOf = (/** @type {string} */ file) =>
  readFileSync(join(folder, file), "utf8").replace(/^( *)@supports [\s\S]*?^\1\}|\/\*[\s\S]*?\*\//gm, "");
const ownMethods = new Set(
  files.flatMap((file) => codeOf(file).match(/(?<=^ {2}(async )?)\w+(?=\(.*\): )/gm) ?? []),
);
const faults = files.flatMap((file) =>
  RULES.filter(([kind]) => kind.test(file))
    .flatMap(([, use, names]) => (codeOf(file).match(use) ?? []).filter((name) => names.has(name)))
    .filter((name) => !OPTIONAL.has(name) && !ownMethods.has(name))
    .map((name) => `\n  ${file}: ${name}`),
);
if (faults.length > 0) stop(`a browser of .browserslistrc lacks these:${[...new Set(faults)].join("")}`);
