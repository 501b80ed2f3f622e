/** Inflates a module that the build has gzipped. */
export function unpack(gzipped: Uint8Array<ArrayBuffer>): Promise<ArrayBuffer> {
  return new Response(new Response(gzipped).body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
