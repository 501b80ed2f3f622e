// A build's site on a host that compresses what it sends, and counts it.
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
};
const CLUB_PAGE =
  '<!doctype html><meta name="viewport" content="width=device-width"><script src="sinapsis.js"></script><sinapsis-game opponent="human"></sinapsis-game>';

/** It sends a `.br` file where the build has one, and otherwise gzips. @param {import("./builds.mjs").Build} build */
export async function host({ root }) {
  const sent = { requests: 0, bytes: 0 };
  const server = createServer((request, response) => {
    const name = new URL(request.url ?? "", "http://127.0.0.1").pathname.slice(1) || "index.html";
    const file = join(root, "dist", name);
    sent.requests++;
    if (name !== "club.html" && !existsSync(file)) return void response.writeHead(404).end();
    if (request.headers["if-none-match"]) return void response.writeHead(304).end();
    const isPacked = existsSync(`${file}.br`);
    const body = isPacked
      ? readFileSync(`${file}.br`)
      : gzipSync(name === "club.html" ? CLUB_PAGE : readFileSync(file));
    sent.bytes += body.length;
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    response
      .writeHead(200, { "content-type": type, "content-encoding": isPacked ? "br" : "gzip", etag: '"1"' })
      .end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}/`, sent, close: () => server.close().closeAllConnections() };
}
