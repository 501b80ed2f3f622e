// Today's build, and that of the last release to time it against.
import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT, run, say } from "../../scripts/shell.mjs";

const RELEASE = "d0c3940";
const RELEASED = join(ROOT, "target", "released");

/** @typedef {{ name: string, root: string }} Build */

/** The release is built once, by its own command. @returns {[released: Build, today: Build]} */
export function builds() {
  if (!existsSync(join(RELEASED, "lib", "tournament.js"))) {
    say(`building ${RELEASE}`);
    mkdirSync(RELEASED, { recursive: true });
    run("git", ["archive", "--output", join(RELEASED, "source.tar"), RELEASE]);
    run("tar", ["-x", "-f", join(RELEASED, "source.tar"), "-C", RELEASED]);
    for (const command of [
      ["ci", "--ignore-scripts"],
      ["run", "build"],
    ])
      run("npm", [...command, "--prefix", RELEASED]);
  }
  return [
    { name: RELEASE, root: RELEASED },
    { name: "today", root: ROOT },
  ];
}
