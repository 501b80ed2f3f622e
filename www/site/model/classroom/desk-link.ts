/** Keeps one class, or one live tournament, in step with the server. */

import { signal } from "@preact/signals";
import type { Database } from "../../store/database";
import { isSame } from "../../store/fields";
import type { Revision } from "../../store/revision";
import { isReadable } from "../../store/revision";
import { HAND_IN } from "../homework/kinds";
import { handInTable } from "../homework/sets";
import { asRequestError } from "../server/request";
import { keyOfHosted } from "./keys";
import { hostingTable } from "./memberships";
import { isIdle, Replica, serverHash } from "./replica";
import type { Arrival, DeskView, Roster } from "./routes";
import { callClasses } from "./routes";

/** What a class or an event has there. */
export interface Hosted {
  /** Has to resolve before `list` is called. */
  prepare?(): Promise<unknown>;
  list(): Revision[];
  isDeleted(): boolean;
  /** Whether nothing but a change at a desk can come. */
  isResting?(): boolean;
  /** Stores what the server has to tell. */
  follow?(view: DeskView): void;
  /** `null` while it cannot be made. */
  roster(view: DeskView): Promise<Roster | null>;
}

/** `missing` if the server does not have it: it was deleted or has expired, or the server has another folder. */
export type LinkStatus = "connecting" | "synced" | "offline" | "missing" | "full";

/** A pupil can write nothing into a desk but their own hand-ins. */
function isOwnHandIn(revision: Revision, person: string): boolean {
  return revision.kind === HAND_IN.name && revision.id === person && isReadable(HAND_IN, revision);
}

export class DeskLink {
  readonly id: string;
  readonly status = signal<LinkStatus>("connecting");
  readonly view = signal<DeskView | null>(null);
  readonly #database: Database;
  readonly #load: () => Promise<Hosted>;
  #loaded: { hosted: Hosted; replica: Replica } | undefined;
  /** The roster that the server has, as JSON. */
  #published = "";
  /** The present roster, if the server has found it too long. */
  #refused = "";
  #queue: Promise<unknown> = Promise.resolve();

  constructor(database: Database, id: string, load: () => Promise<Hosted>) {
    this.#database = database;
    this.id = id;
    this.#load = load;
  }

  get #key(): string | undefined {
    return keyOfHosted(this.#database, this.id);
  }

  get isResting(): boolean {
    return this.status.peek() === "missing" || (this.#loaded?.hosted.isResting?.() ?? false);
  }

  #inTurn<Result>(action: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(action);
    this.#queue = result.catch(() => {});
    return result;
  }

  /** Sends what there is to send. With `asks` it makes a request even if there is nothing. It never rejects. */
  sync(asks = true): Promise<void> {
    return this.#inTurn(() => this.#exchange(asks)).catch((error) => {
      this.status.value = asRequestError(error).code === "unknown-class" ? "missing" : "offline";
    });
  }

  async #open(): Promise<{ hosted: Hosted; replica: Replica }> {
    const hosted = await this.#load();
    const replica = new Replica(this.#database, {
      list: () => hosted.list(),
      keepsFormer: true,
      accepts: (revision, person) =>
        person ? isOwnHandIn(revision, person) : !this.#database.entries.kinds.get(revision.kind)?.isLocal,
    });
    return { hosted, replica };
  }

  async #exchange(asks: boolean): Promise<void> {
    this.#loaded ??= await this.#open();
    const { hosted, replica } = this.#loaded;
    if (hosted.isDeleted()) return await this.#delete();
    for (let mustAsk = asks; this.#key; mustAsk = false) {
      await hosted.prepare?.();
      let exchange = replica.plan();
      const view = this.view.peek();
      if (view && replica.isCaughtUp && hosted.follow) {
        hosted.follow(view);
        exchange = replica.plan();
      }
      const made = view && isIdle(exchange) ? await hosted.roster(view) : null;
      const json = JSON.stringify(made);
      if (made && json !== this.#refused) this.#refused = "";
      const roster = made && json !== this.#published && !this.#refused ? made : undefined;
      if (isIdle(exchange) && !roster && !mustAsk) break;
      const request = { class: this.id, exchange };
      const answer = await callClasses("desk", this.#key, { ...request, roster }).catch((error) => {
        if (!roster || asRequestError(error).code !== "too-long") throw error;
        // Hand-ins go on arriving under the roster before it.
        this.#refused = json;
        return callClasses("desk", this.#key, request);
      });
      await replica.take(exchange, answer);
      // Another desk may have published a roster of its own.
      if (answer.epoch !== exchange.epoch || answer.entries.some(({ person }) => !person))
        this.#published = "";
      if (answer.isPublished) this.#published = json;
      const { code, isJoining, arrivals, present, games } = answer;
      const now = { code, isJoining, arrivals, present, games };
      if (!isSame(now, view)) this.view.value = now;
      asks = true;
    }
    if (asks) this.status.value = replica.isFull || this.#refused ? "full" : "synced";
  }

  async #delete(): Promise<void> {
    await callClasses("delete", this.#key, { class: this.id }).catch((error) => {
      if (asRequestError(error).code !== "unknown-class") throw error;
    });
    hostingTable(this.#database).remove(this.id);
    this.view.value = null;
  }

  /** Deletes it from the server, and keeps it on this device. Like the actions below, it rejects with a `RequestError`. */
  withdraw(): Promise<void> {
    return this.#inTurn(() => this.#delete());
  }

  async setJoining(isOpen: boolean): Promise<void> {
    await callClasses("joining", this.#key, { class: this.id, isOpen });
    await this.sync();
  }

  /** If it was the pupil's only device, the hand-ins that it sent go too. */
  async undoArrival({ id: arrival, person }: Arrival): Promise<void> {
    await this.sync();
    await this.#inTurn(async () => {
      if (!(await callClasses("undo", this.#key, { class: this.id, arrival }))) return;
      const all = this.#loaded?.hosted.list().filter((revision) => isOwnHandIn(revision, person)) ?? [];
      // Those that came by a link are the desk's own, and the server still has them.
      const exchange = { get: all.map(serverHash) };
      const { missing } = await callClasses("desk", this.#key, { class: this.id, exchange });
      for (const revision of all.filter((one) => missing.includes(serverHash(one))))
        this.#database.add([handInTable(this.#database, revision.owner).draft(person, null, [revision])]);
    });
    await this.sync();
  }

  async freeSeat(person: string): Promise<void> {
    await callClasses("free", this.#key, { class: this.id, person });
    await this.sync();
  }
}
