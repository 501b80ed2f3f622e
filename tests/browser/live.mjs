// A classroom: a server under a plain HTTP host name, and the devices that reach it.
import { once } from "node:events";
import { createServer, request } from "node:http";
import { TestServer } from "../server/support.mjs";
import { Board, test as base, expect, faultsOf, PHONE } from "./fixtures.mjs";

export const inClassroom = (url) => url.replace("127.0.0.1", "classroom.test");

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    const server = await new TestServer().start();
    await use(Object.assign(server, { address: inClassroom(server.url) }));
    await server.remove();
  },

  /** Opens an address on a new phone, with its own storage. */
  device: async ({ browser }, use) => {
    const [contexts, faults] = [[], []];
    await use(async (address, options = {}) => {
      const context = await browser.newContext({ ...PHONE, ...options });
      contexts.push(context);
      faults.push(faultsOf(context));
      const page = await context.newPage();
      await page.goto(address);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults.flat()).toEqual([]);
  },

  /** A school's proxy, which serves the site under /club/. Its fields say what it does to requests from then on. */
  schoolProxy: async ({ server }, use) => {
    const proxy = { events: "pass", moves: "pass" };
    const front = createServer((incoming, outgoing) => {
      const treatment = proxy[incoming.url.split("/").at(-1)] ?? "pass";
      if (!incoming.url.startsWith("/club/") || treatment === "block")
        return outgoing.writeHead(403).end("Blocked");
      const { method, headers } = incoming;
      const forwarded = request(
        server.url + incoming.url.slice("/club/".length),
        { method, headers },
        (answer) => {
          if (treatment === "lose answer") outgoing.destroy();
          else if (treatment === "pass") answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers));
        },
      );
      incoming.pipe(forwarded.on("error", () => outgoing.destroy()));
      return outgoing.on("close", () => forwarded.destroy());
    });
    await once(front.listen(0, "127.0.0.1"), "listening");
    await use(Object.assign(proxy, { address: `http://classroom.test:${front.address().port}/club/` }));
    front.close();
    front.closeAllConnections();
  },
});

export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** Two phones at the first tile of a classic game, which Ana starts. */
export async function twoPlayers(device, address, clock = "None") {
  const ana = await device(`${address}#page=live&rules=classic&side=first`);
  await ana.getByRole("textbox", { name: "Your name" }).fill("Ana");
  await ana.getByRole("radio", { name: clock }).check();
  await button(ana, "Get a code").click();
  const link = await ana.getByRole("textbox", { name: "Link" }).inputValue();
  const rui = await device(link);
  await rui.getByRole("textbox", { name: "Your name" }).fill("<b>Rui</b>");
  await button(rui, "Play").click();
  return { link, code: link.slice(-6), boards: [await new Board(ana).ready(), await new Board(rui).ready()] };
}

/** Plays on from `tile`, counted from 1, with the cells that follow in the record. */
export async function playFrom(boards, tile, cells) {
  if (tile === 1) await boards[0].click(cells.shift());
  for (const [i, cell] of cells.entries()) {
    const board = boards[(tile + i + 1) % 2];
    await expect(board.cell(cell)).toHaveAccessibleName(/can be played/);
    await board.click(cell);
  }
}
