// Installs programs that come from the system's package manager.
import { run, say, stop, which } from "../shell.mjs";

/**
 * Installs the Debian packages of the programs that were not found, if this user may. Otherwise it stops and says how.
 * @param {Record<string, string | undefined>} programs The path of each, by the names of its packages.
 */
export function ensurePrograms(programs) {
  const packages = Object.keys(programs).filter((name) => !programs[name]);
  if (packages.length === 0) return;
  const names = packages.join(" ");
  if (!which("apt-get")) stop(`the tests need ${names}. CONTRIBUTING.md says how they are found.`);
  if (process.getuid?.() !== 0) stop(`the tests need ${names}. Run: sudo apt-get install ${names}`);
  say(`installing ${names}`);
  run("apt-get", ["update", "-qq"]);
  run("apt-get", ["install", "-qq", "-y", ...names.split(" ")], { DEBIAN_FRONTEND: "noninteractive" });
}
