/** Turns a file's bytes into text, however Windows or a spreadsheet saved it. */

/** UTF-16 is known by its byte order mark or its zero bytes, and what is not UTF-8 is Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const head = [...bytes.subarray(0, 200)];
  const zeros = (parity: number): number => head.filter((byte, i) => byte === 0 && i % 2 === parity).length;
  const mark = head.slice(0, 2).join();
  if (mark === "254,255" || (mark !== "255,254" && zeros(0) > head.length / 4))
    return new TextDecoder("utf-16be").decode(bytes);
  if (mark === "255,254" || zeros(1) > head.length / 4) return new TextDecoder("utf-16le").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(
      bytes.subarray(head.slice(0, 3).join() === "239,187,191" ? 3 : 0),
    );
  }
}
