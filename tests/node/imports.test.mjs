import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { test } from "node:test";

/** Each import in `root` that reaches a folder listed later than its own, and how many imports were seen. */
function upward(root, order, extension, targets) {
  const names = readdirSync(root, { recursive: true }).filter(
    (name) => name.endsWith(extension) && name.includes(sep),
  );
  const imports = names.flatMap((name) =>
    targets(readFileSync(join(root, name), "utf8"), name).map((target) => [name, target]),
  );
  assert.ok(imports.length > 20);
  return imports.filter(([name, target]) => order.indexOf(target) > order.indexOf(name.split(sep)[0]));
}

test("the crate's imports run one way", () => {
  const targets = (text) => [...text.matchAll(/\bcrate::(\w+)/g)].map(([, folder]) => folder);
  assert.deepEqual(
    upward("src", ["rules", "notation", "solver", "ai", "puzzle", "wasm"], ".rs", targets),
    [],
  );
});

test("the front end's imports run one way, and only its engine folder touches pkg/", () => {
  const order = ["engine", "messages", "play", "view", "element", "embed", "site", "pkg"];
  const targets = (text, name) =>
    [...text.matchAll(/^(?:import(?! type)|}).* from "(\.[^"]*)"/gm)]
      .map(([, path]) => (path.includes("/pkg/") ? "pkg" : join(dirname(name), path).split(sep)[0]))
      .filter((folder) => folder !== "pkg" || !name.startsWith("engine"));
  assert.deepEqual(upward("www", order, ".ts", targets), []);
});
