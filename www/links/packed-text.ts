/** A text as the value of `#study=`, `#set=`, `#handin=` or `#card=`, and back. docs/links.md describes the format. */
import { base64nopad } from "@scure/base";
import * as v from "valibot";
import { codedError } from "../engine/errors";

/** The last letters of a packed text, which occur nowhere else in it. */
export const PACKED_END = "Zz";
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

export const linkFault = (code: LinkFault): Error => codedError(code, code.replaceAll("-", " "));

/** It rejects with `link-too-long` a text that no link could open. */
export async function deflate(text: string): Promise<Uint8Array> {
  const source = new Blob([text]);
  if (source.size > MAX_TEXT_BYTES) throw linkFault("link-too-long");
  return new Uint8Array(
    await new Response(source.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer(),
  );
}

/** `version` is that of the link's format. It rejects as `deflate` does. */
export async function packText(text: string, version = 1): Promise<string> {
  const letters = base64nopad
    .encode(await deflate(text))
    .replace(/[+/Z]/g, (sign) => `Z${ESCAPES[ESCAPED.indexOf(sign)]}`);
  return version + letters + PACKED_END;
}

async function inflateWithinLimit(bytes: Uint8Array): Promise<string | null> {
  let [read, size, text] = [0, 0, ""];
  const pieces = new ReadableStream<BufferSource>({
    pull(stream) {
      if (read < bytes.length) stream.enqueue(bytes.slice(read, read + PIECE_BYTES));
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

/** It rejects with a `LinkFault`. */
export async function inflate(bytes: Uint8Array): Promise<string> {
  const text = await inflateWithinLimit(bytes).catch(() => Promise.reject(linkFault("link-damaged")));
  if (text === null) throw linkFault("link-too-long");
  return text;
}

function decodeBase64(letters: string): Uint8Array {
  try {
    return base64nopad.decode(letters);
  } catch {
    throw linkFault("link-damaged");
  }
}

/** The whole text of a link of a version up to `latest`, or a rejection whose code is a `LinkFault`. */
export async function unpackText(value: string, latest = 1): Promise<string> {
  if (value.length > MAX_PACKED_LENGTH) throw linkFault("link-too-long");
  // An address bar turns the line breaks of a wrapped link into spaces, and keeps the marks of a quoted mail.
  const joined = value.replace(/[\s>]/g, "");
  const [version, end] = [Number(joined[0]), joined.indexOf(PACKED_END)];
  if (version > latest) throw linkFault("link-newer");
  if (end < 0) throw linkFault("link-cut");
  const base64 = joined
    .slice(1, end)
    .replace(/Z(.)/g, (_, letter) => ESCAPED[ESCAPES.indexOf(letter)] ?? "?");
  if (!(version >= 1)) throw linkFault("link-damaged");
  return inflate(decodeBase64(base64));
}

/** It throws `link-damaged` unless `json` fits the schema. */
export function parseValue<Value>(schema: v.GenericSchema<unknown, Value>, json: string): Value {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), json);
  if (!result.success) throw linkFault("link-damaged");
  return result.output;
}

/** As `unpackText`, for a text that holds JSON. */
export async function unpackValue<Value>(
  schema: v.GenericSchema<unknown, Value>,
  packed: string,
  latest = 1,
): Promise<Value> {
  return parseValue(schema, await unpackText(packed, latest));
}
