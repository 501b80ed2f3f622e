/** Compiles a wasm module from the address that the bundler has given it. */
import { codedError } from "./errors";

/** A page's policy may forbid fetching it. */
export function decodeDataUrl(url: string): Uint8Array<ArrayBuffer> {
  const text = atob(url.slice(url.indexOf(",") + 1));
  return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
}

/** A script that stands alone holds its module, gzipped. The site's is a file, which is compiled as it arrives. */
export async function compileModule(url: string): Promise<WebAssembly.Module> {
  if (url.startsWith("data:")) {
    const bytes = new Response(decodeDataUrl(url)).body?.pipeThrough(new DecompressionStream("gzip"));
    return WebAssembly.compile(await new Response(bytes).arrayBuffer());
  }
  const response = await fetch(url).catch(() => null);
  if (!response?.ok) throw codedError("not-loaded", "the engine could not be fetched");
  // Many hosts give the file another type, which the compiler would refuse.
  const headers = { "content-type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(response.body, { headers }));
}
