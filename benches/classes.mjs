// The classes of the live benchmark: pupils who hand in, and desks that fetch what they sent.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { Client } from "undici";

export const PUPILS = 30;
/** How often a desk that is open asks the server. */
const DESK_MS = 2000;
/** In bytes, as the site writes them for 20 puzzles: the hand-in, the pupil's own work, and each puzzle's record. */
const ENTRIES = [700, 2500, ...Array(20).fill(200)];

const hash = (/** @type {string} */ text) => createHash("sha256").update(text).digest("hex");

/** A browser with a key, and its place in its folder. */
class Device {
  place = {};

  /**
   * @param {string} url
   * @param {string} address
   * @param {string} name
   */
  constructor(url, address, name) {
    this.client = new Client(url);
    this.key = hash(name);
    this.headers = { "x-forwarded-for": address, authorization: `Bearer ${this.key}` };
  }

  /**
   * @param {string} route
   * @param {object} body
   */
  async call(route, body) {
    const request = { path: `/api/classes/${route}`, headers: this.headers, body: JSON.stringify(body) };
    const answer = await this.client.request({ ...request, method: "POST" });
    const text = await answer.body.text();
    assert.equal(answer.statusCode, 200, text);
    return JSON.parse(text);
  }

  /**
   * @param {string} route
   * @param {object} body
   */
  async sync(route, body, exchange = {}) {
    const answer = await this.call(route, { ...body, exchange: { ...this.place, ...exchange } });
    this.place = { epoch: answer.epoch, cursor: answer.cursor };
    return answer;
  }
}

/**
 * @param {string} url
 * @param {number} number
 */
export async function openClass(url, number) {
  const [address, named] = [`10.1.0.${number}`, { class: `class${number}` }];
  const desk = new Device(url, address, named.class);
  const pupils = Array.from({ length: PUPILS }, (_, i) => new Device(url, address, `${named.class} ${i}`));
  const members = pupils.map(({ key }, i) => ({ person: `pupil${i}`, name: `Pupil ${i}`, card: hash(key) }));
  await desk.call("create", { ...named, isEvent: false });
  await desk.sync("desk", named);
  await desk.sync("desk", { ...named, roster: { title: "", notice: "n".repeat(3000), members } });
  let fetched = 0;
  const collect = async () => {
    const { hashes } = await desk.sync("desk", named);
    let get = hashes;
    while (get.length > 0) {
      const answer = await desk.sync("desk", named, { get });
      fetched += answer.entries.length;
      get = answer.hashes;
    }
  };
  return {
    devices: [desk, ...pupils],
    /**
     * Gives the milliseconds that each hand-in took. `offset`, from 0 to 1, spreads the classes over the time.
     * @param {(ms: number) => Promise<unknown>} until
     * @param {number} duration
     * @param {number} offset
     */
    async handIn(until, duration, offset) {
      const times = pupils.map(async (pupil, i) => {
        await until(((i + offset) / PUPILS) * duration);
        const { edition } = await pupil.sync("pupil", {});
        const put = ENTRIES.map((bytes, j) => ({
          hash: `${i}-${j}`,
          body: "x".repeat(bytes),
          isPrivate: j > 0,
        }));
        const start = performance.now();
        await pupil.sync("pupil", { edition }, { put });
        return performance.now() - start;
      });
      for (let ms = offset * DESK_MS; ms < duration; ms += DESK_MS) await until(ms).then(collect);
      const taken = await Promise.all(times);
      await collect();
      assert.equal(fetched, PUPILS, "a desk lacks a hand-in");
      return taken;
    },
  };
}
