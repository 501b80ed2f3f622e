/**
 * The engine with every export, for writing and editing studies. It is a second instance, which only pages
 * that load later may import. Trees are plain values, so they pass freely between the two.
 */
import wasmBytes from "sinapsis:full-wasm-bytes";
import * as glue from "../../pkg/sinapsis.js?authoring";

export type Authoring = typeof import("../../pkg/sinapsis.js");

let loading: Promise<Authoring> | undefined;

export function loadAuthoring(): Promise<Authoring> {
  const authoring: Authoring = glue;
  loading ??= authoring.default({ module_or_path: wasmBytes() }).then(() => authoring);
  return loading;
}
