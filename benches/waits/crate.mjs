// The waits of the crate: `crate.rs`, built as an example of each build.
import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../scripts/shell.mjs";
import { randomGame, study } from "./inputs.mjs";
import { compare } from "./table.mjs";

/** @param {import("./builds.mjs").Build[]} builds */
export function crateWaits(builds) {
  return compare(
    builds,
    "the crate, variations and a hundredth as many games",
    [100, 1000],
    async ({ root }, size) => {
      if (root !== ROOT)
        cpSync(join(ROOT, "benches/waits/crate.rs"), join(root, "examples/waits.rs"), {
          preserveTimestamps: true,
        });
      const games = Array.from({ length: size / 100 }, (_, seed) => randomGame("faisca", 2000 + seed));
      const input = `${study(size)}\n\n${games.flat().join("\n")}`;
      const command = ["run", "--quiet", "--profile", "bench", "--example", "waits"];
      return JSON.parse(execFileSync("cargo", command, { cwd: root, input, encoding: "utf8" }));
    },
  );
}
