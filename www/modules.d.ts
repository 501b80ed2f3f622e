// The modules that the build generates; see scripts/bundle/compile.mjs.

declare module "sinapsis:wasm" {
  /** pkg/sinapsis_bg.wasm, for a loader that cannot wait for it to be inflated. */
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "sinapsis:tournament-wasm" {
  /** pkg/tournament_bg.wasm, likewise. */
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "*.gz" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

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
