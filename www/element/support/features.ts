/**
 * Whether the browser has the newest features that Sinapsis relies on. Each browser of .browserslistrc has them all,
 * and Firefox and Safari got the last of them in the very versions that it names.
 */
export function isSupported(): boolean {
  const needs = [
    "customElements" in self,
    "ResizeObserver" in self,
    "DecompressionStream" in self,
    "CompressionStream" in self,
    "structuredClone" in self,
    "HTMLDialogElement" in self,
    "adoptedStyleSheets" in document,
    "hasOwn" in Object,
    "at" in [],
    "findLastIndex" in [],
    "replaceAll" in String.prototype,
  ];
  return needs.every(Boolean) && CSS.supports("selector(:has(a))") && CSS.supports("height: 1svh");
}
