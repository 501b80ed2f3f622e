// The crate's imports run one way between folders, and make no circle between files.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { sep } from "node:path";
import { it } from "vitest";

/** Each folder may use only those before it. */
const LAYERS = ["rules", "notation", "solver", "ai", "puzzle", "rating", "wasm"];

/** Rust source less its unit tests, comments and literals. */
const codeOf = (source) =>
  source
    .split(/^#\[cfg\(test\)\]\s+mod /m)[0]
    .replace(/\/\/.*|r#"[\s\S]*?"#|'(?:\\.|[^\\'])'|"(?:\\[\s\S]|[^"\\])*"/g, "");

/** The paths of a use tree: `a::{b, c::{self, d}}` gives `a::b`, `a::c` and `a::c::d`. */
function flatten(tree) {
  const group = /([\w:]*)\{([^{}]*)\}/;
  let text = tree.replace(/\s+as\s+\w+/g, "").replace(/\s/g, "");
  while (group.test(text)) {
    text = text.replace(group, (_, prefix, items) => items.replace(/[^,]+/g, (item) => prefix + item));
  }
  return text
    .split(",")
    .filter(Boolean)
    .map((path) => path.split("::").filter((part) => part !== "self"));
}

/**
 * For each module of `sources`, such as `ai/level`, the modules that define what it names. A name that a
 * folder re-exports counts for the file that defines it.
 */
function importGraph(sources) {
  const modules = new Map(Object.entries(sources).map(([name, source]) => [name, codeOf(source)]));
  const usePaths = (code, pattern) => [...code.matchAll(pattern)].flatMap(([, tree]) => flatten(tree));

  function resolve(module, [head, ...rest]) {
    if (head === undefined) return module;
    if (head === "crate") return resolve("", rest);
    if (head === "super") return resolve(module.split("/").slice(0, -1).join("/"), rest);
    const child = module ? `${module}/${head}` : head;
    const reexports = usePaths(modules.get(module) ?? "", /^pub(?:\(\w+\))? use ([^;]+);/gm);
    const reexport = reexports.find((path) => path.length > 1 && path.at(-1) === head);
    if (modules.has(child)) return resolve(child, rest);
    return reexport ? resolve(module, reexport) : module;
  }

  const graph = new Map();
  for (const [module, code] of modules) {
    const imported = usePaths(code, /\buse\s+([^;<]+);/g);
    const inline = usePaths(code.replace(/\buse\s+[^;<]+;/g, ""), /\b(\w+(?:::\w+)+)/g);
    const expanded = inline.map(([head, ...rest]) => [
      ...(imported.find((path) => path.at(-1) === head) ?? [head]),
      ...rest,
    ]);
    const isLocal = ([head]) => ["crate", "super"].includes(head) || modules.has(`${module}/${head}`);
    const targets = [...imported, ...expanded].filter(isLocal).map((path) => resolve(module, path));
    graph.set(module, new Set(targets.filter((target) => target !== module)));
  }
  return graph;
}

/** Each import that reaches a later folder. */
function upwardImports(graph) {
  const layer = (module) => LAYERS.indexOf(module.split("/")[0]);
  return [...graph].flatMap(([module, targets]) =>
    [...targets].filter((target) => layer(target) > layer(module)).map((target) => `${module} → ${target}`),
  );
}

/** One circle for each import that closes one in a depth-first walk. */
function circles(graph) {
  const [found, done] = [[], new Set()];
  function visit(module, path) {
    if (path.includes(module)) found.push([...path.slice(path.indexOf(module)), module].join(" → "));
    else if (!done.has(module)) {
      for (const target of graph.get(module) ?? []) visit(target, [...path, module]);
      done.add(module);
    }
  }
  for (const module of graph.keys()) visit(module, []);
  return found;
}

const root = new URL("../../src/", import.meta.url);
const files = readdirSync(root, { recursive: true })
  .map((name) => name.replaceAll(sep, "/"))
  .filter((name) => name.endsWith(".rs") && name !== "lib.rs");
const crate = importGraph(
  Object.fromEntries(
    files.map((name) => [name.replace(/(\/mod)?\.rs$/, ""), readFileSync(new URL(name, root), "utf8")]),
  ),
);

it("the crate's imports run one way between folders", () => {
  const folders = new Set([...crate.keys()].map((module) => module.split("/")[0]));
  assert.deepEqual(folders, new Set(LAYERS));
  assert.deepEqual(upwardImports(crate), []);
});

it("the crate's files import each other in no circle", () => {
  assert.ok(crate.get("rules/game").has("rules/position"));
  assert.deepEqual(circles(crate), []);
});

it("the guard sees through re-exports, groups and inline paths, and past comments", () => {
  const graph = importGraph({
    rules: "mod cell;\npub use cell::Cell;",
    "rules/cell": "use crate::{ai::{self, Level}};\n// super::game::Game",
    "rules/game": 'use super::Cell;\nconst TEXT: &str = "crate::ai";',
    ai: "mod level;\nmod hint;\npub(crate) use level::{Level, choose};",
    "ai/level": "fn choose(_: super::hint::Advice) {}",
    "ai/hint": "use super::{\n    Level as Strength,\n};",
  });
  assert.deepEqual(upwardImports(graph), ["rules/cell → ai", "rules/cell → ai/level"]);
  assert.deepEqual(circles(graph), ["ai/level → ai/hint → ai/level"]);
});
