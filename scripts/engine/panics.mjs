// Removes from a module what only a panic's message needs. This target never prints one, and traps anyway.
import binaryen from "binaryen";

/** The standard library's functions that only a panic calls. */
const PANICS =
  /^<?(core|alloc)(\[\w+\])?::(panicking::.+|.+::(assert_failed|unwrap_failed|expect_failed|panic_\w+|capacity_overflow|handle_error|handle_alloc_error)|slice::index::slice_index_fail|cell::Borrow\w*Error as .+)$/;
/** The standard library's words for a panic. */
const MESSAGES = [
  "a Display implementation returned an error unexpectedly",
  "a formatting trait implementation returned an error when the underlying stream did not",
  "argument of integer logarithm must be positive",
  "`async fn` resumed after completion",
  "Attempted to initialize thread-local while it is being dropped",
  "Hash table capacity overflow",
  "instance has previously been poisoned",
  "internal error: entered unreachable code",
  "one-time initialization may not be performed recursively",
  "out of range for slice of length",
  "RefCell already borrowed",
  "RefCell already mutably borrowed",
  "Tried to shrink to a larger capacity",
];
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
  const constants = result.subarray(start, start + data.byteLength);
  zeroLocations(constants, offset);
  for (const message of MESSAGES) {
    const at = constants.indexOf(message);
    if (at >= 0) constants.fill(0, at, at + message.length);
  }
  return result;
}
