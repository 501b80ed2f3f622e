#!/usr/bin/env node
// Serves the built site to this computer alone: the last step of `npm start`, and all of `npx sinapsis`.
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { ROOT, say, stop } from "./shell.mjs";

const DEFAULT_PORT = 8080;
const USAGE = `Usage: [PORT=${DEFAULT_PORT}] sinapsis\nServes the game on this computer, and prints its address.`;

const [argument] = process.argv.slice(2);
if (argument === "--help" || argument === "-h") {
  console.log(USAGE);
  process.exit(0);
}
if (argument) stop(`"${argument}" is not an option.\n${USAGE}`);
const chosen = process.env.PORT?.trim();
if (chosen && !(/^\d+$/.test(chosen) && Number(chosen) <= 65535))
  stop(`PORT must be a number from 0 to 65535, not "${chosen}".`);

const files = sirv(join(ROOT, "dist"), { dev: true, etag: true, brotli: true });
const server = createServer((request, response) =>
  ["GET", "HEAD"].includes(request.method ?? "")
    ? files(request, response)
    : response.writeHead(405, { allow: "GET, HEAD" }).end(),
);
const listen = (/** @type {number} */ port) => once(server.listen(port, "127.0.0.1"), "listening");
await listen(Number(chosen || DEFAULT_PORT)).catch(({ code, port }) => {
  const cause = code === "EADDRINUSE" ? "is already in use" : `cannot be opened (${code})`;
  if (chosen) stop(`port ${port} ${cause}. Set PORT to another, or to 0 for any free one.`);
  say(`port ${port} ${cause}, so taking a free one`);
  return listen(0);
});
const { address, port } = /** @type {import("node:net").AddressInfo} */ (server.address());
console.log(`Play Sinapsis at http://${address}:${port}/`);
say("a browser keeps games by address, so any that you saved at `localhost` are still under that name");
say("press Ctrl+C to stop");
