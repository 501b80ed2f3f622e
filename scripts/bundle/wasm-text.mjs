// Encodes bytes in ASCII that gzips almost as well as the bytes do. www/engine/wasm-bytes.ts reads it back.
//
// Base64 shifts repeats out of step and so hides them from gzip. Here a byte is always encoded the same
// way: the commonest as one character, and the rest as one of two prefixes and a character.

/** Printable ASCII, less what a string literal or an inline script would have to escape. */
const ALPHABET = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index))
  .filter((character) => !"\"'`\\<$".includes(character))
  .join("");

/**
 * @param {Uint8Array} bytes
 * @returns {import("../../www/engine/wasm-bytes.ts").Encoded}
 */
export function encode(bytes) {
  const counts = Array.from({ length: 256 }, (_, byte) => ({ byte, count: 0 }));
  for (const byte of bytes) /** @type {{ count: number }} */ (counts[byte]).count++;
  const ranking = counts.sort((one, other) => other.count - one.count).map(({ byte }) => byte);

  const prefixed = (/** @type {number} */ index) =>
    [...ALPHABET].map((last) => ALPHABET.charAt(index) + last);
  const words = [...ALPHABET.slice(2), ...prefixed(0), ...prefixed(1)];
  const wordOf = new Map(ranking.map((byte, rank) => [byte, words[rank]]));
  const text = Array.from(bytes, (byte) => wordOf.get(byte)).join("");
  return { alphabet: ALPHABET, ranking, text };
}
