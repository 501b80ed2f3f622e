// Lets a test's computer run Windows programs.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";

/** Windows 10 has this library and Rust needs it, but Wine 8 lacks it. */
const BCRYPT_PRIMITIVES = `
  #include <windows.h>
  BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);
  __declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) { return SystemFunction036(data, size); }
`;

/** Gives what goes before a program in a command. */
export function useWine({ env, root }) {
  Object.assign(env, {
    WINEPREFIX: join(root, "wine"),
    WINEDEBUG: "-all",
    // Wine would offer to download the first two.
    WINEDLLOVERRIDES: "mscoree,mshtml,winemenubuilder.exe=",
    LC_ALL: "C.UTF-8",
    // Wine names the Windows user after this.
    USER: "Professora Conceição",
  });
  execFileSync("wine", ["wineboot", "--init"], { env, stdio: "ignore" });
  const library = join(env.WINEPREFIX, "drive_c", "windows", "system32", "bcryptprimitives.dll");
  if (!existsSync(library))
    execFileSync("x86_64-w64-mingw32-gcc", ["-shared", "-xc", "-", "-o", library, "-ladvapi32"], {
      input: BCRYPT_PRIMITIVES,
    });
  return ["wine"];
}

/** Ends what runs in this computer's own prefix. */
export function stopWine({ env }) {
  if (env.WINEPREFIX?.startsWith(join(env.HOME, ".."))) spawnSync("wineserver", ["--kill"], { env });
}
