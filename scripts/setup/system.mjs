// Installs programs that come from the system's package manager.
import { run, say, stop, which } from "../shell.mjs";

/**
 * Installs Debian packages if this user may, and otherwise stops with the command to run.
 * @param {string[]} packages
 * @param {string} advice For a system without apt.
 */
export function installPackages(packages, advice) {
  const names = packages.join(" ");
  if (!which("apt-get")) stop(`the tests need ${names}. ${advice}`);
  if (process.getuid?.() !== 0) stop(`the tests need ${names}. Run: sudo apt-get install ${names}`);
  say(`installing ${names}`);
  run("apt-get", ["update", "-qq"]);
  run("apt-get", ["install", "-qq", "-y", ...packages], {
    DEBIAN_FRONTEND: "noninteractive",
  });
}
