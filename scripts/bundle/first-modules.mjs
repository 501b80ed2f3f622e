// Injected ahead of a script that has a size limit, to fix the order of its parts.
// biome-ignore-all assist/source/organizeImports: the order is the purpose.

// Gzip looks back 32 KB, so the packed engine must not part the code around it.
export { default as packedEngine } from "../../pkg/board_bg.wasm.gz";

// The worker's copy of the glue lies beside the page's, where gzip finds what they share.
export { default as workerSource } from "sinapsis:worker";
export { initSync } from "../../pkg/board.js";
