/**
 * Keeps some of this device's revisions equal to a folder on the server. The server knows each revision by a hash,
 * and merges nothing: a device fetches those that it has not seen, merges them, sends those that the server lacks,
 * and tells it which have been replaced.
 */

import * as v from "valibot";
import { checksum } from "../../store/checksum";
import type { Database } from "../../store/database";
import { placeKey } from "../../store/entries";
import type { EntryKey, Revision } from "../../store/revision";
import { hashOf, REVISION } from "../../store/revision";
import type { Exchange, Exchanged } from "./routes";

const MAX_ITEMS = 500;
/** Of the bodies in one request. A character takes up to three bytes, and the server takes 2 MiB. */
const MAX_CHARACTERS = 500_000;
const BODY = v.pipe(v.string(), v.parseJson(), REVISION);

/** Which revisions belong in the folder. */
export interface Selection {
  list(): Revision[];
  /** Whether an entry stays in it when `list` no longer has it, as one that was deleted or moved. */
  keepsFormer: boolean;
  /** Whether a revision that `person` has put there may enter this device. */
  accepts(revision: Revision, person: string): boolean;
  isPrivate?(revision: Revision): boolean;
}

const hashes = new WeakMap<Revision, string>();

export function serverHash(revision: Revision): string {
  const hash = hashes.get(revision) ?? `${checksum(placeKey(revision))}-${hashOf(revision)}`;
  hashes.set(revision, hash);
  return hash;
}

export const isIdle = ({ epoch, get, put, drop }: Exchange): boolean =>
  Boolean(epoch) && !get?.length && !put?.length && !drop?.length;

export class Replica {
  readonly #database: Database;
  readonly #selection: Selection;
  #position = { epoch: "", cursor: 0 };
  /** What the server holds: the entry of each hash, `null` if it was turned away, or `undefined` until it is seen. */
  readonly #held = new Map<string, EntryKey | null | undefined>();
  readonly #refused = new Set<string>();

  constructor(database: Database, selection: Selection) {
    this.#database = database;
    this.#selection = selection;
  }

  /** Whether the server has had no room for something. */
  get isFull(): boolean {
    return this.#refused.size > 0;
  }

  /** Whether all that the server has told of is here. Only as of the last `plan`. */
  get isCaughtUp(): boolean {
    return this.#position.epoch !== "" && ![...this.#held.values()].includes(undefined);
  }

  #own(): Map<string, Revision> {
    const own = new Map(this.#selection.list().map((revision) => [serverHash(revision), revision]));
    for (const [hash, known] of this.#held) {
      const place = own.get(hash) ?? known;
      this.#held.set(hash, place);
      if (!place || !this.#selection.keepsFormer) continue;
      for (const revision of this.#database.entries.get(place)) own.set(serverHash(revision), revision);
    }
    return own;
  }

  /** The next request. */
  plan(): Exchange {
    if (!this.#position.epoch) return {};
    const [own, held] = [this.#own(), [...this.#held]];
    const get = held.flatMap(([hash, place]) => (place === undefined ? [hash] : []));
    if (get.length > 0) return { ...this.#position, get: get.slice(0, MAX_ITEMS) };
    for (const hash of this.#refused) if (!own.has(hash)) this.#refused.delete(hash);
    const put: Exchange["put"] = [];
    let room = MAX_CHARACTERS;
    for (const [hash, revision] of own) {
      if (this.#held.has(hash) || this.#refused.has(hash)) continue;
      const body = JSON.stringify(revision);
      if (body.length > MAX_CHARACTERS) this.#refused.add(hash);
      else if (body.length > room || put.length === MAX_ITEMS) return { ...this.#position, put };
      else {
        room -= body.length;
        put.push({ hash, body, isPrivate: this.#selection.isPrivate?.(revision) ?? false });
      }
    }
    // A revision leaves the server only when what replaces it is there, or in the same request.
    const isReplaced = ([hash, place]: (typeof held)[number]): boolean => {
      const now = place && !own.has(hash) ? this.#database.entries.get(place).map(serverHash) : [];
      return now.length > 0 && now.every((other) => own.has(other) && !this.#refused.has(other));
    };
    const drop = held.filter(isReplaced).map(([hash]) => hash);
    return { ...this.#position, put, drop: drop.slice(0, MAX_ITEMS) };
  }

  /** A deletion has made room, so what was refused is offered again. */
  #forget(dropped: string[]): void {
    for (const hash of dropped) {
      const place = this.#held.get(hash);
      if (place && this.#database.entries.get(place).every(({ value }) => value === null))
        this.#refused.clear();
      this.#held.delete(hash);
    }
  }

  /** Takes in the answer to `sent`. If the disk refuses, it rejects and the same will be asked again. */
  async take(
    sent: Exchange,
    { epoch, cursor, hashes: listed, entries, missing, refused }: Exchanged,
  ): Promise<void> {
    const arrived = entries.map(({ hash, person, body }): [string, Revision | null] => {
      const { success, output } = v.safeParse(BODY, body);
      const isTaken = success && output.value !== undefined && this.#selection.accepts(output, person);
      return [hash, isTaken ? output : null];
    });
    await this.#database.receive(arrived.flatMap(([, revision]) => revision ?? []));
    if (epoch === this.#position.epoch) {
      for (const hash of refused) this.#refused.add(hash);
      for (const { hash } of sent.put ?? []) if (!this.#refused.has(hash)) listed.push(hash);
      if (refused.length === 0) this.#forget(sent.drop ?? []);
    } else {
      this.#held.clear();
      this.#refused.clear();
    }
    for (const hash of listed) if (!this.#held.has(hash)) this.#held.set(hash, undefined);
    for (const [hash, revision] of arrived) this.#held.set(hash, revision);
    for (const hash of missing) this.#held.delete(hash);
    this.#position = { epoch, cursor };
  }
}
