// Edits the JavaScript that wasm-bindgen writes.
import { stop } from "../shell.mjs";

/**
 * @param {string} glue
 * @param {[RegExp, string][]} edits
 */
function edited(glue, edits) {
  return edits.reduce((text, [pattern, replacement]) => {
    if (!text.match(pattern)) stop("wasm-bindgen's glue has changed: mend scripts/engine/glue.mjs");
    return text.replace(pattern, replacement);
  }, glue);
}

/**
 * Makes the glue refuse a freed object itself. Left to the module, each refusal is a throw that never gives
 * back its stack frame, and some thousands of them leave no stack for any call.
 * @param {string} glue
 */
export function guarded(glue) {
  return `${edited(glue, [
    [/(wasm\.\w+\()this\.__wbg_ptr/g, "$1live(this).__wbg_ptr"],
    [/this\.__destroy_into_raw\(\)/g, "live(this).__destroy_into_raw()"],
  ])}
function live(object) {
    if (!object?.__wbg_ptr) throw new Error("this object has been freed");
    return object;
}
`;
}

/**
 * Drops what a board never uses and a bundler cannot remove: `using`, and loading from anything but a compiled module.
 * @param {string} glue
 */
export function trimmed(glue) {
  const load = "__wbg_finalize_init(await WebAssembly.instantiate(module, __wbg_get_imports()), module)";
  return edited(glue, [
    [/^if \(Symbol\.dispose\).*/gm, ""],
    [
      /^async function __wbg_init\(.*?^\}/ms,
      `async function __wbg_init({ module_or_path: module }) { return ${load}; }`,
    ],
  ]);
}
