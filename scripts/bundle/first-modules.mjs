// Injected ahead of a script that has a size limit. Gzip looks back 32 KB, so the packed engine must not part the
// code around it, and the worker's copy of the glue has to lie beside the page's.

export { default as workerSource } from "sinapsis:worker";
export { initSync } from "../../pkg/board.js";
export { default as packedEngine } from "../../pkg/board_bg.wasm.gz";
