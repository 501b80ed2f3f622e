/** Takes a wasm module out of the `data:` address that the bundler inlines. A page's policy may forbid fetching it. */

export function decodeDataUrl(url: string): Uint8Array<ArrayBuffer> {
  const text = atob(url.slice(url.indexOf(",") + 1));
  return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
}

/** For a module that the build has gzipped. */
export function unpack(url: string): Promise<ArrayBuffer> {
  const gzipped = new Response(decodeDataUrl(url)).body;
  return new Response(gzipped?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
