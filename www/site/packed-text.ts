/** A text as the value of `#study=`, `#set=` or `#handin=`, and back. docs/links.md describes the format. */
import * as v from "valibot";
import { codedError } from "../engine/errors";
import { PACKED_END } from "./links";

const VERSION = "1";
/** As much as the engine reads. */
export const MAX_TEXT_BYTES = 2 ** 20;
/** No text within the limit packs into more, so a longer value is refused unread. */
const MAX_PACKED_LENGTH = 2 * MAX_TEXT_BYTES;
/** A stream unpacks all that it is handed at once, and this much gives a megabyte at most. */
const PIECE_BYTES = 1024;

/** Base64's two signs are written as `Z` and a letter, and so is `Z` itself. */
const ESCAPED = "+/Z";
const ESCAPES = "abc";

export type LinkFault = "link-cut" | "link-damaged" | "link-newer" | "link-too-long";

const linkFault = (code: LinkFault): Error => codedError(code, code.replaceAll("-", " "));

/** It rejects with `link-too-long` a text that no link could open. */
export async function packText(text: string): Promise<string> {
  const source = new Blob([text]);
  if (source.size > MAX_TEXT_BYTES) throw linkFault("link-too-long");
  const packed = await new Response(
    source.stream().pipeThrough(new CompressionStream("deflate")),
  ).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  const letters = base64.replace(/=+$/, "").replace(/[+/Z]/g, (sign) => `Z${ESCAPES[ESCAPED.indexOf(sign)]}`);
  return VERSION + letters + PACKED_END;
}

async function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<string | null> {
  let [read, size, text] = [0, 0, ""];
  const pieces = new ReadableStream<BufferSource>({
    pull(stream) {
      if (read < bytes.length) stream.enqueue(bytes.subarray(read, read + PIECE_BYTES));
      else stream.close();
      read += PIECE_BYTES;
    },
  });
  const reader = pieces.pipeThrough(new DecompressionStream("deflate")).getReader();
  const decoder = new TextDecoder("utf-8", { fatal: true });
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > MAX_TEXT_BYTES) {
      await reader.cancel();
      return null;
    }
    text += decoder.decode(next.value, { stream: true });
  }
  return text + decoder.decode();
}

/** The whole text, or a rejection whose code is a `LinkFault`. */
export async function unpackText(value: string): Promise<string> {
  if (value.length > MAX_PACKED_LENGTH) throw linkFault("link-too-long");
  // An address bar turns the line breaks of a wrapped link into spaces, and keeps the marks of a quoted mail.
  const joined = value.replace(/[\s>]/g, "");
  const end = joined.indexOf(PACKED_END);
  if (/^[2-9]/.test(joined)) throw linkFault("link-newer");
  if (end < 0) throw linkFault("link-cut");
  if (!joined.startsWith(VERSION)) throw linkFault("link-damaged");
  const base64 = joined
    .slice(VERSION.length, end)
    .replace(/Z(.)/g, (_, letter) => ESCAPED[ESCAPES.indexOf(letter)] ?? "?");
  let text: string | null;
  try {
    text = await inflate(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)));
  } catch {
    throw linkFault("link-damaged");
  }
  if (text === null) throw linkFault("link-too-long");
  return text;
}

/** As `unpackText`, for a text that holds JSON. */
export async function unpackValue<Value>(
  schema: v.GenericSchema<unknown, Value>,
  packed: string,
): Promise<Value> {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), await unpackText(packed));
  if (!result.success) throw linkFault("link-damaged");
  return result.output;
}
