// Removes from a module what only a panic's message needs. This target never prints one, and traps anyway.
import binaryen from "binaryen";

/** The standard library's functions that start a panic. None of them returns. */
const PANICS =
  /^(core|alloc)(\[\w+\])?::(panicking::.+|\w+::(unwrap_failed|panic_already\w+|handle_error|handle_alloc_error)|slice::index::slice_index_fail)$/;
/** A `core::panic::Location` is four words: its file name's address and length, a line and a column. */
const LOCATION_BYTES = 16;

/**
 * @param {Buffer} data The module's constants, which are changed in place.
 * @param {number} address Where they start in memory.
 */
function zeroLocations(data, address) {
  const original = Buffer.from(data);
  for (let at = 0; at + LOCATION_BYTES <= data.length; at += 4) {
    const start = original.readUInt32LE(at) - address;
    const end = start + original.readUInt32LE(at + 4);
    if (
      start < 0 ||
      end >= data.length ||
      !/^[ -~]+\.rs\0$/.test(original.toString("latin1", start, end + 1))
    )
      continue;
    data.fill(0, at, at + LOCATION_BYTES).fill(0, start, end);
  }
}

/**
 * @param {Buffer} bytes A module that still has the names of its functions.
 * @returns {Buffer} The module in which a panic traps at once.
 */
export function withoutPanicMessages(bytes) {
  // @ts-expect-error Binaryen's types put `Function` on the module.
  const { setBody } = binaryen.Function;
  const module = binaryen.readBinary(bytes);
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const func = module.getFunctionByIndex(index);
    if (PANICS.test(binaryen.getFunctionInfo(func).name)) setBody(func, module.unreachable());
  }
  // @ts-expect-error Binaryen's types lack this method.
  const { data, offset } = module.getDataSegmentInfo(module.getDataSegmentByIndex(0));
  const result = Buffer.from(module.emitBinary());
  const start = result.indexOf(Buffer.from(data));
  zeroLocations(result.subarray(start, start + data.byteLength), offset);
  return result;
}
