#!/usr/bin/env node
// Serves the built site: the last step of `npm start`, and all of `npx sinapsis`.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { ROOT, say, stop } from "./shell.mjs";
import { serve } from "./static-server.mjs";

const DEFAULT_PORT = 8080;
const USAGE = `Usage: [PORT=${DEFAULT_PORT}] sinapsis\nServes the game on this computer, and prints its address.`;

const [argument] = process.argv.slice(2);
if (argument === "--help" || argument === "-h") {
  console.log(USAGE);
  process.exit(0);
}
if (argument) stop(`"${argument}" is not an option.\n${USAGE}`);

const chosen = process.env.PORT?.trim();
if (chosen && !(/^\d+$/.test(chosen) && Number(chosen) <= 65535)) {
  stop(`PORT must be a number from 0 to 65535, not "${chosen}".`);
}
const site = join(ROOT, "dist");
if (!existsSync(join(site, "index.html"))) stop("dist/ is missing: run `npm run build`.");

const port = chosen ? Number(chosen) : DEFAULT_PORT;
const { url } = await serve(site, port).catch((error) => {
  const cause = error.code === "EADDRINUSE" ? "is already in use" : `cannot be opened (${error.code})`;
  if (chosen) stop(`port ${port} ${cause}. Set PORT to another, or to 0 for any free one.`);
  say(`port ${port} ${cause}, so taking a free one`);
  return serve(site);
});
console.log(`Play Sinapsis at ${url}`);
say("a browser keeps games by address, so any that you saved at `localhost` are still under that name");
say("press Ctrl+C to stop");
