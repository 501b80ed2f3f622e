// Each import's name ends in a hash, which no compression can shrink, and which the element would carry three times.

/**
 * Renames the imports, in the module and in its glue, to names of the same length that compress to almost nothing.
 * @param {Buffer<ArrayBuffer>} bytes The module, which is changed in place.
 * @param {string} glue
 * @returns {string} The glue that goes with it.
 */
export function renameImports(bytes, glue) {
  return WebAssembly.Module.imports(new WebAssembly.Module(bytes)).reduce((text, { name }, index) => {
    const plain = String(index).padStart(name.length, "_");
    bytes.write(plain, bytes.indexOf(name));
    return text.replaceAll(`${name}:`, `${plain}:`);
  }, glue);
}
