// Builds the server and its launcher for each system, so that they need nothing installed beside them.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { SERVER_CRATE } from "./server-program.mjs";
import { ensureRust, ensureTarget } from "./setup/rust.mjs";
import { ROOT, run, which } from "./shell.mjs";

/**
 * @typedef {object} System
 * @property {() => string | undefined} lacks What this machine would need to build for it.
 * @property {string[]} targets Several are joined into one universal program.
 * @property {string} suffix The end of a program's name.
 */

/** @type {Record<string, System>} */
export const SYSTEMS = {
  windows: {
    lacks: () =>
      process.platform === "win32" || which("x86_64-w64-mingw32-gcc")
        ? undefined
        : "Windows, or Debian's gcc-mingw-w64-x86-64",
    targets: [`x86_64-pc-windows-${process.platform === "win32" ? "msvc" : "gnu"}`],
    suffix: ".exe",
  },
  macos: {
    lacks: () => (process.platform === "darwin" ? undefined : "a Mac"),
    targets: ["aarch64-apple-darwin", "x86_64-apple-darwin"],
    suffix: "",
  },
  linux: {
    lacks: () => (which("x86_64-linux-musl-gcc") ? undefined : "x86-64 Linux with Debian's musl-tools"),
    targets: ["x86_64-unknown-linux-musl"],
    suffix: "",
  },
};

/** @type {(system: System, name: string) => Uint8Array} */
function readProgram({ targets, suffix }, name) {
  const builds = targets.map((target) => join(ROOT, "target", target, "server", name + suffix));
  if (builds.length === 1) return readFileSync(String(builds[0]));
  const universal = join(ROOT, "target", `${name}-universal`);
  run("lipo", ["-create", "-output", universal, ...builds]);
  // Apple's processors run nothing unsigned. This signature names nobody, and needs no certificate.
  run("codesign", ["--force", "--sign", "-", universal]);
  return readFileSync(universal);
}

/** @type {(system: System) => import("./release-zip.mjs").ZippedFile[]} */
export function serverFiles(system) {
  ensureRust();
  for (const target of system.targets) {
    ensureTarget(target);
    run("cargo", ["build", "--locked", ...SERVER_CRATE, "--target", target], {
      // Otherwise it needs Microsoft's C runtime, which a school's laptop may lack.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: "-C target-feature=+crt-static",
    });
  }
  /** @type {(name: string, built: string) => import("./release-zip.mjs").ZippedFile} */
  const program = (name, built) => ({
    name: name + system.suffix,
    bytes: readProgram(system, built),
    isProgram: true,
  });
  return [
    program("Sinapsis", "sinapsis-launcher"),
    { name: "README.txt", bytes: readFileSync(join(ROOT, "crates", "server", "download-readme.txt")) },
    program("terminal/sinapsis-server", "sinapsis-server"),
    { name: "LICENSE.txt", bytes: readFileSync(join(ROOT, "LICENSE")) },
  ];
}
