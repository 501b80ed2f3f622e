/**
 * The engine with every export, for writing and editing studies. It is a second module, which only pages
 * that load later may import. Trees are plain values, so they pass freely between the two.
 */
import * as authoring from "../../pkg/sinapsis.js";
import gzipped from "../../pkg/sinapsis_bg.wasm.gz";
import { unpack } from "./unpack";

export type Authoring = typeof authoring;

let loading: Promise<Authoring> | undefined;

export function loadAuthoring(): Promise<Authoring> {
  loading ??= authoring.default({ module_or_path: unpack(gzipped) }).then(() => authoring);
  return loading;
}
