// Serves a folder to this computer alone.
import { once } from "node:events";
import { readFile, stat } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve, sep } from "node:path";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".webmanifest": "application/manifest+json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".wasm": "application/wasm",
};

/**
 * @param {string} folder
 * @param {number} [port] Any free one by default.
 * @returns {Promise<{ url: string, close: () => Promise<void> }>} The address ends with a slash.
 */
export async function serve(folder, port = 0) {
  const root = resolve(folder);
  const server = createServer((request, response) => {
    answer(root, request, response).catch(() => {
      response.writeHead(404, { "content-type": "text/plain" }).end("Not found\n");
    });
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const bound = /** @type {import("node:net").AddressInfo} */ (server.address());
  const close = async () => {
    const closed = once(server.close(), "close");
    server.closeAllConnections();
    await closed;
  };
  return { url: `http://${bound.address}:${bound.port}/`, close };
}

/**
 * @param {string} root
 * @param {import("node:http").IncomingMessage} request
 * @param {import("node:http").ServerResponse} response
 */
async function answer(root, request, response) {
  if (request.method !== "GET" && request.method !== "HEAD") {
    return response.writeHead(405, { allow: "GET, HEAD" }).end();
  }
  // Joined as text: resolved against a base, `//club/` would name a host.
  const { pathname, search } = new URL(`http://host${request.url}`);
  const file = join(root, decodeURIComponent(pathname), pathname.endsWith("/") ? "index.html" : "");
  if (!file.startsWith(root + sep)) throw new Error("outside the folder");
  if ((await stat(file)).isDirectory()) {
    return response.writeHead(302, { location: `./${pathname.split("/").at(-1)}/${search}` }).end();
  }
  const body = await readFile(file);
  const type = TYPES[extname(file)] ?? "application/octet-stream";
  return response
    .writeHead(200, { "content-type": type, "content-length": body.length, "cache-control": "no-cache" })
    .end(body);
}
