// Writes the files that people take into release/, and tries the servers among them. Arguments name the only parts
// to make, and then none may be left out.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SYSTEMS, serverFiles } from "./release-servers.mjs";
import { zipFolder } from "./release-zip.mjs";
import { ROOT, run, say, stop } from "./shell.mjs";

const [DIST, RELEASE] = [join(ROOT, "dist"), join(ROOT, "release")];
const PARTS = ["web", ...Object.keys(SYSTEMS)];

const named = process.argv.slice(2);
for (const name of named)
  if (!PARTS.includes(name)) stop(`"${name}" is not a part of a release. Choose from: ${PARTS.join(", ")}`);
const wanted = named.length > 0 ? named : PARTS;
const systems = Object.entries(SYSTEMS).filter(([name]) => wanted.includes(name));
const leftOut = systems.flatMap(([name, { lacks }]) => (lacks() ? `${name}, which needs ${lacks()}` : []));
if (named.length > 0 && leftOut.length > 0) stop(`this machine cannot build the server for ${leftOut[0]}`);

/** @type {(name: string, bytes: Uint8Array) => void} */
function write(name, bytes) {
  writeFileSync(join(RELEASE, name), bytes);
  say(`wrote release/${name}, ${(bytes.length / 1e6).toFixed(1)} MB`);
}

await import("./build.mjs");
rmSync(RELEASE, { recursive: true, force: true });
mkdirSync(RELEASE);
if (wanted.includes("web")) {
  const built = (/** @type {string} */ name) => readFileSync(join(DIST, name));
  for (const name of ["sinapsis-wordpress.zip", "sinapsis.js", "sinapsis.html"]) write(name, built(name));
  const site = readdirSync(DIST).map((name) => ({ name, bytes: built(name) }));
  write("sinapsis-site.zip", zipFolder("sinapsis", site));
}
const buildable = systems.filter(([, { lacks }]) => !lacks());
for (const [name, system] of buildable)
  write(`sinapsis-${name}.zip`, zipFolder(`sinapsis-${name}`, serverFiles(system)));
run(process.execPath, ["--test", "--test-reporter=spec", "tests/downloads/unzipped.mjs"]);
for (const part of leftOut) say(`left out the server for ${part}`);
