// Reads back the bytes that the build encoded in ASCII. Import `sinapsis:wasm-bytes` to get the engine's.

export interface Encoded {
  /** Its first two characters are prefixes; each of the others is a byte on its own. */
  alphabet: string;
  /** The bytes in the order of their words: lone characters, then those after each prefix. */
  ranking: number[];
  text: string;
}

export function decode({ alphabet, ranking, text }: Encoded): Uint8Array<ArrayBuffer> {
  const digits = new Uint8Array(128);
  for (let digit = 0; digit < alphabet.length; digit++) digits[alphabet.charCodeAt(digit)] = digit;

  const bytes = new Uint8Array(text.length);
  let length = 0;
  for (let index = 0; index < text.length; ) {
    let digit = digits[text.charCodeAt(index++)] as number;
    if (digit < 2) digit = (digit + 1) * alphabet.length + (digits[text.charCodeAt(index++)] as number);
    bytes[length++] = ranking[digit - 2] as number;
  }
  return bytes.slice(0, length);
}
