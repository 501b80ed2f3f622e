// The modules that the build generates; see scripts/bundle/compile.mjs.

declare module "sinapsis:wasm-bytes" {
  /** A fresh copy of the engine, less the exports that no board uses. */
  export default function wasmBytes(): Uint8Array<ArrayBuffer>;
}

declare module "sinapsis:full-wasm-bytes" {
  /** A fresh copy of the engine with every export. */
  export default function wasmBytes(): Uint8Array<ArrayBuffer>;
}

// The query makes a second copy of the engine's glue, for a second instance of the module.
declare module "*/sinapsis.js?authoring";

declare module "sinapsis:worker" {
  /** www/engine/worker.ts as one classic script. */
  const source: string;
  export default source;
}

declare module "sinapsis:release" {
  /** A hash of everything in dist/. */
  export const release: string;
  /** The names of those files. */
  export const files: string[];
}

declare module "*.css" {
  /** The style sheet, minified. */
  const text: string;
  export default text;
}
