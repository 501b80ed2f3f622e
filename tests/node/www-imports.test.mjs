// The front end's imports run one way between folders. Biome checks that they make no circle.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix, sep } from "node:path";
import { it } from "vitest";

/** Each folder may use only those before it. */
const LAYERS = ["engine", "links", "messages", "play", "view", "element", "embed", "site"];
const SITE_LAYERS = ["store", "model", "ui", "features", "shell"];
const PUBLIC_TYPES = "element/api.ts";

/** The layer of a path in the site, with the feature if it is in one. */
const siteFolder = (path) => /^site\/(features\/[^/]+|[^/]+)/.exec(path)[1];

/** Why `file` may not import `specifier`, if it may not. */
function faultOf(file, specifier) {
  const target = posix.join(posix.dirname(file), specifier);
  const [from, to] = [file, target].map((path) => path.split("/")[0]);
  if (!specifier.startsWith("."))
    return from !== "site" && from !== "links" && "a board has no dependency but to read links";
  if (target.startsWith("../pkg/"))
    return from !== "engine" && file !== PUBLIC_TYPES && "only engine/ calls the wasm module";
  if (LAYERS.indexOf(to) > LAYERS.indexOf(from)) return "imports run one way";
  if (from !== "site" || to !== "site" || siteFolder(file) === siteFolder(target)) return false;
  const [own, other] = [file, target].map((path) => SITE_LAYERS.indexOf(path.split("/")[1]));
  return (other < 0 || other >= own) && "imports run one way, and no feature imports another";
}

it("no file imports against the order of the folders", () => {
  const root = new URL("../../www/", import.meta.url);
  const imports = readdirSync(root, { recursive: true })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => name.replaceAll(sep, "/"))
    .flatMap((file) =>
      [...readFileSync(new URL(file, root), "utf8").matchAll(/(?:\bfrom |\bimport[ (])"([^"\s]+)"[;)]/g)].map(
        ([, specifier]) => [file, specifier],
      ),
    );
  assert.ok(imports.length > 1000);
  assert.deepEqual(
    imports.filter((pair) => faultOf(...pair)).map((pair) => [...pair, faultOf(...pair)]),
    [],
  );
});

it("the guard finds each kind of fault, at any depth", () => {
  for (const [file, specifier] of [
    ["view/board.ts", "preact"],
    ["play/modes/match.ts", "../../../pkg/sinapsis.js"],
    ["play/session.ts", "../view/wording"],
    ["site/features/editor/tools/setup-tool.tsx", "../../coach/messages"],
    ["site/ui/share/title.ts", "../../shell/routes"],
    ["site/model/text.ts", "../ui/icon"],
    ["site/store/table.ts", "../model/kinds"],
  ])
    assert.ok(faultOf(file, specifier), `${file} imports ${specifier}`);
});
