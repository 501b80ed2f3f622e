// Many live games and classes at once on loopback: how long a move and a hand-in take, and the server's memory.
import assert from "node:assert/strict";
import { closeSync, fsyncSync, mkdtempSync, openSync, readFileSync, rmSync, writeSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "undici";
import { Engine, Game } from "../pkg/sinapsis.js";
import { buildServer } from "../scripts/server-program.mjs";
import { output, ROOT, run } from "../scripts/shell.mjs";
import { startServer } from "../tests/server/start.mjs";

import { openClass, PUPILS } from "./classes.mjs";
import { percentile } from "./timing.mjs";

const SIZES = [200, 2000];
const GAMES_PER_CLASS = 10;
const [MOVE_MS, TILES] = [2000, 15];
/** How often the site asks for its game beside the stream. */
const POLL_MS = 3000;
/** Each address has this many games, as a school would. */
const SCHOOL = 250;

/** @typedef {{ tile: number, from: string, to: string }[]} Moves */

/** Seeded games of Faísca that last at least `TILES` tiles. */
function sampleGames() {
  const engine = new Engine();
  /** @type {Moves[]} */
  const games = [];
  for (let seed = 0; games.length < 50; seed++) {
    const game = new Game("faisca");
    /** @type {Moves} */
    const moves = [];
    while (game.state().end === null && moves.length < TILES) {
      const { from, to } = game.play(engine.chooseMove(game, { level: 1, seed }));
      moves.push({ tile: moves.length + 1, from, to });
    }
    if (moves.length === TILES) games.push(moves);
    game.free();
  }
  engine.free();
  return games;
}

/** @param {string} folder */
function bareSyncs(folder) {
  const [file, page] = [openSync(join(folder, "bare"), "a"), Buffer.alloc(4096, 1)];
  const times = Array.from({ length: 1000 }, () => {
    const start = performance.now();
    writeSync(file, page);
    fsyncSync(file);
    return performance.now() - start;
  });
  closeSync(file);
  return times;
}

/**
 * The most that a process has had in memory. Outside Linux it is what the process has now.
 * @param {number | undefined} pid
 */
function megabytes(pid) {
  const kilobytes =
    process.platform === "linux"
      ? /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]
      : output("ps", ["-o", "rss=", "-p", String(pid)]);
  return (Number(kilobytes) * 1024) / 1e6;
}

/** A browser: one connection for its requests, and one for its stream. */
class Player {
  token = "";

  /**
   * @param {string} url
   * @param {string} address
   */
  constructor(url, address) {
    this.requests = new Client(url);
    this.events = new Client(url);
    this.headers = { "x-forwarded-for": address };
  }

  /**
   * @param {string} path
   * @param {object} [body]
   */
  async call(path, body) {
    const headers = { ...this.headers, authorization: `Bearer ${this.token}` };
    const answer = await this.requests.request({
      path: `/api/games${path}`,
      method: body ? "POST" : "GET",
      headers,
      body: JSON.stringify(body),
    });
    const text = await answer.body.text();
    assert.ok(answer.statusCode < 300, text);
    return text;
  }

  /**
   * @param {string} code
   * @param {(tiles: number) => void} onTiles Called when the count of tiles changes.
   */
  async listen(code, onTiles) {
    const { statusCode, body } = await this.events.request({
      path: `/api/games/${code}/events`,
      method: "GET",
      headers: this.headers,
    });
    assert.equal(statusCode, 200);
    let known = 0;
    body
      .on("error", () => {})
      .on("data", (chunk) => {
        for (const [, cells = ""] of String(chunk).matchAll(/"record":"faisca:([^"]*)"/g))
          while (known < cells.length / 3 - 1) onTiles(++known);
      });
  }
}

/**
 * @param {number} size
 * @param {Moves[]} samples
 */
async function measure(size, samples) {
  const data = mkdtempSync(join(ROOT, "target", "live-bench-"));
  const server = await startServer(data, ["--behind-proxy"]);
  /** @type {number[]} */
  const delays = [];
  const games = [];
  /** @type {Awaited<ReturnType<typeof openClass>>[]} */
  const classes = [];
  try {
    for (let i = 0; i < size / GAMES_PER_CLASS; i++) classes.push(await openClass(server.url, i));
    for (let i = 0; i < size; i++) {
      const address = `10.0.0.${Math.floor(i / SCHOOL)}`;
      const [host, guest] = [new Player(server.url, address), new Player(server.url, address)];
      const made = JSON.parse(
        await host.call("", { rules: "faisca", side: "first", clock: { seconds: 600, increment: 3 } }),
      );
      [host.token, guest.token] = [made.token, JSON.parse(await guest.call(`/${made.code}/join`, {})).token];
      /** @type {number[]} */
      const sent = [];
      for (const player of [host, guest])
        await player.listen(made.code, (tiles) =>
          delays.push(performance.now() - (sent[tiles] ?? Number.NaN)),
        );
      games.push({ code: made.code, host, guest, sent, moves: samples[i % samples.length] ?? [] });
    }
    const start = performance.now();
    const until = (/** @type {number} */ ms) => sleep(Math.max(0, start + ms - performance.now()));
    const playing = games.map(async ({ code, host, guest, sent, moves }, i) => {
      for (const move of moves) {
        await until((move.tile + i / size) * MOVE_MS);
        sent[move.tile] = performance.now();
        await (move.tile % 2 ? host : guest).call(`/${code}/moves`, move);
      }
    });
    const polling = games.flatMap(({ code, host, guest }, i) =>
      [host, guest].map(async (player, side) => {
        for (let ms = ((i + side / 2) / size) * POLL_MS; ms < (TILES + 1) * MOVE_MS; ms += POLL_MS) {
          await until(ms);
          await player.call(`/${code}`);
        }
      }),
    );
    const handingIn = Promise.all(
      classes.map((one, i) => one.handIn(until, TILES * MOVE_MS, i / classes.length)),
    );
    await Promise.all([...playing, ...polling, handingIn]);
    const seconds = (performance.now() - start) / 1000;
    await sleep(1000);
    assert.equal(delays.length, size * TILES * 2, "a listener missed a move");
    return {
      delays,
      handIns: (await handingIn).flat(),
      seconds,
      memory: megabytes(server.pid),
      syncs: bareSyncs(data),
    };
  } finally {
    await server.stop();
    await Promise.all(
      games
        .flatMap(({ host, guest }) => [host, guest])
        .flatMap(({ requests, events }) => [requests.destroy(), events.destroy()]),
    );
    await Promise.all(classes.flatMap(({ devices }) => devices.map(({ client }) => client.destroy())));
    rmSync(data, { recursive: true });
  }
}

export async function live() {
  run(process.execPath, ["scripts/build.mjs"]);
  buildServer();
  const samples = sampleGames();
  let smallest;
  for (const size of SIZES) {
    const { delays, handIns, seconds, memory, syncs } = await measure(size, samples);
    const [delay, handIn, sync] = [
      percentile(delays, 0.99),
      percentile(handIns, 0.99),
      percentile(syncs, 0.99),
    ];
    smallest ??= { delay, handIn, memory };
    console.log(
      `${size} games and ${size / GAMES_PER_CLASS} classes of ${PUPILS}, in ${seconds.toFixed(0)} s: ${memory.toFixed(0)} MB (${(memory / smallest.memory).toFixed(1)}x)`,
    );
    console.log(
      `  a move arrives in a median of ${percentile(delays, 0.5).toFixed(1)} ms, and 99% within ${delay.toFixed(1)} ms (${(delay / smallest.delay).toFixed(1)}x)`,
    );
    console.log(
      `  a hand-in is stored in a median of ${percentile(handIns, 0.5).toFixed(1)} ms, and 99% within ${handIn.toFixed(1)} ms (${(handIn / smallest.handIn).toFixed(1)}x)`,
    );
    console.log(
      `  99% of bare writes and syncs take ${sync.toFixed(2)} ms at most; a move takes ${(delay / sync).toFixed(1)} times that, and a hand-in ${(handIn / sync).toFixed(1)}`,
    );
  }
}
