// A server on loopback with a folder of its own, and a client for it.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startServer } from "./start.mjs";

export class TestServer {
  data = mkdtempSync(join(tmpdir(), "sinapsis-live-"));
  /** Another build than today's. */
  program;
  #options = [];

  async start(...options) {
    this.#options = options;
    this.process = await startServer(this.data, options, this.program);
    this.url = this.process.url;
    return this;
  }

  kill = () => this.process.stop();
  /** At the same address. */
  restart = () => this.start(...this.#options, "--port", new URL(this.url).port);

  async remove() {
    await this.kill();
    rmSync(this.data, { recursive: true, force: true });
  }

  /** A `body` makes it a POST. */
  async call(path, body, { token, ...headers } = {}) {
    const response = await fetch(`${this.url}api/games${path}`, {
      headers: { ...headers, ...(token && { authorization: `Bearer ${token}` }) },
      ...(body !== undefined && {
        method: "POST",
        body: typeof body === "string" || body instanceof Uint8Array ? body : JSON.stringify(body),
      }),
    });
    return { status: response.status, headers: response.headers, body: await response.json() };
  }

  /** The status, and the code if it is a refusal. */
  async outcome(...request) {
    const { status, body } = await this.call(...request);
    return body.message ? `${status} ${body.code}` : String(status);
  }

  game = async (code) => (await this.call(`/${code}`)).body;

  /** A game with both seats taken. `play` takes the cells that follow those played so far. */
  async open(options = {}, headers = {}) {
    const host = (await this.call("", { side: "first", name: "Margarida", ...options }, headers)).body;
    const guest = (await this.call(`/${host.code}/join`, { name: "Rui" }, headers)).body;
    return this.seated(host.code, [host.token, guest.token]);
  }

  seated(code, tokens) {
    let tile = 0;
    const play = async (...cells) => {
      const from = tile === 0 ? cells.shift() : undefined;
      for (const to of cells) {
        const move = { tile: tile + 1, to, from: tile === 0 ? from : undefined };
        const { status, body } = await this.call(`/${code}/moves`, move, { token: tokens[tile++ % 2] });
        if (status !== 200) throw new Error(body.message);
      }
    };
    return { code, tokens, play };
  }
}

/** Starts a server that ends with the test. */
export async function serverFor(t, ...options) {
  const server = new TestServer();
  t.onTestFinished(() => server.remove());
  return server.start(...options);
}

/** The games of an event stream, one at a time. */
export async function* eventsOf(response) {
  let text = "";
  for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) {
    const events = (text + chunk).split("\n\n");
    text = events.pop();
    for (const event of events) if (event.startsWith("data:")) yield JSON.parse(event.slice(5));
  }
}
